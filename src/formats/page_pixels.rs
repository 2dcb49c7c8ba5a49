//! Paints a page, with its text, into pixels.

use swash::scale::ScaleContext;
use swash::zeno::{Command, PathData};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Transform};

use super::page::PrintPage;
use super::raster;
use super::style::PrintStyle;
use super::typesetter::Typesetter;
use crate::rules::Point;

/// Outlines are scaled to this size before they are placed.
const EM: f32 = 1000.0;

pub(super) fn paint_page(
    page: &PrintPage,
    typesetter: &Typesetter,
    style: PrintStyle,
    extent: Point,
    scale: f32,
) -> Pixmap {
    let [width, height] = extent.map(|side| ((side * scale) as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).expect("it is no larger than a screen");
    pixmap.fill(Color::WHITE);
    let fit = Transform::from_scale(scale, scale);
    for path in &page.paths {
        raster::paint(path, style, true, fit, &mut pixmap);
    }
    let mut context = ScaleContext::new();
    for text in &page.texts {
        let line = fit
            .pre_translate(text.at[0], text.at[1])
            .pre_scale(text.size, -text.size);
        for cluster in &text.line.clusters {
            let font = typesetter.faces[cluster.face].font;
            let mut scaler = context.builder(font).size(EM).build();
            for &(glyph, [x, y]) in &cluster.glyphs {
                let place = line.pre_translate(x, y).pre_scale(1.0 / EM, 1.0 / EM);
                if let Some(path) = scaler
                    .scale_outline(glyph)
                    .and_then(|it| path_of(it.path()))
                {
                    pixmap.fill_path(&path, &Paint::default(), FillRule::Winding, place, None);
                }
            }
        }
    }
    pixmap
}

fn path_of(outline: impl PathData) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in outline.commands() {
        match command {
            Command::MoveTo(to) => path.move_to(to.x, to.y),
            Command::LineTo(to) => path.line_to(to.x, to.y),
            Command::QuadTo(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
            Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Command::Close => path.close(),
        }
    }
    path.finish()
}
