//! Pages of one size as a PDF file.

use std::io::Write;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Pdf, Rect, Ref, TextStr};

use super::fonts::{PdfFonts, compressed_stream};
use crate::formats::page::PrintPage;
use crate::formats::path::{PathCommand, VectorPath, rounded};
use crate::formats::style::PrintStyle;
use crate::formats::typesetter::Typesetter;
use crate::formats::write_error::WriteError;
use crate::rules::{Edge, Point};

/// In points, which is a twentieth of a millimetre.
const FLATTEST_CURVE: f32 = 0.14;

pub(in crate::formats) struct PdfDocument<'a> {
    extent: Point,
    style: PrintStyle,
    pdf: Pdf,
    next: Ref,
    /// The content of each page.
    streams: Vec<Ref>,
    fonts: PdfFonts<'a>,
}

impl<'a> PdfDocument<'a> {
    pub(in crate::formats) fn new(
        extent: Point,
        style: PrintStyle,
        typesetter: &'a Typesetter,
    ) -> Self {
        Self {
            extent,
            style,
            pdf: Pdf::new(),
            next: Ref::new(1),
            streams: Vec::new(),
            fonts: PdfFonts::new(typesetter),
        }
    }

    pub(in crate::formats) fn add(&mut self, page: &PrintPage) -> Result<(), WriteError> {
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for path in &page.paths {
            self.path(path, &mut content);
        }
        content.set_fill_gray(0.0);
        for text in &page.texts {
            let at = self.place(text.at);
            self.fonts
                .show(&text.line, rounded(text.size), at, &mut content);
        }
        let stream = self.next.bump();
        compressed_stream(&mut self.pdf, stream, &content.finish(), |_| ())?;
        self.streams.push(stream);
        Ok(())
    }

    pub(in crate::formats) fn write(
        mut self,
        title: &str,
        out: &mut dyn Write,
    ) -> Result<(), WriteError> {
        let fonts = self.fonts.embed(&mut self.pdf, &mut self.next)?;
        let (mut pdf, mut next) = (self.pdf, self.next);
        let (tree, mut pages) = (next.bump(), Vec::new());
        let sheet = Rect::new(0.0, 0.0, rounded(self.extent[0]), rounded(self.extent[1]));
        for stream in self.streams {
            let id = next.bump();
            let mut page = pdf.page(id);
            page.media_box(sheet)
                .trim_box(sheet)
                .parent(tree)
                .contents(stream);
            page.resources().fonts().pairs(fonts.iter().copied());
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(next.bump()).pages(tree);
        if !title.is_empty() {
            pdf.document_info(next.bump()).title(TextStr(title));
        }
        Ok(out.write_all(&pdf.finish())?)
    }

    /// A PDF's y axis points up. A tenth of a point is as fine as printers go, and keeps a book small.
    fn place(&self, [x, y]: Point) -> Point {
        [x, self.extent[1] - y].map(|it| (it * 10.0).round() / 10.0)
    }

    fn path(&self, path: &VectorPath, content: &mut Content) {
        let rgb = self.style.rgb(path.colour);
        let [red, green, blue] = rgb.map(|it| rounded(f32::from(it) / 255.0));
        // A press prints grey with black ink alone, and RGB with four.
        let is_grey = rgb == [rgb[0]; 3];
        match (path.stroke, is_grey) {
            (Some(_), true) => content.set_stroke_gray(red),
            (Some(_), false) => content.set_stroke_rgb(red, green, blue),
            (None, true) => content.set_fill_gray(red),
            (None, false) => content.set_fill_rgb(red, green, blue),
        };
        if let Some(width) = path.stroke {
            let dots = path.dot_pitch(self.style).map(|pitch| [0.0, pitch]);
            content.set_line_width(rounded(width));
            content.set_dash_pattern(dots.into_iter().flatten(), 0.0);
        }
        for &command in &path.commands {
            match command {
                PathCommand::Move(point) => {
                    let [x, y] = self.place(point);
                    content.move_to(x, y)
                }
                PathCommand::Line(point) => {
                    let [x, y] = self.place(point);
                    content.line_to(x, y)
                }
                // Too flat to tell from a line in print, which takes a third of the bytes.
                PathCommand::Arc(arc) if bulge(arc) < FLATTEST_CURVE => {
                    let [x, y] = self.place(arc.to);
                    content.line_to(x, y)
                }
                // PDF has no arcs. This curve is within a ten-thousandth of a cell of one.
                PathCommand::Arc(arc) => {
                    let [[x1, y1], [x2, y2]] = arc.controls().map(|point| self.place(point));
                    let [x, y] = self.place(arc.to);
                    content.cubic_to(x1, y1, x2, y2, x, y)
                }
            };
        }
        match path.stroke {
            Some(_) => content.stroke(),
            None => content.fill_nonzero(),
        };
    }
}

/// How far the middle of an arc is from a straight line.
fn bulge(arc: Edge) -> f32 {
    let [across, down] = [0, 1].map(|axis| arc.to[axis] - arc.from[axis]);
    arc.radius.map_or(0.0, |radius| {
        (across * across + down * down) / (8.0 * radius.abs())
    })
}
