//! Writes PDF pages, in the two typefaces that every viewer has, and with no date in them.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};

use super::figure::{self, Frame, Pen, USUAL_WALL, rounded};
use super::read_error::quoted;
use super::symbol::{Ink, Point};
use super::write::{Drawing, Paper, WriteError, refused};
use crate::rules::{Cell, Maze, Size};

// Lengths are in points, 72 to the inch.
pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;
const PIXEL: f32 = 0.75;
pub(super) const MARGIN: f32 = 42.0;
/// The room under a maze for its caption.
pub(super) const CAPTION_ROOM: f32 = 20.0;
const CAPTION_SIZE: f32 = 10.0;
const SMALLEST_CELL: f32 = 0.5 * MILLIMETRE;
const LARGEST_CELL: f32 = 25.0 * MILLIMETRE;

impl Paper {
    /// Upright.
    pub(super) const fn extent(self) -> Point {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// The largest cell with which a maze and its caption fit in some room.
pub(super) fn fitting_cell(size: Size, [width, height]: Point) -> f32 {
    let cell = (width / size.width as f32).min((height - CAPTION_ROOM) / size.height as f32);
    cell.min(LARGEST_CELL)
}

/// The page, turned if that makes the maze a good deal larger, and the size of a cell on it.
fn lay_out(size: Size, drawing: &Drawing) -> Result<(Point, f32), WriteError> {
    let [short, long] = drawing.paper.extent();
    let fitting = |page: Point| fitting_cell(size, page.map(|side| side - 2.0 * MARGIN));
    let is_turned = fitting([long, short]) > 1.4 * fitting([short, long]);
    let pages = if is_turned {
        [[long, short], [short, long]]
    } else {
        [[short, long], [long, short]]
    };
    let asked = drawing.cell_size.map(|pixels| pixels as f32 * PIXEL);
    let fits = |page: &Point| match asked {
        Some(cell) => {
            cell * size.width as f32 <= page[0] - 2.0 * MARGIN
                && cell * size.height as f32 <= page[1] - 2.0 * MARGIN - CAPTION_ROOM
        }
        None => fitting(*page) >= SMALLEST_CELL,
    };
    let Some(page) = pages.into_iter().find(fits) else {
        let cell = asked.unwrap_or(SMALLEST_CELL);
        let [columns, rows] =
            [short, long - CAPTION_ROOM].map(|side| ((side - 2.0 * MARGIN) / cell) as u32);
        return Err(refused(format!(
            "A page holds {columns}x{rows} cells of {} mm at most, and this maze is {size}.",
            rounded(cell / MILLIMETRE)
        )));
    };
    Ok((page, asked.unwrap_or(fitting(page))))
}

pub(super) fn check(size: Size, drawing: &Drawing) -> Result<(), WriteError> {
    lay_out(size, drawing).map(|_| ())
}

pub(super) fn write(
    maze: &Maze,
    route: &[Cell],
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let (extent, cell) = lay_out(maze.grid().size(), drawing)?;
    let mut page = Page::new(extent);
    let spot = Spot {
        corner: [MARGIN; 2],
        room: extent.map(|side| side - 2.0 * MARGIN),
        cell,
    };
    page.maze(maze, route, spot, drawing)?;
    let mut document = Document::new();
    document.add(page)?;
    Ok(document.finish(out)?)
}

/// The part of a page that a maze and its caption are centred in, and the size of a cell.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) corner: Point,
    pub(super) room: Point,
    pub(super) cell: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Face {
    Heading,
    Typewriter,
}

impl Face {
    const fn name(self) -> Name<'static> {
        match self {
            Self::Heading => Name(b"Helvetica-Bold"),
            Self::Typewriter => Name(b"Courier"),
        }
    }

    /// At least the width of a text of size 1.
    fn width(self, text: &[u8]) -> f32 {
        let width = |byte: &u8| match (self, byte) {
            (Self::Typewriter, _) => 0.6,
            (_, b' ' | b'i' | b'j' | b'l' | b'f' | b't' | b'.' | b',' | b'\'') => 0.34,
            (_, b'm' | b'w' | b'M' | b'W' | b'@' | b'%' | 0x80..) => 1.0,
            (_, b'A'..=b'Z' | b'&') => 0.78,
            _ => 0.62,
        };
        text.iter().map(width).sum()
    }
}

/// A text in the encoding of the standard typefaces: Windows code page 1252.
pub(super) fn encode(text: &str) -> Result<Vec<u8>, WriteError> {
    const FROM_0X80: &str = "€€‚ƒ„…†‡ˆ‰Š‹ŒŒŽŽŽ‘’“”•–—˜™š›œœžŸ";
    let byte = |character: char| match character {
        ' '..='~' | '\u{A0}'..='ÿ' => Ok(character as u8),
        _ if character.is_whitespace() => Ok(b' '),
        // A repeat in the list stands for a byte that has no character.
        _ => match FROM_0X80.chars().position(|known| known == character) {
            Some(index) => Ok(0x80 + index as u8),
            None => Err(refused(format!(
                "The text of a PDF can have only the letters of Western Europe, and not {}.",
                quoted(&character.to_string())
            ))),
        },
    };
    text.chars().map(byte).collect()
}

/// A page being drawn, with the origin at its top left.
pub(super) struct Page {
    extent: Point,
    content: Content,
}

impl Page {
    pub(super) fn new(extent: Point) -> Self {
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self { extent, content }
    }

