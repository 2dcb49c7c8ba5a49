//! What lies on the floor, a byte a cell, kept by chunk so that only changes are redrawn.

use crate::game::prelude::*;
use crate::rules::play::Strands;

/// Cells along a chunk's side.
pub(super) const CHUNK: u32 = 32;
pub(super) const CHUNK_AREA: usize = (CHUNK * CHUNK) as usize;
/// Enough for two of the largest maze, and the walls along their far edges.
const CHUNKS_DOWN: u32 = 2 * MazeCode::MAX_GAME_SIDE / CHUNK + 1;
/// The outer ring of the largest round maze is longer still.
const CHUNKS_ACROSS: u32 = 3 * MazeCode::MAX_GAME_SIDE / CHUNK + 1;
/// The four cells around a corner, as offsets from the one whose top left it is.
pub(super) const AROUND_CORNER: [(i32, i32); 4] = [(0, 0), (-1, 0), (0, -1), (-1, -1)];

pub(super) type Cells = [u8; CHUNK_AREA];

/// A sparse grid of bytes, large enough for any board.
pub(crate) struct Layer {
    pub(super) chunks: Vec<Option<Box<Cells>>>,
    /// How often each chunk has changed.
    pub(super) edits: Vec<u32>,
    /// The chunks that exist, so that clearing need not look at them all.
    used: Vec<usize>,
}

impl Default for Layer {
    fn default() -> Self {
        let count = (CHUNKS_ACROSS * CHUNKS_DOWN) as usize;
        Self {
            chunks: vec![None; count],
            edits: vec![0; count],
            used: Vec::new(),
        }
    }
}

pub(super) fn chunk_index(chunk: UVec2) -> usize {
    (chunk.y * CHUNKS_ACROSS + chunk.x) as usize
}

fn locate(cell: Cell) -> (usize, usize) {
    let within = cell.y % CHUNK * CHUNK + cell.x % CHUNK;
    (
        chunk_index(UVec2::new(cell.x, cell.y) / CHUNK),
        within as usize,
    )
}

impl Layer {
    pub(crate) fn get(&self, cell: Cell) -> u8 {
        let (chunk, within) = locate(cell);
        self.chunks[chunk].as_ref().map_or(0, |cells| cells[within])
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        let (chunk, within) = locate(cell);
        let cells = self.chunks[chunk].get_or_insert_with(|| {
            self.used.push(chunk);
            Box::new([0; CHUNK_AREA])
        });
        cells[within] = value;
        self.edits[chunk] = self.edits[chunk].wrapping_add(1);
    }

    pub(crate) fn clear(&mut self) {
        for chunk in self.used.drain(..) {
            self.chunks[chunk] = None;
            self.edits[chunk] = self.edits[chunk].wrapping_add(1);
        }
    }
}

/// The [`Strands`] of each cell.
#[derive(Resource, Default)]
pub(crate) struct ThreadLayer {
    /// Of the first four sides, as [`strands_of`] reads them. Every edit is counted here.
    pub(super) first: Layer,
    /// The same for the sides that a square does not have.
    further: Layer,
}

/// Four sides that are live, and above them four that are abandoned.
pub(super) const fn strands_of(byte: u8) -> Strands {
    Strands {
        live: byte & 0xF,
        abandoned: byte >> 4,
    }
}

impl ThreadLayer {
    pub(super) fn get(&self, cell: Cell) -> Strands {
        let [first, further] = [&self.first, &self.further].map(|it| strands_of(it.get(cell)));
        Strands {
            live: first.live | further.live << 4,
            abandoned: first.abandoned | further.abandoned << 4,
        }
    }

    pub(super) fn set(&mut self, cell: Cell, Strands { live, abandoned }: Strands) {
        self.first.set(cell, (live & 0xF) | abandoned << 4);
        let further = live >> 4 | (abandoned & 0xF0);
        if further != self.further.get(cell) {
            self.further.set(cell, further);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.first.clear();
        self.further.clear();
    }
}

/// The [`Star`] of each cell.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct StarLayer(Layer);

#[derive(Clone, Copy)]
pub(crate) enum Star {
    None,
    Small,
    Large,
    /// On a later leg of the route.
    Faint,
}

impl Star {
    pub(super) const SHOWN: [Self; 3] = [Self::Small, Self::Large, Self::Faint];
}

/// The [`Tint`](super::Tint) of each cell, or 0.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct TintLayer(Layer);

/// For each corner, which of the cells [`AROUND_CORNER`] the lantern has reached.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct FogLayer(Layer);

impl FogLayer {
    pub(crate) fn is_clear(&self, cell: Cell) -> bool {
        self.get(cell) & 1 == 1
    }

    pub(crate) fn reveal(&mut self, cell: Cell) {
        if self.is_clear(cell) {
            return;
        }
        for (bit, (dx, dy)) in AROUND_CORNER.into_iter().enumerate() {
            let corner = Cell::new(cell.x + dx.unsigned_abs(), cell.y + dy.unsigned_abs());
            let clear = self.get(corner) | 1 << bit;
            self.set(corner, clear);
        }
    }
}

/// The open sides of each cell of a growing maze.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct WallLayer(Layer);

impl WallLayer {
    pub(crate) fn set_exits(&mut self, cell: Cell, exits: u8) {
        self.set(cell, exits);
        // Its walls reach the next corners, which may be in other chunks.
        for corner in [Cell::new(cell.x + 1, cell.y), Cell::new(cell.x, cell.y + 1)] {
            let same = self.get(corner);
            self.set(corner, same);
        }
    }
}

/// The cell at `index` in the reading order of `chunk`.
pub(super) fn cell_in(chunk: UVec2, index: usize) -> Cell {
    let index = index as u32;
    Cell::new(
        chunk.x * CHUNK + index % CHUNK,
        chunk.y * CHUNK + index / CHUNK,
    )
}

/// Every point of a range whose `max` is excluded.
pub(super) fn points_in(range: URect) -> impl Iterator<Item = UVec2> {
    (range.min.y..range.max.y)
        .flat_map(move |y| (range.min.x..range.max.x).map(move |x| UVec2::new(x, y)))
}

/// The set of the cells [`AROUND_CORNER`] that pass a test. They may be off the board.
pub(super) fn cells_around(corner: Cell, test: impl Fn(Cell) -> bool) -> u8 {
    let cell = |(dx, dy)| {
        Cell::new(
            corner.x.wrapping_add_signed(dx),
            corner.y.wrapping_add_signed(dy),
        )
    };
    (0..4)
        .map(|bit| u8::from(test(cell(AROUND_CORNER[bit]))) << bit)
        .sum()
}
