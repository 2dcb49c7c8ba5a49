//! The mazes of a worksheet, each made when it is first needed.

use std::sync::OnceLock;

use super::layout::PageLayout;
use super::options::{Selection, Worksheet};
use super::plan::{PlannedMaze, plan};
use super::qr;
use crate::formats::drawing::Drawing;
use crate::formats::write_error::WriteError;
use crate::language::tr;
use crate::rules::journey::{Grade, best_like};
use crate::rules::{Maze, MazeCode, Size, Tessellation};

/// A graded maze takes the shape of its room, so the columns are chosen for one of this shape.
const UPRIGHT: Tessellation = Tessellation::squares(Size::new(100, 110));

struct BookEntry {
    planned: PlannedMaze,
    code: OnceLock<MazeCode>,
    /// A puzzle takes long to make, so each maze is kept for its key.
    maze: OnceLock<Maze>,
}

pub(crate) struct Book<'a> {
    pub(super) sheet: &'a Worksheet,
    pub(super) layout: PageLayout,
    /// What all its mazes are drawn with.
    pub(super) drawing: Drawing,
    address: Option<&'a str>,
    entries: Vec<BookEntry>,
}

impl<'a> Book<'a> {
    pub(crate) fn new(sheet: &'a Worksheet) -> Result<Self, WriteError> {
        sheet.check()?;
        let drawing = Drawing {
            wall_thickness: sheet.wall_thickness,
            style: sheet.book.style,
            language: sheet.book.language,
            ..Drawing::default()
        };
        drawing.check()?;
        let is_graded = matches!(sheet.book.selection, Selection::Graded(_));
        let typical = if is_graded && sheet.first.label().is_some() {
            UPRIGHT
        } else {
            sheet.first.tessellation()
        };
        let layout = PageLayout::new(sheet, typical, false)?;
        let entry = |planned| BookEntry {
            planned,
            code: OnceLock::new(),
            maze: OnceLock::new(),
        };
        Ok(Self {
            sheet,
            layout,
            drawing,
            address: sheet
                .book
                .site
                .as_deref()
                .map(qr::page_address)
                .transpose()?,
            entries: plan(sheet, layout)?.into_iter().map(entry).collect(),
        })
    }

    /// Runs `work`, while the other cores make the mazes that it will come to.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn making_mazes<T>(&self, work: impl FnOnce() -> T) -> T {
        use std::sync::atomic::{AtomicUsize, Ordering};
        use std::thread;

        let next = AtomicUsize::new(0);
        let make = || {
            // From the last, so that they and `work` wait for the same maze only once.
            while let Some(index) = self
                .len()
                .checked_sub(next.fetch_add(1, Ordering::Relaxed) + 1)
            {
                self.maze(index);
            }
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
                // If one can't start, `work` makes its share.
                _ = thread::Builder::new().spawn_scoped(scope, make);
            }
            let outcome = work();
            next.store(self.len(), Ordering::Relaxed);
            outcome
        })
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// All of a code that is known before its seed is chosen.
    pub(super) fn kind(&self, index: usize) -> &MazeCode {
        &self.entries[index].planned.kind
    }

    pub(super) fn cells(&self, index: usize) -> Tessellation {
        self.kind(index).tessellation()
    }

    pub(super) fn grade(&self, index: usize) -> Option<Grade> {
        self.entries[index].planned.grade
    }

    pub(super) fn code(&self, index: usize) -> &MazeCode {
        let BookEntry { planned, code, .. } = &self.entries[index];
        match self.sheet.book.selection {
            Selection::NextSeeds => &planned.kind,
            _ => code.get_or_init(|| best_like(&planned.kind, index as u32)),
        }
    }

    pub(super) fn maze(&self, index: usize) -> &Maze {
        self.entries[index]
            .maze
            .get_or_init(|| self.code(index).generate())
    }

    /// Its number, its code and its grade.
    pub(super) fn caption(&self, index: usize) -> String {
        let label = self.code(index).label().unwrap_or_default();
        let number = index + 1;
        self.drawing.language.speaking(|| match self.grade(index) {
            Some(grade) => tr!(
                "{number}. {label} ({grade})",
                grade = grade_name(grade),
                number,
                label
            ),
            None => format!("{number}. {label}"),
        })
    }

    pub(super) fn link(&self, index: usize) -> Option<String> {
        Some(qr::link(self.address?, self.code(index)))
    }
}

pub(super) fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => tr!("easy"),
        Grade::Medium => tr!("medium"),
        Grade::Hard => tr!("hard"),
        Grade::Expert => tr!("expert"),
    }
}
