//! The paint and the stroke that pictures are drawn with.

use bevy::prelude::*;
use tiny_skia::{LineCap, Paint, Stroke};

pub(crate) fn brush(colour: Srgba) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub(crate) fn round_pen(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        ..Stroke::default()
    }
}
