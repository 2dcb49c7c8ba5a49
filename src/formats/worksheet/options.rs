//! What a worksheet has in it, and how its pages look.

use crate::formats::paper::{Length, Paper};
use crate::formats::style::PrintStyle;
use crate::formats::typeface::Typeface;
use crate::formats::write_error::{WriteError, refuse};
use crate::language::Language;
use crate::rules::MazeCode;
use crate::rules::journey::Grade;

const MAX_MAZES: u32 = 1000;
const MAX_PER_PAGE: u32 = 12;
const MAX_TITLE_CHARACTERS: usize = 120;

/// What [`worksheet`](crate::formats::worksheet()) prints.
#[derive(Clone, Debug, PartialEq)]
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
    pub(crate) book: BookOptions,
}

/// How the mazes follow from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Selection {
    #[default]
    NextSeeds,
    /// Of its size, with the generator and the seeds chosen by Journey's measure.
    Measured,
    /// With the size chosen too. Mazes that grow harder go through the grades from this one.
    Graded(Grade),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BookParts {
    #[default]
    MazesAndKeys,
    Mazes,
    Keys,
}

impl Selection {
    /// The grades come last.
    pub(crate) const ALL: [Self; 6] = [
        Self::NextSeeds,
        Self::Measured,
        Self::Graded(Grade::Easy),
        Self::Graded(Grade::Medium),
        Self::Graded(Grade::Hard),
        Self::Graded(Grade::Expert),
    ];
}

impl BookParts {
    pub(crate) const ALL: [Self; 3] = [Self::MazesAndKeys, Self::Mazes, Self::Keys];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BookOptions {
    pub selection: Selection,
    /// The kinds of maze to take in turn: a code's options, or the name of a group of them.
    pub mix: Vec<String>,
    pub parts: BookParts,
    /// `None` is as many as of the mazes.
    pub keys_per_page: Option<u32>,
    pub style: PrintStyle,
    /// `None` suits the paper.
    pub margin: Option<Length>,
    /// Added to the margin at the binding, which is on the left of odd pages.
    pub gutter: Option<Length>,
    pub page_numbers: bool,
    pub title_page: bool,
    pub name_line: bool,
    /// The address of the game, for a QR code under each maze.
    pub site: Option<String>,
    /// For the title, before Clew's own.
    pub typeface: Option<Typeface>,
    /// Of the printed words.
    pub language: Language,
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
            book: BookOptions::default(),
        }
    }

    /// Empty if there is none.
    pub(super) fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or_default().trim()
    }

    pub(crate) fn keys_per_page(&self) -> u32 {
        self.book.keys_per_page.unwrap_or(self.per_page)
    }

    pub(super) fn check(&self) -> Result<(), WriteError> {
        if !(1..=MAX_MAZES).contains(&self.count) {
            refuse!(
                "A worksheet has 1 to 1,000 mazes, not {count}.",
                count = self.count
            );
        }
        for number in [self.per_page, self.keys_per_page()] {
            if !(1..=MAX_PER_PAGE).contains(&number) {
                refuse!(
                    "A page has 1 to 12 mazes or answer keys, not {number}.",
                    number
                );
            }
        }
        if self.heading().chars().count() > MAX_TITLE_CHARACTERS {
            refuse!("A title has 120 characters at most.");
        }
        Ok(())
    }
}
