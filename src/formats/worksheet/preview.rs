//! One page of a worksheet as pixels, for the game to show.

use tiny_skia::Pixmap;

use super::book::Book;
use super::pages::BookPages;
use crate::formats::page_pixels::paint_page;
use crate::formats::write_error::WriteError;

impl Book<'_> {
    /// The page with this number, or the last, within a box of pixels, and how many pages there are.
    pub(crate) fn preview(
        &self,
        number: usize,
        room: [u32; 2],
    ) -> Result<(Pixmap, usize), WriteError> {
        let pages = BookPages::new(self, self.sheet.book.parts)?;
        let page = pages.draw(number.min(pages.contents.len() - 1))?;
        let extent = self.sheet.paper.extent();
        let scale = (room[0] as f32 / extent[0]).min(room[1] as f32 / extent[1]);
        let pixmap = paint_page(&page, &pages.typesetter, self.drawing.style, extent, scale);
        Ok((pixmap, pages.contents.len()))
    }
}
