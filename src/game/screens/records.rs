//! The Records page: stars by chapter, totals, and Snake's best scores.

use super::journey::EMBLEMS;
use crate::formats::save::Records;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::rules::journey::{DailyKind, LEVELS, LEVELS_A_CHAPTER, levels_of};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Records, build);
}

fn line(art: Art, name: String, value: impl Bundle) -> impl Bundle {
    let node = Node {
        width: percent(100),
        min_height: px(38),
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(12)),
        ..row(6.0)
    };
    let room = Node {
        flex_grow: 1.0,
        ..default()
    };
    (
        node,
        Background(Role::Inset),
        children![
            picture(art, 28.0, 28.0),
            (room, children![paragraph(name, 15.0)]),
            value
        ],
    )
}

fn figure_line(art: Art, name: String, value: String) -> impl Bundle {
    line(art, name, bold(value, 15.0, Role::Ink))
}

fn section(name: &'static str, lines: impl Bundle) -> impl Bundle {
    (
        wide_column(4.0),
        children![bold(name, 17.0, Role::Ink), (wide_column(4.0), lines)],
    )
}

fn build(mut sheet: Sheet, records: Res<Saved<Records>>) {
    let chapters = EMBLEMS.into_iter().enumerate().map(|(chapter, emblem)| {
        let stars = words::out_of(records.stars_in(levels_of(chapter)), 3 * LEVELS_A_CHAPTER);
        line(
            emblem,
            words::chapter(chapter).into(),
            star_count(stars, 15.0),
        )
    });
    let wins = || records.wins_in(0..LEVELS);
    let streaks = DailyKind::ALL.map(|kind| records.longest_streak(kind));
    let totals = [
        (
            Art::Star,
            words::all_stars(),
            records.all_stars().to_string(),
        ),
        (
            Art::Home,
            words::levels_won(),
            words::out_of(wins().count(), LEVELS),
        ),
        (
            Art::Perfect,
            words::perfect_routes(),
            words::out_of(wins().filter(|win| win.perfect).count(), LEVELS),
        ),
        (
            Art::Calendar,
            words::daily_mazes_won(),
            records.days(DailyKind::Maze).count().to_string(),
        ),
        (
            Art::Calendar,
            words::daily_puzzles_won(),
            records.days(DailyKind::Puzzle).count().to_string(),
        ),
        (
            Art::Trophy,
            words::longest_streak(),
            streaks[0].max(streaks[1]).to_string(),
        ),
    ];
    let totals = totals.map(|(art, name, value)| figure_line(art, name.into(), value));
    let mut scores: Vec<_> = (records.snake_best.boards().into_iter())
        .map(|(size, field)| {
            let [player, autopilot] =
                [false, true].map(|assisted| records.snake_best.get(size, field, assisted));
            figure_line(
                Art::Biscuit,
                words::board(field, size),
                words::snake_scores(player, autopilot),
            )
        })
        .collect();
    if scores.is_empty() {
        scores.push(figure_line(
            Art::Biscuit,
            words::no_scores().into(),
            String::new(),
        ));
    }
    let (columns, width) = if sheet.layout.is_narrow() {
        (1, 420.0)
    } else {
        (2, 720.0)
    };
    let others = children![
        section(words::totals(), each(totals)),
        section(words::snake(), each(scores))
    ];
    let sides = Node {
        align_items: AlignItems::Start,
        ..grid(columns, 14.0)
    };
    let body = children![(
        sides,
        children![
            section(words::journey(), each(chapters)),
            (column(12.0), others)
        ]
    )];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card(width, words::records(), body, foot));
}
