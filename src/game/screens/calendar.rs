//! The daily maze and puzzle: today's, and a calendar of the days before.

use std::iter::successors;

use super::lookups::records;
use crate::formats::save::Records;
use crate::game::prelude::*;
use crate::game::round::StartMaze;
use crate::game::services::{ClipboardRequest, Today};
use crate::game::ui::prelude::*;
use crate::rules::journey::{DailyKind, Day};

/// Six weeks hold any month, and keep the card at one size.
const CELLS: usize = 42;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Daily, (open, build).chain());
    let forget = |mut commands: Commands| commands.remove_resource::<Calendar>();
    app.add_systems(OnEnter(Page::Title), forget);
}

/// It lasts until the title, so that a round leads back to its day.
#[derive(Resource, Clone, Copy)]
struct Calendar {
    today: Day,
    chosen: Day,
    /// The first day of the month that is shown.
    month: Day,
}

impl Calendar {
    /// The day in a cell. Weeks start on Monday.
    fn day_in(self, cell: usize) -> Option<Day> {
        let day = successors(Some(self.month), |day| day.next())
            .nth(cell.checked_sub(self.month.weekday())?)?;
        (day.month() == self.month.month()).then_some(day)
    }
}

/// The day in a cell, unless it is still to come.
fn playable_day(world: &World, cell: usize) -> Option<Day> {
    let calendar = world.resource::<Calendar>();
    calendar.day_in(cell).filter(|&day| day <= calendar.today)
}

fn open(today: Res<Today>, old: Option<Res<Calendar>>, mut commands: Commands) {
    if let Some(today) = today
        .0
        .filter(|&today| old.is_none_or(|old| old.today != today))
    {
        let month = today.start_of_month(0).unwrap_or(today);
        commands.insert_resource(Calendar {
            today,
            chosen: today,
            month,
        });
    }
}

fn day_button(cell: usize) -> impl Bundle {
    let style = ButtonStyle {
        radius: 12.0,
        lip: 0.0,
        ..ButtonStyle::INSET.sized(percent(100), FINGER, 15.0)
    };
    let choose = observe(move |_: On<Activate>, mut calendar: ResMut<Calendar>| {
        calendar.chosen = calendar.day_in(cell).unwrap_or(calendar.chosen)
    });
    let mark = |kind, art| {
        let is_won = Shown::when(move |world| {
            playable_day(world, cell)
                .is_some_and(|day| records(world).daily(kind).get(day).is_some())
        });
        (picture(art, 15.0, 15.0), is_won)
    };
    let marks = (
        Node {
            height: px(15),
            ..row(0.0)
        },
        children![
            mark(DailyKind::Maze, Art::Star),
            mark(DailyKind::Puzzle, Art::Portal(0))
        ],
    );
    let date = move || {
        live_from(move |calendar: &Calendar| {
            calendar
                .day_in(cell)
                .map_or(String::new(), |day| day.date().to_string())
        })
    };
    let is_chosen = Lit::when(move |world| {
        let calendar = world.resource::<Calendar>();
        calendar.day_in(cell) == Some(calendar.chosen)
    });
    let name = live_from(move |calendar: &Calendar| {
        calendar.day_in(cell).map(words::date).unwrap_or_default()
    });
    let content = children![
        (column(0.0), children![style.label(date()), marks]),
        hidden_label(name)
    ];
    // A day that is still to come is only a number.
    let plain = (
        Node {
            position_type: PositionType::Absolute,
            ..default()
        },
        children![note(date(), 14.0)],
    );
    (
        Node {
            height: px(FINGER),
            ..row(0.0)
        },
        GrowsWithText,
        children![
            plain,
            (
                Shown::when(move |world| playable_day(world, cell).is_some()),
                is_chosen,
                focusable(style, choose, content)
            )
        ],
    )
}

fn turn_month(adjust: On<Adjust>, mut calendar: ResMut<Calendar>) {
    let month = calendar.month.start_of_month(adjust.by.signum());
    calendar.month = month
        .filter(|&month| month <= calendar.today)
        .unwrap_or(calendar.month);
}

fn play_button(kind: DailyKind, style: ButtonStyle) -> impl Bundle {
    let start = after_bounce(
        move |_: On<Bounced>, calendar: Res<Calendar>, mut commands: Commands| {
            commands.trigger(StartMaze::daily(kind, calendar.chosen))
        },
    );
    let stars = live(move |world| {
        let Calendar { today, chosen, .. } = *world.resource();
        let (win, days) = (
            records(world).daily(kind).get(chosen),
            records(world).streak(kind, today),
        );
        words::daily_progress(win.map(|win| win.stars), days * u32::from(chosen == today))
    });
    let lines = children![
        style.label(words::daily(kind)),
        bold(stars, 11.0, Role::OnAccent)
    ];
    focusable(style, start, children![(column(0.0), lines)])
}

fn copy_results(
    _: On<Activate>,
    calendar: Res<Calendar>,
    records: Res<Saved<Records>>,
    mut commands: Commands,
) {
    let day = calendar.chosen;
    let result = |kind: DailyKind| {
        let win = records.daily(kind).get(day)?;
        let best = kind.code(day).generate().solve().route()?.cost() as usize;
        Some(words::daily_result(
            (kind, day),
            win,
            best,
            records.streak(kind, day),
        ))
    };
    let results: Vec<_> = DailyKind::ALL.into_iter().filter_map(result).collect();
    if results.is_empty() {
        commands.write_message(Notice(words::no_result().into()));
    } else {
        commands.write_message(ClipboardRequest::CopyResult(results.join("\n\n")));
    }
}

fn build(mut sheet: Sheet, _: If<Res<Calendar>>) {
    let layout = *sheet.layout;
    // The narrowest phone has just the room for seven fingers.
    let gap = if layout.is_narrow() {
        2.0 * f32::from(!layout.low)
    } else {
        4.0
    };
    let weekdays = words::weekdays().map(|name| (row(0.0), children![note(name, 12.0)]));
    let month = live_from(|calendar: &Calendar| words::month(calendar.month));
    let body = children![
        stepper(words::month_label(), month, observe(turn_month)),
        (grid(7, gap), each(weekdays)),
        (
            Node {
                row_gap: px(2),
                ..grid(7, gap)
            },
            each((0..CELLS).map(day_button))
        ),
    ];
    let (play, other) = (
        ButtonStyle {
            height: 56.0,
            ..ButtonStyle::PRIMARY.with_type_size(16.0)
        },
        ButtonStyle::INSET.with_type_size(15.0),
    );
    let buttons = children![
        (play_button(DailyKind::Maze, play), FirstFocus),
        play_button(DailyKind::Puzzle, play),
        button(other, words::back(), goes_back()),
        button(other, words::copy_result(), observe(copy_results)),
    ];
    let (columns, width) = if layout.short && !layout.is_narrow() {
        (4, 600.0)
    } else {
        (2, 440.0)
    };
    let title = live_from(|calendar: &Calendar| {
        words::chosen_day(calendar.chosen, calendar.chosen == calendar.today)
    });
    let head = (
        Node {
            padding: UiRect::all(px(4)),
            ..row(0.0)
        },
        children![bold(title, 19.0, Role::Ink)],
    );
    sheet.spawn(card_under(
        width,
        head,
        body,
        children![(grid(columns, 7.0), buttons)],
    ));
}
