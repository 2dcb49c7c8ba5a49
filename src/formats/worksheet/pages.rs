//! The pages of a worksheet: which there are, and what is on each.

use std::io::Write;
use std::ops::Range;

use super::book::{Book, grade_name};
use super::layout::{HEADING_ROOM, PageLayout};
use super::options::BookParts;
use super::qr;
use crate::formats::drawing::Drawing;
use crate::formats::icon::Icon;
use crate::formats::page::{CAPTION_SIZE, LINE_HEIGHT, MazeFigure, PageArea, PrintPage, TextAlign};
use crate::formats::path::in_batches;
use crate::formats::pdf::{PdfDocument, SMALLEST_CELL};
use crate::formats::puzzle_notes::notes;
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::typesetter::{TextRole, Typesetter};
use crate::formats::write_error::{WriteError, refuse};
use crate::language::tr;
use crate::rules::Route;

const HEADING_SIZE: f32 = 18.0;
/// As shares of the width within the margins.
const TITLE_SIZE: f32 = 0.1;
const LAMB_RADIUS: f32 = 0.16;

pub(super) enum PageContents {
    Title,
    Blank,
    Mazes(Range<usize>),
    Keys(Range<usize>),
}

/// The pages of some parts of a book.
pub(super) struct BookPages<'a> {
    book: &'a Book<'a>,
    pub(super) typesetter: Typesetter<'a>,
    key_layout: PageLayout,
    pub(super) contents: Vec<PageContents>,
}

impl Book<'_> {
    /// Calls `on_progress` with the share of the pages that are drawn.
    pub(crate) fn write_pdf(
        &self,
        parts: BookParts,
        out: &mut dyn Write,
        on_progress: &dyn Fn(f32),
    ) -> Result<(), WriteError> {
        let pages = BookPages::new(self, parts)?;
        let (sheet, count) = (self.sheet, pages.contents.len());
        let mut document =
            PdfDocument::new(sheet.paper.extent(), sheet.book.style, &pages.typesetter);
        for number in 0..count {
            document.add(&pages.draw(number)?)?;
            on_progress((number + 1) as f32 / count as f32);
        }
        document.write(sheet.heading(), out)
    }
}

impl<'a> BookPages<'a> {
    pub(super) fn new(book: &'a Book, parts: BookParts) -> Result<Self, WriteError> {
        let sheet = book.sheet;
        let key_layout = PageLayout::new(sheet, book.cells(0), true)?;
        let shares = |layout: PageLayout| {
            let per_page = layout.per_page as usize;
            (0..book.len())
                .step_by(per_page)
                .map(move |first| first..book.len().min(first + per_page))
        };
        let mut contents = Vec::new();
        if parts != BookParts::Keys {
            if sheet.book.title_page {
                contents.push(PageContents::Title);
                // The first maze is then on a right-hand page.
                contents.extend(book.layout.is_bound().then_some(PageContents::Blank));
            }
            contents.extend(shares(book.layout).map(PageContents::Mazes));
        }
        if parts != BookParts::Mazes {
            if (0..book.len()).any(|index| key_layout.cell(book.cells(index)) < SMALLEST_CELL) {
                refuse!(
                    "At {per_page} to a page, answer keys would have cells under 0.5 mm, which is too fine to print.",
                    per_page = key_layout.per_page
                );
            }
            contents.extend(shares(key_layout).map(PageContents::Keys));
        }
        // A bound leaf has two sides.
        if book.layout.is_bound() && !contents.len().is_multiple_of(2) {
            contents.push(PageContents::Blank);
        }
        let typesetter = Typesetter::new(sheet.book.typeface.as_ref());
        Ok(Self {
            book,
            typesetter,
            key_layout,
            contents,
        })
    }

