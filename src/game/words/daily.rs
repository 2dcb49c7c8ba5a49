//! The words of the daily maze and its calendar.

use std::time::Duration;

use super::clock;
use super::numbers::list;
use crate::formats::save::Record;
use crate::language::tr;
use crate::rules::journey::{DailyKind, Day};

labels! {
    daily_label = "Daily";
    done_today = "Done today";
    new_today = "New today";
    month_label = "Month";
    no_date = "The daily maze needs today's date, and this device gives none.";
    not_for_the_streak = "A past day does not count for the streak.";
    no_result = "That day has no result yet.";
}

pub(crate) fn weekdays() -> [&'static str; 7] {
    [
        tr!("Mon"),
        tr!("Tue"),
        tr!("Wed"),
        tr!("Thu"),
        tr!("Fri"),
        tr!("Sat"),
        tr!("Sun"),
    ]
}

fn month_names(day: Day) -> [&'static str; 2] {
    match day.month().1 {
        1 => [tr!("January"), tr!("Jan")],
        2 => [tr!("February"), tr!("Feb")],
        3 => [tr!("March"), tr!("Mar")],
        4 => [tr!("April"), tr!("Apr")],
        5 => [tr!("May"), tr!("May")],
        6 => [tr!("June"), tr!("Jun")],
        7 => [tr!("July"), tr!("Jul")],
        8 => [tr!("August"), tr!("Aug")],
        9 => [tr!("September"), tr!("Sep")],
        10 => [tr!("October"), tr!("Oct")],
        11 => [tr!("November"), tr!("Nov")],
        _ => [tr!("December"), tr!("Dec")],
    }
}

pub(crate) fn daily(kind: DailyKind) -> &'static str {
    match kind {
        DailyKind::Maze => tr!("Daily maze"),
        DailyKind::Puzzle => tr!("Daily puzzle"),
    }
}

pub(crate) fn with_streak(label: &str, streak: u32) -> String {
    match streak {
        0 => label.into(),
        _ => format!("{label} ×{streak}"),
    }
}

/// Under the button that starts a day's maze or puzzle.
pub(crate) fn daily_progress(stars: Option<u8>, streak: u32) -> String {
    let progress = stars.map_or(tr!("To play").into(), star_count);
    match streak {
        0 => progress,
        _ => tr!("{progress} · streak {streak}", progress, streak),
    }
}

pub(crate) fn star_count(stars: u8) -> String {
    match stars {
        1 => tr!("1 star").into(),
        _ => tr!("{stars} stars", stars),
    }
}

pub(crate) fn month(day: Day) -> String {
    tr!(
        "{month} {year}",
        month = month_names(day)[1],
        year = day.month().0
    )
}

pub(crate) fn date(day: Day) -> String {
    tr!(
        "{date} {month}",
        date = day.date(),
        month = month_names(day)[0]
    )
}

pub(crate) fn chosen_day(day: Day, is_today: bool) -> String {
    let date = date(day);
    if is_today {
        tr!("Today, {date}", date)
    } else {
        tr!("{date}: not for the streak", date)
    }
}

pub(crate) fn streak(days: u32) -> String {
    match days {
        1 => tr!("Streak: 1 day").into(),
        _ => tr!("Streak: {days} days", days),
    }
}

/// The text to share. It has no time if the autopilot helped.
pub(crate) fn daily_result(
    (kind, day): (DailyKind, Day),
    win: Record,
    best: usize,
    days: u32,
) -> String {
    let stars: String = (0..3)
        .map(|index| if index < win.stars { '★' } else { '☆' })
        .collect();
    let heading = match kind {
        DailyKind::Maze => tr!("Clew daily {day} {stars}", day, stars),
        DailyKind::Puzzle => tr!("Clew daily puzzle {day} {stars}", day, stars),
    };
    let time = win
        .millis
        .map_or(tr!("With the autopilot").into(), |millis| {
            clock(Duration::from_millis(millis))
        });
    let cost = win
        .cost
        .map(|cost| tr!("{cost} against A*'s {best}", cost, best));
    let last = if win.late {
        tr!("Played on a later day").into()
    } else {
        streak(days)
    };
    format!(
        "{heading}\n{}\n{last}",
        list([time].into_iter().chain(cost))
    )
}
