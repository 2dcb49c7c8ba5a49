//! Paints paths into pixels.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::path::{PathCommand, VectorPath};
use super::style::PrintStyle;

pub(super) fn paint(
    path: &VectorPath,
    style: PrintStyle,
    anti_alias: bool,
    transform: Transform,
    pixmap: &mut Pixmap,
) {
    let mut builder = PathBuilder::new();
    for &command in &path.commands {
        match command {
            PathCommand::Move([x, y]) => builder.move_to(x, y),
            PathCommand::Line([x, y]) => builder.line_to(x, y),
            PathCommand::Arc(arc) => {
                let ([[x1, y1], [x2, y2]], [x, y]) = (arc.controls(), arc.to);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
        }
    }
    let Some(lines) = builder.finish() else {
        return;
    };
    let mut paint = Paint {
        anti_alias,
        ..Paint::default()
    };
    let [red, green, blue] = style.rgb(path.colour);
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    if let Some(width) = path.stroke {
        let dots = |pitch| StrokeDash::new(vec![0.0, pitch], 0.0);
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: path.dot_pitch(style).and_then(dots),
            ..Stroke::default()
        };
        pixmap.stroke_path(&lines, &paint, &stroke, transform, None);
    } else {
        pixmap.fill_path(&lines, &paint, FillRule::Winding, transform, None);
    }
}
