//! How numbers, times and borrowed text are written.

use std::time::Duration;

/// With separators: `12,345`.
pub(crate) fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub(super) fn steps(number: usize) -> String {
    let noun = if number == 1 { "step" } else { "steps" };
    format!("{} {noun}", count(number as u64))
}

pub(crate) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub(crate) fn millis(millis: u32) -> String {
    format!("{millis} ms")
}

pub(crate) fn abridged(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// An error's message, as a sentence of its own.
pub(crate) fn sentence(error: &dyn std::fmt::Display) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub(crate) fn out_of(part: usize, whole: usize) -> String {
    format!("{} of {}", count(part as u64), count(whole as u64))
}

pub(super) fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        millis @ 100.0.. => format!("{millis:.0} ms"),
        millis @ 0.01.. => format!("{millis:.2} ms"),
        // Browsers round their clocks.
        _ => "under 0.1 ms".into(),
    }
}

/// To one decimal, which a whole number does without.
pub(crate) fn amount(number: f64) -> String {
    let text = format!("{number:.1}");
    text.strip_suffix(".0").unwrap_or(&text).into()
}
