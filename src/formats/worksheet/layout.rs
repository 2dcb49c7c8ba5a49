//! Where things go on a worksheet's pages.

use super::options::Worksheet;
use super::qr;
use crate::formats::page::{CAPTION_ROOM, PageArea, fitting_cell};
use crate::formats::paper::{Length, MILLIMETRE};
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::{Point, Tessellation};

pub(super) const HEADING_ROOM: f32 = 34.0;
const NAME_ROOM: f32 = 36.0;
const PAGE_NUMBER_ROOM: f32 = 18.0;
const BETWEEN_MAZES: f32 = 22.0;
/// An outer wall is drawn on the edge of its maze, and this keeps it out of a printer's margin.
const WALL_ROOM: f32 = 2.0;
const SMALLEST_TEXT_BLOCK: f32 = 30.0 * MILLIMETRE;

/// The pages of the mazes, or those of the keys.
#[derive(Clone, Copy)]
pub(super) struct PageLayout {
    /// All that is within the margins of a left-hand page.
    block: PageArea,
    gutter: f32,
    /// The room above the mazes, and below them.
    head: f32,
    foot: f32,
    pub(super) qr_side: f32,
    pub(super) per_page: u32,
    columns: u32,
}

impl PageLayout {
    /// In the number of columns that makes `cells` largest, and the fewest among equals.
    pub(super) fn new(
        sheet: &Worksheet,
        cells: Tessellation,
        for_keys: bool,
    ) -> Result<Self, WriteError> {
        let (book, [width, height]) = (&sheet.book, sheet.paper.extent());
        let margin = book
            .margin
            .map_or(sheet.paper.margin(), |it| it.points() + WALL_ROOM);
        let gutter = book.gutter.map_or(0.0, Length::points);
        let size = [width - gutter, height].map(|side| side - 2.0 * margin);
        if size[0].min(size[1]) < SMALLEST_TEXT_BLOCK {
            refuse!("The margins and the gutter leave less than 30 mm of the page.");
        }
        let layout = Self {
            block: PageArea {
                corner: [margin; 2],
                size,
            },
            gutter,
            head: HEADING_ROOM + NAME_ROOM * f32::from(book.name_line && !for_keys),
            foot: PAGE_NUMBER_ROOM * f32::from(book.page_numbers),
            qr_side: qr::side(sheet) * f32::from(!for_keys),
            per_page: if for_keys {
                sheet.keys_per_page()
            } else {
                sheet.per_page
            },
            columns: 1,
        };
        let choices = (1..=layout.per_page)
            .rev()
            .map(|columns| Self { columns, ..layout });
        let best = choices.max_by(|a, b| a.cell(cells).total_cmp(&b.cell(cells)));
        Ok(best.unwrap_or(layout))
    }

    /// Whether the pages will be bound, and so have a left and a right.
    pub(super) fn is_bound(self) -> bool {
        self.gutter > 0.0
    }

    /// All that is within the margins of a page, counting from 0. The first is a right-hand page.
    pub(super) fn block(self, page: usize) -> PageArea {
        let mut block = self.block;
        block.corner[0] += self.gutter * f32::from(page.is_multiple_of(2));
        block
    }

    /// The area of one maze, with what is under it.
    pub(super) fn slot(self, page: usize, place: u32) -> PageArea {
        let PageArea { corner, size } = self.block(page);
        let share =
            |length: f32, parts: u32| (length + BETWEEN_MAZES) / parts as f32 - BETWEEN_MAZES;
        let rows = self.per_page.div_ceil(self.columns);
        let size = [
            share(size[0], self.columns),
            share(size[1] - self.head - self.foot, rows),
        ];
        let corner = [
            corner[0] + (place % self.columns) as f32 * (size[0] + BETWEEN_MAZES),
            corner[1] + self.head + (place / self.columns) as f32 * (size[1] + BETWEEN_MAZES),
        ];
        PageArea { corner, size }
    }

    /// The width and height that one maze has to itself.
    pub(super) fn room(self) -> Point {
        let [width, height] = self.slot(0, 0).size;
        [width, height - CAPTION_ROOM.max(self.qr_side)]
    }

    pub(super) fn cell(self, cells: Tessellation) -> f32 {
        fitting_cell(cells, self.room())
    }
}
