//! Finds the part of a picture that holds the maze, inside any margin or frame.

use super::pixels::PixelClasses;
use crate::formats::bitmap::{self, Bitmap};
use crate::rules::{Cell, Direction, Size};

/// A window's edge, its title bar, the viewer's ground and a line round the picture.
const MAX_FRAMES: usize = 4;
/// In pixels. The strokes of letters are shorter.
const SHORTEST_FRAME: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Crop<'a> {
    walls: &'a Bitmap,
    pub(super) corner: Cell,
    pub(super) size: Size,
}

impl<'a> Crop<'a> {
    pub(super) fn whole(walls: &'a Bitmap) -> Self {
        Self {
            walls,
            corner: Cell::default(),
            size: walls.size,
        }
    }

    #[inline]
    pub(super) fn is_dark(&self, x: u32, y: u32) -> bool {
        self.walls
            .get(Cell::new(self.corner.x + x, self.corner.y + y))
    }

    /// Where a pixel of the picture is in this part of it.
    pub(super) fn place_of(&self, pixel: Cell) -> Option<Cell> {
        let place = Cell::new(
            pixel.x.checked_sub(self.corner.x)?,
            pixel.y.checked_sub(self.corner.y)?,
        );
        self.size.contains(place).then_some(place)
    }

    /// Whether each pixel is dark, on the line that is `depth` in from a side.
    fn line(self, side: Direction, depth: u32) -> Vec<bool> {
        let Size { width, height } = self.size;
        let row = |y| (0..width).map(|x| self.is_dark(x, y)).collect();
        let column = |x| (0..height).map(|y| self.is_dark(x, y)).collect();
        match side {
            Direction::Up if depth < height => row(depth),
            Direction::Down if depth < height => row(height - 1 - depth),
            Direction::Left if depth < width => column(depth),
            Direction::Right if depth < width => column(width - 1 - depth),
            _ => Vec::new(),
        }
    }

    /// Whether the line that is `depth` in from a side is an outer wall, with a gap or two.
    pub(super) fn is_wall(self, side: Direction, depth: u32) -> bool {
        let line = self.line(side, depth);
        line.iter().filter(|&&dark| dark).count() * 5 > line.len() * 3
    }

    /// The inside of the outer wall, if there is one. Lettering and arrows outside it are dropped.
    pub(super) fn without_margin(walls: &'a Bitmap) -> Option<Self> {
        let [mut columns, mut rows] =
            [walls.size.width, walls.size.height].map(|it| vec![0; it as usize]);
        for Cell { x, y } in walls.ones() {
            columns[x as usize] += 1;
            rows[y as usize] += 1;
        }
        let is_clear = |counts: &[u32]| counts[0] == 0 || counts[counts.len() - 1] == 0;
        let walled = |percent: u32| {
            let span = |counts: &[u32]| {
                let most = counts.iter().copied().max()?;
                let is_long = |count: &u32| *count > 0 && count * 100 >= most * percent;
                let first = counts.iter().position(is_long)? as u32;
                Some((first, counts.iter().rposition(is_long)? as u32 + 1 - first))
            };
            let ((x, width), (y, height)) = span(&columns).zip(span(&rows))?;
            let crop = Self {
                walls,
                corner: Cell::new(x, y),
                size: Size::new(width, height),
            };
            let edge = bitmap::edge(crop.size);
            let dark = edge.iter().filter(|it| crop.is_dark(it.x, it.y)).count();
            (width.min(height) > 2 && dark * 3 >= edge.len() * 2).then_some(crop)
        };
        if !is_clear(&columns) && !is_clear(&rows) {
            return None;
        }
        let crop = walled(45).or_else(|| walled(0))?;
        Some(Direction::ALL.into_iter().fold(crop, Self::with_open_side))
    }

    /// Where a side's wall is missing, the last long line is an inner one, and more walls follow.
    fn with_open_side(self, side: Direction) -> Self {
        let has_wall_beside = |crop: &Self| {
            let line = crop.line(side, 0);
            line[0] || line[line.len() - 1]
        };
        let grown =
            std::iter::successors(Some(self), |crop| crop.grown(side).filter(has_wall_beside));
        // Past the blurred corners of thick lines.
        let across = if matches!(side, Direction::Up | Direction::Down) {
            Direction::Left
        } else {
            Direction::Up
        };
        let mut beyond = grown
            .skip(if self.is_wall(across, 1) { 3 } else { 1 })
            .peekable();
        let walls_on = |crop: &Self| {
            crop.line(side, 0)
                .split(|dark| !dark)
                .filter(|run| !run.is_empty())
                .count()
        };
        if beyond.peek().is_some_and(|crop| walls_on(crop) > 1) {
            beyond.last().unwrap_or(self)
        } else {
            self
        }
    }

    /// One pixel larger on a side, if the picture goes on there.
    fn grown(mut self, side: Direction) -> Option<Self> {
        let whole = self.walls.size;
        let last = Cell::new(
            self.corner.x + self.size.width - 1,
            self.corner.y + self.size.height - 1,
        );
        match side {
            Direction::Up | Direction::Left => self.corner = whole.neighbour(self.corner, side)?,
            _ => _ = whole.neighbour(last, side)?,
        }
        match side {
            Direction::Up | Direction::Down => self.size.height += 1,
            _ => self.size.width += 1,
        }
        Some(self)
    }

    /// What is left each time that the outermost dark shape is taken away, if it was only a frame.
    pub(super) fn inside_frames(pixels: &'a PixelClasses) -> impl Iterator<Item = Self> {
        let (walls, size) = (&pixels.walls, pixels.walls.size);
        let is_off_shade = |cell| pixels.off_shade.as_ref().is_some_and(|it| it.get(cell));
        let mut removed = Bitmap::new(size);
        let peel = move |_| {
            let is_left = |cell| size.contains(cell) && walls.get(cell) && !removed.get(cell);
            let begins_line =
                |&Cell { x, y }: &Cell| (x..x + SHORTEST_FRAME).all(|x| is_left(Cell::new(x, y)));
            let first = walls.ones().find(begins_line)?;
            let is_alike =
                |&cell: &Cell| walls.get(cell) && is_off_shade(cell) == is_off_shade(first);
            removed.flood(first, |cell| {
                bitmap::neighbours(size, cell).filter(is_alike)
            });
            let rest = walls.without(&removed);
            let Crop { corner, size, .. } = Crop::without_margin(&rest)?;
            let crop = Self {
                walls,
                corner,
                size,
            };
            // A frame's shade may also be that of the walls' blurred edges.
            let is_of_maze = |cell| !is_off_shade(cell) && crop.place_of(cell).is_some();
            (!removed.ones().any(is_of_maze)).then_some(crop)
        };
        (0..MAX_FRAMES).filter_map(peel)
    }
}
