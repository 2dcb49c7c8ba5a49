//! Widgets: functions that return bundles.

mod button;
mod card;
mod containers;
mod rows;
mod text;

pub(crate) use button::{ButtonStyle, FINGER, button, focusable, tappable};
pub(crate) use card::{card, card_under, heading, scroller};
pub(crate) use containers::{
    above_footer, backdrop, column, each, filler, form_beside_preview, grid, pill, row, wide_column,
};
pub(crate) use rows::{cycle, cycle_or_none, field, number_field, stepper, switch};
pub(crate) use text::{
    Spoken, bold, figure, hidden_label, hidden_value, icon, note, paragraph, picture, star,
    star_count,
};