    /// The page with this number, counting from 0.
    pub(super) fn draw(&self, number: usize) -> Result<PrintPage, WriteError> {
        let (mut page, book) = (PrintPage::default(), self.book);
        let (title, block) = (book.sheet.heading(), book.layout.block(number));
        let (mazes, is_key) = match &self.contents[number] {
            PageContents::Title => return self.title_page(block),
            PageContents::Blank => return Ok(page),
            PageContents::Mazes(mazes) => (mazes.clone(), false),
            PageContents::Keys(mazes) => (mazes.clone(), true),
        };
        let heading = self.printed(|| match (title, is_key) {
            (_, false) => title.to_owned(),
            ("", _) => tr!("Answers").to_owned(),
            _ => tr!("{title}: answers", title),
        });
        let heading = self.typesetter.shape(&heading, TextRole::Heading)?;
        let ([left, top], [width, height]) = (block.corner, block.size);
        page.text(
            heading,
            HEADING_SIZE,
            [left, top + HEADING_SIZE],
            width,
            TextAlign::Left,
        );
        if book.sheet.book.name_line && !is_key {
            self.name_line(block, &mut page)?;
        }
        let layout = if is_key { self.key_layout } else { book.layout };
        for (place, index) in (0..).zip(mazes) {
            let maze = book.maze(index);
            let route = is_key.then(|| maze.solve().into_route()).flatten();
            let figure = MazeFigure {
                maze,
                route: &route.as_ref().map(Route::cells_passed).unwrap_or_default(),
                notes: &notes(maze, route.as_ref(), &book.drawing),
                drawing: &Drawing {
                    caption: Some(book.caption(index)),
                    ..book.drawing.clone()
                },
                cell: layout.cell(book.cells(index)),
                corner_room: layout.qr_side,
            };
            let corner = page.maze(&figure, layout.slot(number, place), &self.typesetter)?;
            if let Some(link) = book.link(index).filter(|_| !is_key) {
                page.paths.push(qr::path(&link, corner, layout.qr_side)?);
            }
        }
        if book.sheet.book.page_numbers {
            let align = match (layout.is_bound(), number.is_multiple_of(2)) {
                (false, _) => TextAlign::Centre,
                (_, true) => TextAlign::Right,
                (_, false) => TextAlign::Left,
            };
            let digits = self
                .typesetter
                .shape(&(number + 1).to_string(), TextRole::Body)?;
            page.text(
                digits,
                CAPTION_SIZE,
                [left, top + height - 3.0],
                width,
                align,
            );
        }
        Ok(page)
    }

    /// Words in the language of the pages, which need not be that of the errors.
    fn printed<T>(&self, words: impl FnOnce() -> T) -> T {
        self.book.drawing.language.speaking(words)
    }

    fn name_line(&self, block: PageArea, page: &mut PrintPage) -> Result<(), WriteError> {
        let (base, width) = (block.corner[1] + HEADING_ROOM + 16.0, block.size[0]);
        let words = self.printed(|| [tr!("Name" as person), tr!("Date")]);
        for (word, shares) in words.into_iter().zip([[0.0, 0.62], [0.66, 1.0]]) {
            let [left, right] = shares.map(|share| block.corner[0] + share * width);
            let word = self.typesetter.shape(word, TextRole::Body)?;
            let line = vec![
                [left + (word.width + 0.5) * CAPTION_SIZE, base + 1.0],
                [right, base + 1.0],
            ];
            page.text(
                word,
                CAPTION_SIZE,
                [left, base],
                right - left,
                TextAlign::Left,
            );
            page.paths
                .extend(in_batches(PrintColour::Ink, Some(0.75), [line]));
        }
        Ok(())
    }

    fn title_page(&self, block: PageArea) -> Result<PrintPage, WriteError> {
        let (mut page, book) = (PrintPage::default(), self.book);
        let ([left, top], [width, height]) = (block.corner, block.size);
        let title = Some(book.sheet.heading())
            .filter(|it| !it.is_empty())
            .unwrap_or(self.printed(|| tr!("Mazes")));
        let whole = self.typesetter.shape(title, TextRole::Heading)?;
        // A long title takes about a quarter of the page.
        let roomy = (0.15 * width * height / whole.width).sqrt();
        let size = roomy.min(TITLE_SIZE * width.min(height));
        let mut base = top + 0.18 * height;
        for line in self
            .typesetter
            .wrap(title, TextRole::Heading, size, width)?
        {
            base += LINE_HEIGHT * size;
            page.text(line, size, [left, base], width, TextAlign::Centre);
        }
        let summary = self
            .typesetter
            .shape(&self.printed(|| self.summary()), TextRole::Body)?;
        let summary_size = 0.45 * TITLE_SIZE * width.min(height);
        page.text(
            summary,
            summary_size,
            [left, base + 2.4 * summary_size],
            width,
            TextAlign::Centre,
        );
        if book.drawing.style == PrintStyle::Friendly {
            let (middle, radius) = (
                [left + width / 2.0, top + 0.75 * height],
                LAMB_RADIUS * width.min(height),
            );
            page.paths
                .extend(Icon::Start.paths(middle, radius, PrintStyle::Friendly));
        }
        Ok(page)
    }

    /// Such as "24 mazes, easy to expert".
    fn summary(&self) -> String {
        let count = self.book.len();
        let grades = [0, count - 1].map(|index| self.book.grade(index).map(grade_name));
        match (count, grades) {
            (1, [Some(grade), _]) => tr!("1 maze, {grade}", grade),
            (1, _) => tr!("1 maze").into(),
            (_, [Some(grade), Some(last)]) if grade == last => {
                tr!("{count} mazes, {grade}", count, grade)
            }
            (_, [Some(first), Some(last)]) => {
                tr!("{count} mazes, {first} to {last}", count, first, last)
            }
            _ => tr!("{count} mazes", count),
        }
    }
}
