//! How to move, and the line of each idea beside its picture.

use crate::game::input::Device;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::Lesson;
use crate::rules::KeyShape;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::HowToPlay, build);
}

fn line(art: Art, text: Caption) -> impl Bundle {
    let words = Node {
        flex_shrink: 1.0,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    (
        Node {
            width: percent(100),
            ..row(10.0)
        },
        children![
            picture(art, 38.0, 38.0),
            (words, children![paragraph(text, 15.0)])
        ],
    )
}

fn build(mut sheet: Sheet) {
    let lesson = |art, lesson: Lesson| (art, Caption::from(lesson.entry().1));
    let lines = [
        lesson(Art::Home, Lesson::Home),
        (
            Art::Player,
            live_from(|device: &Device| words::how_to_move(*device)),
        ),
        (Art::Ball, words::hint_help().into()),
        (Art::Star, words::stars_help().into()),
        lesson(Art::Biscuit, Lesson::Biscuits),
        lesson(Art::Key(KeyShape::Circle), Lesson::Gates),
        lesson(Art::Mud, Lesson::Mud),
        lesson(Art::Lantern, Lesson::Dark),
        lesson(Art::Rock, Lesson::Ice),
        lesson(Art::Portal(0), Lesson::Portals),
        lesson(Art::OneWay, Lesson::OneWay),
        lesson(Art::Wolf, Lesson::Wolf),
        lesson(Art::Wolf, Lesson::Wait),
        lesson(Art::Hexagon, Lesson::Lattice),
    ];
    let (columns, width) = if sheet.layout.is_wide() {
        (2, 840.0)
    } else {
        (1, 480.0)
    };
    let body = children![(
        grid(columns, 12.0),
        each(lines.into_iter().map(|(art, text)| line(art, text)))
    )];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card(width, words::how_to_play(), body, foot));
}
