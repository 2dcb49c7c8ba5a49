//! Making a file, and reading one.

use std::io::{self, Cursor, Write};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::formats::handout::Handout;
use crate::formats::typeface::Typeface;
use crate::formats::{
    self, Book, Drawing, Format, ReadOptions, Reading, Worksheet, WriteError, silhouette,
};
use crate::rules::{Grid, Maze, MazeCode};

#[derive(Clone, PartialEq)]
pub(crate) enum ExportContents {
    Maze(Arc<Maze>, Drawing),
    /// A PDF or, in any other format, a ZIP archive of pictures.
    Worksheet(Box<Worksheet>),
    /// A worksheet's page of this number, within a box of pixels. See [`PagePixels`].
    Preview(Box<Worksheet>, usize, [u32; 2]),
    /// It has a format of its own.
    Handout(Box<Handout>),
    /// A file that is made already.
    Text(String),
}

impl ExportContents {
    /// The file, or the sentence that says why it can't be made. This can take seconds.
    pub(crate) fn to_bytes(
        &self,
        format: Format,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let written = match self {
            Self::Maze(maze, drawing) => formats::write(maze, format, drawing, &mut bytes),
            Self::Worksheet(sheet) => Book::new(sheet).and_then(|book| match format {
                Format::Pdf => book.write_pdf(sheet.book.parts, &mut bytes, on_progress),
                _ => write_archive(&book, format, &mut bytes, on_progress),
            }),
            Self::Handout(handout) => handout.write(&mut bytes, on_progress),
            Self::Text(text) => return Ok(text.clone().into()),
            Self::Preview(sheet, number, room) => Book::new(sheet).and_then(|book| {
                let (pixmap, pages) = book.preview(*number, *room)?;
                let head = [pixmap.width(), pixmap.height(), pages as u32];
                bytes = [head.map(u32::to_le_bytes).as_flattened(), pixmap.data()].concat();
                Ok(())
            }),
        };
        written.map(|()| bytes).map_err(|error| error.to_string())
    }
}

fn write_archive(
    book: &Book,
    format: Format,
    bytes: &mut Vec<u8>,
    on_progress: &dyn Fn(f32),
) -> Result<(), WriteError> {
    let mut archive = ZipWriter::new(Cursor::new(bytes));
    let mut store = |name: &str, file: &[u8]| {
        archive
            .start_file(name, SimpleFileOptions::default())
            .map_err(io::Error::from)?;
        Ok::<_, WriteError>(archive.write_all(file)?)
    };
    book.write_batch(format, &mut store, on_progress)?;
    archive.finish().map_err(io::Error::from)?;
    Ok(())
}

/// What an [`ExportContents::Preview`] gives.
pub(crate) struct PagePixels {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
    /// In the whole worksheet.
    pub pages: usize,
}

impl PagePixels {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[width, height, pages], pixels) = bytes.as_chunks::<4>().0.split_first_chunk()?;
        Some(Self {
            size: [width, height].map(u32::from_le_bytes),
            rgba: pixels.as_flattened().into(),
            pages: u32::from_le_bytes(pages) as usize,
        })
    }
}

/// The typeface, or the sentence that says why the file is none.
pub(crate) fn read_typeface(bytes: &[u8]) -> Result<Typeface, String> {
    Typeface::read(bytes).map_err(|error| error.to_string())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OpenFor {
    Play,
    Lab,
    /// The maze then has a cell for each pixel, and its floor is the picture's shape.
    Outline,
}

impl OpenFor {
    /// The maze, or the sentence that says why there is none. This can take seconds.
    pub(crate) fn read(self, bytes: &[u8]) -> Result<Reading, String> {
        let max_side = match self {
            Self::Play => MazeCode::MAX_GAME_SIDE,
            Self::Lab => crate::rules::lab::MAX_SIDE,
            Self::Outline => return read_outline(bytes),
        };
        let options = ReadOptions {
            max_side,
            ..ReadOptions::default()
        };
        formats::read(bytes, &options).map_err(|error| error.to_string())
    }
}

fn read_outline(bytes: &[u8]) -> Result<Reading, String> {
    let mask = silhouette::of_picture(bytes).map_err(|error| error.to_string())?;
    let grid = Grid::from_blocks(mask.tessellation().size, |cell| !mask.has(cell));
    let maze = grid
        .zip(mask.cells().next())
        .and_then(|(grid, cell)| Maze::new(grid, cell, vec![cell]).ok());
    let maze = maze.expect("a silhouette is small, and has a cell");
    Ok(Reading::new(maze, Vec::new()))
}