    pub(super) fn maze(
        &mut self,
        maze: &Maze,
        route: &[Cell],
        spot: Spot,
        drawing: &Drawing,
    ) -> Result<(), WriteError> {
        let Spot { corner, room, cell } = spot;
        let size = maze.grid().size();
        let [width, height] = [size.width, size.height].map(|side| side as f32 * cell);
        let origin = [
            corner[0] + (room[0] - width) / 2.0,
            corner[1] + (room[1] - CAPTION_ROOM - height) / 2.0,
        ];
        let wall = drawing
            .wall_thickness
            .map_or((cell * USUAL_WALL).min(4.0), |pixels| pixels as f32 * PIXEL);
        let wall = wall.min(cell / 2.0);
        figure::draw(maze, route, Frame { origin, cell, wall }, self)?;
        if let Some(caption) = &drawing.caption {
            let text = encode(caption)?;
            let needed = (Face::Typewriter.width(&text) * CAPTION_SIZE).min(room[0]);
            let left = origin[0].min(corner[0] + (room[0] - needed) / 2.0);
            let baseline = origin[1] + height + wall / 2.0 + 14.0;
            self.text(
                &text,
                Face::Typewriter,
                CAPTION_SIZE,
                [left, baseline],
                room[0],
            );
        }
        Ok(())
    }

    /// Writes a line from a point on its baseline, smaller if it would be wider than `room`.
    pub(super) fn text(&mut self, text: &[u8], face: Face, size: f32, at: Point, room: f32) {
        let size = rounded(size.min(room / face.width(text)));
        let [x, y] = self.place(at);
        self.content
            .set_fill_gray(0.0)
            .begin_text()
            .set_font(face.name(), size);
        self.content.next_line(x, y).show(Str(text)).end_text();
    }

    fn place(&self, [x, y]: Point) -> Point {
        [x, self.extent[1] - y].map(rounded)
    }

    fn path(&mut self, pieces: &[Vec<Point>]) {
        for (index, &point) in pieces.iter().flat_map(|piece| piece.iter().enumerate()) {
            let [x, y] = self.place(point);
            if index == 0 {
                self.content.move_to(x, y);
            } else {
                self.content.line_to(x, y);
            }
        }
    }
}

fn shares(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|level| rounded(f32::from(level) / 255.0))
}

impl Pen for Page {
    fn stroke(&mut self, ink: Ink, width: f32, lines: &[Vec<Point>]) -> io::Result<()> {
        let [red, green, blue] = shares(ink);
        self.content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(rounded(width));
        self.path(lines);
        self.content.stroke();
        Ok(())
    }

    fn fill(&mut self, ink: Ink, polygons: &[Vec<Point>]) -> io::Result<()> {
        let [red, green, blue] = shares(ink);
        self.content.set_fill_rgb(red, green, blue);
        self.path(polygons);
        self.content.fill_nonzero();
        Ok(())
    }
}

pub(super) struct Document {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    faces: [(Face, Ref); 2],
    pages: Vec<Ref>,
}

impl Document {
    pub(super) fn new() -> Self {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (catalogue, tree) = (next.bump(), next.bump());
        pdf.catalog(catalogue).pages(tree);
        let faces = [Face::Heading, Face::Typewriter].map(|face| (face, next.bump()));
        for (face, id) in faces {
            pdf.type1_font(id)
                .base_font(face.name())
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        Self {
            pdf,
            next,
            tree,
            faces,
            pages: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, page: Page) -> io::Result<()> {
        let (id, stream) = (self.next.bump(), self.next.bump());
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(3));
        packer.write_all(&page.content.finish())?;
        self.pdf
            .stream(stream, &packer.finish()?)
            .filter(Filter::FlateDecode);
        let mut entry = self.pdf.page(id);
        entry
            .media_box(Rect::new(0.0, 0.0, page.extent[0], page.extent[1]))
            .parent(self.tree)
            .contents(stream);
        entry
            .resources()
            .fonts()
            .pairs(self.faces.map(|(face, id)| (face.name(), id)));
        self.pages.push(id);
        Ok(())
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        let count = self.pages.len() as i32;
        self.pdf.pages(self.tree).kids(self.pages).count(count);
        out.write_all(&self.pdf.finish())
    }
}
