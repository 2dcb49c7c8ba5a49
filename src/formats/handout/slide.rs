//! One step as an SVG.

use std::io::{self, Write};

use super::figure::{FigureLabel, StepFigure};
use crate::formats::path::rounded;
use crate::formats::style::PrintStyle;
use crate::formats::svg::{escaped, write_path};
use crate::rules::lab::SearchLog;

const CELL: f32 = 56.0;

pub(super) fn write(
    log: &SearchLog,
    step: usize,
    title: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (figure, [width, height]) = StepFigure::picture(log, step, title, CELL);
    let extent = format!(r#"width="{width}" height="{height}""#);
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {extent} viewBox="0 0 {width} {height}""#
    )?;
    writeln!(out, r#" font-family="sans-serif" text-anchor="middle">"#)?;
    writeln!(out, r#"<rect {extent} fill="white"/>"#)?;
    for path in &figure.paths {
        write_path(path, PrintStyle::Plain, out)?;
    }
    for FigureLabel { text, at, size } in &figure.labels {
        let ([x, y], size, text) = (at.map(rounded), rounded(*size), escaped(text));
        writeln!(
            out,
            r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#
        )?;
    }
    writeln!(out, "</svg>")
}
