//! Sheets of mazes to print, with their answer keys after them.

use std::io::Write;

use super::pdf::{self, Document, Face, MARGIN, MILLIMETRE, Page, Spot};
use super::symbol::Point;
use super::write::{Drawing, Paper, WriteError, refused};
use crate::rules::{MazeCode, Size};

const MOST_MAZES: u32 = 1000;
const MOST_A_PAGE: u32 = 12;
/// In all the mazes together, which keeps a document to some tens of megabytes.
const MOST_CELLS: usize = 4_000_000;
const MOST_TITLE_CHARACTERS: usize = 120;
/// A pencil needs this much.
const SMALLEST_CELL: f32 = MILLIMETRE;
const HEADING_SIZE: f32 = 18.0;
const HEADING_ROOM: f32 = 34.0;
const GUTTER: f32 = 22.0;

/// What [`worksheet`] prints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Worksheet {
    /// The first maze. Each of the others has the next seed.
    pub first: MazeCode,
    /// The number of mazes, 1 to 1,000.
    pub count: u32,
    /// The number on a page, 1 to 12.
    pub per_page: u32,
    /// The size of the pages.
    pub paper: Paper,
    /// A heading for every page.
    pub title: Option<String>,
    /// Let the sides grow evenly to twice those of the first maze, or as far as there is room.
    pub harder: bool,
    /// In pixels of 1/96 inch, and never more than half a cell. `None` is an eighth of a cell.
    pub wall_thickness: Option<u32>,
}

impl Worksheet {
    /// Mazes of one size, each on an A4 page of its own, with no title.
    #[must_use]
    pub fn new(first: MazeCode, count: u32) -> Self {
        Self {
            first,
            count,
            per_page: 1,
            paper: Paper::default(),
            title: None,
            harder: false,
            wall_thickness: None,
        }
    }

    /// The code of each maze, in order.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or the mazes would be too fine for a pencil.
    pub fn codes(&self) -> Result<Vec<MazeCode>, WriteError> {
        let (count, per_page, first) = (self.count, self.per_page, self.first.size());
        if !(1..=MOST_MAZES).contains(&count) {
            return Err(refused(format!(
                "A worksheet has 1 to 1,000 mazes, not {count}."
            )));
        }
        if !(1..=MOST_A_PAGE).contains(&per_page) {
            return Err(refused(format!(
                "A page has 1 to 12 mazes, not {per_page}."
            )));
        }
        let room = self.room(self.columns());
        let fits = |size| pdf::fitting_cell(size, room) >= SMALLEST_CELL;
        if !fits(first) {
            return Err(refused(format!(
                "At {per_page} to a page, a maze of {first} would have cells under 1 mm, which is too fine to print."
            )));
        }
        let grown = |percent: u32| {
            Size::new(
                first.width * (100 + percent) / 100,
                first.height * (100 + percent) / 100,
            )
        };
        let is_allowed =
            |&percent: &u32| fits(grown(percent)) && self.resized(grown(percent)).is_ok();
        let growth = (0..=100)
            .rev()
            .find(is_allowed)
            .filter(|_| self.harder)
            .unwrap_or(0);
        let code = |index: u32| {
            let code = self.resized(grown(growth * index / (count - 1).max(1)))?;
            Ok(code.with_seed(self.first.seed().wrapping_add(index.into())))
        };
        let codes = (0..count)
            .map(code)
            .collect::<Result<Vec<_>, WriteError>>()?;
        if codes.iter().map(|code| code.size().area()).sum::<usize>() > MOST_CELLS {
            return Err(refused(
                "A worksheet has 4 million cells at most, so ask for fewer or smaller mazes.",
            ));
        }
        Ok(codes)
    }

    fn resized(&self, size: Size) -> Result<MazeCode, WriteError> {
        let first = &self.first;
        let code = MazeCode::new(first.algorithm(), size, first.seed())?.with_ends(first.ends());
        Ok(code.with_loops(first.loops())?.with_ideas(first.ideas())?)
    }

    /// The number of columns that makes the mazes largest, and the fewest among equals.
    fn columns(&self) -> u32 {
        let cell = |columns| pdf::fitting_cell(self.first.size(), self.room(columns));
        let best = (1..=self.per_page)
            .rev()
            .max_by(|&a, &b| cell(a).total_cmp(&cell(b)));
        best.unwrap_or(1)
    }

    /// The width and height that each maze has, with its code.
    fn room(&self, columns: u32) -> Point {
        let [width, height] = self.paper.extent();
        let share =
            |length: f32, parts: u32| (length - 2.0 * MARGIN + GUTTER) / parts as f32 - GUTTER;
        [
            share(width, columns),
            share(height - HEADING_ROOM, self.per_page.div_ceil(columns)),
        ]
    }

    fn page(
        &self,
        mazes: &[(u32, MazeCode)],
        heading: &[u8],
        solved: bool,
    ) -> Result<Page, WriteError> {
        let (extent, columns) = (self.paper.extent(), self.columns());
        let room = self.room(columns);
        let mut page = Page::new(extent);
        if !heading.is_empty() {
            page.text(
                heading,
                Face::Heading,
                HEADING_SIZE,
                [MARGIN, MARGIN + 14.0],
                extent[0] - 2.0 * MARGIN,
            );
        }
        for (place, (number, code)) in (0..).zip(mazes) {
            let maze = code.generate();
            let route = solved.then(|| maze.solve().into_route()).flatten();
            let corner = [
                MARGIN + (place % columns) as f32 * (room[0] + GUTTER),
                MARGIN + HEADING_ROOM + (place / columns) as f32 * (room[1] + GUTTER),
            ];
            let spot = Spot {
                corner,
                room,
                cell: pdf::fitting_cell(code.size(), room),
            };
            let drawing = Drawing {
                caption: Some(format!("{number}. {code}")),
                ..self.drawing()
            };
            page.maze(
                &maze,
                route.as_ref().map_or(&[], |route| route.cells()),
                spot,
                &drawing,
            )?;
        }
        Ok(page)
    }

    fn drawing(&self) -> Drawing {
        Drawing {
            wall_thickness: self.wall_thickness,
            ..Drawing::default()
        }
    }
}

/// Writes a PDF of numbered mazes, each over its code, and then the same pages with the routes.
///
/// # Errors
///
/// As for [`Worksheet::codes`], if the title cannot be printed, or if `out` fails.
pub fn worksheet(sheet: &Worksheet, out: &mut impl Write) -> Result<(), WriteError> {
    sheet.drawing().check()?;
    let mazes: Vec<_> = (1..).zip(sheet.codes()?).collect();
    let title = sheet.title.as_deref().unwrap_or_default().trim();
    if title.chars().count() > MOST_TITLE_CHARACTERS {
        return Err(refused("A title has 120 characters at most."));
    }
    let answers = if title.is_empty() {
        "Answers".to_owned()
    } else {
        format!("{title}: answers")
    };
    let mut document = Document::new();
    for (heading, solved) in [(pdf::encode(title)?, false), (pdf::encode(&answers)?, true)] {
        for mazes in mazes.chunks(sheet.per_page as usize) {
            document.add(sheet.page(mazes, &heading, solved)?)?;
        }
    }
    Ok(document.finish(out)?)
}
