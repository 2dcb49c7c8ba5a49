//! The Course page: the lessons, with those that are done marked.

use super::practice::StartPractice;
use crate::formats::save::Records;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;
use crate::rules::lab::CourseLesson;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Course, build);
}

fn build(mut sheet: Sheet, records: Res<Saved<Records>>) {
    let done = CourseLesson::ALL.map(|lesson| records.course.contains(lesson.name()));
    let next = done.iter().position(|&is_done| !is_done).unwrap_or(0);
    let rows = SpawnWith(move |list: &mut ChildSpawner| {
        for (index, lesson) in CourseLesson::ALL.into_iter().enumerate() {
            let (style, name) = (
                ButtonStyle::INSET.with_type_size(16.0),
                says::lesson(lesson).title,
            );
            let mark = Node {
                margin: UiRect::left(px(14)),
                ..row(0.0)
            };
            let room = Node {
                flex_grow: 1.0,
                ..default()
            };
            let content = children![
                (mark, children![star(done[index], 26.0)]),
                (room, children![style.label(name)]),
                hidden_value(says::lesson_state(done[index])),
            ];
            let mut row = list.spawn(focusable(
                style,
                triggers(StartPractice(Some(lesson))),
                content,
            ));
            if index == next {
                row.insert(FirstFocus);
            }
        }
    });
    let count = says::lessons_done(
        done.into_iter().filter(|&is_done| is_done).count(),
        done.len(),
    );
    let head = (
        column(0.0),
        children![heading(says::course()), note(count, 15.0)],
    );
    let foot = children![button(ButtonStyle::INSET, words::back(), goes_back())];
    sheet.spawn(card_under(420.0, head, Children::spawn(rows), foot));
}
