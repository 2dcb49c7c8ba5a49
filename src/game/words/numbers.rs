//! How numbers, times and borrowed text are written.

use std::time::Duration;

use crate::language::tr;
use crate::rules::Cell;

/// With separators: `12,345`.
pub(crate) fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub(super) fn steps(number: usize) -> String {
    match number {
        1 => tr!("1 step").into(),
        _ => tr!("{count} steps", count = count(number as u64)),
    }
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
    tr!(
        "{part} of {whole}",
        part = count(part as u64),
        whole = count(whole as u64)
    )
}

pub(super) fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        millis @ 100.0.. => tr!("{millis:.0} ms", millis),
        millis @ 0.01.. => tr!("{millis:.2} ms", millis),
        // Browsers round their clocks.
        _ => tr!("under 0.1 ms").into(),
    }
}

/// To one decimal, which a whole number does without.
pub(crate) fn amount(number: f64) -> String {
    let text = format!("{number:.1}");
    text.strip_suffix(".0").unwrap_or(&text).into()
}

pub(super) fn place(cell: Option<Cell>) -> String {
    cell.map_or(String::new(), |cell| format!("({}, {})", cell.x, cell.y))
}

pub(super) fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|it| it.as_ref().to_owned()).collect();
    items.join(tr!(", " as list))
}

/// Whole sentences, one after another. Empty ones are left out.
pub(crate) fn in_turn<T: AsRef<str>>(sentences: impl IntoIterator<Item = T>) -> String {
    let sentences = sentences.into_iter().map(|it| it.as_ref().to_owned());
    let sentences: Vec<_> = sentences.filter(|it| !it.is_empty()).collect();
    sentences.join(tr!(" " as between_sentences))
}
