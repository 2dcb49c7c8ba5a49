//! What lies on the floor, a byte a cell, kept by chunk so that only changes are redrawn.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Board;
use crate::game::ui::theme::{Role, Theme};
use crate::rules::play::{Spool, Strands};
use crate::rules::{Cell, MazeCode};

/// Cells along a chunk's side.
pub(super) const CHUNK: u32 = 32;
pub(super) const CHUNK_AREA: usize = (CHUNK * CHUNK) as usize;
/// Enough for two of the largest maze, and the walls along their far edges.
const CHUNKS_A_SIDE: u32 = 2 * MazeCode::MAX_GAME_SIDE / CHUNK + 1;
/// The four cells around a corner, as offsets from the one whose top left it is.
pub(super) const AROUND_CORNER: [(i32, i32); 4] = [(0, 0), (-1, 0), (0, -1), (-1, -1)];

type Cells = [u8; CHUNK_AREA];

/// A sparse grid of bytes, large enough for any board.
pub(crate) struct Layer {
    chunks: Vec<Option<Box<Cells>>>,
    /// How often each chunk has changed.
    edits: Vec<u32>,
    is_used: bool,
}

impl Default for Layer {
    fn default() -> Self {
        let count = (CHUNKS_A_SIDE * CHUNKS_A_SIDE) as usize;
        Self {
            chunks: vec![None; count],
            edits: vec![0; count],
            is_used: false,
        }
    }
}

fn chunk_index(chunk: UVec2) -> usize {
    (chunk.y * CHUNKS_A_SIDE + chunk.x) as usize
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
        self.chunks[chunk].get_or_insert_with(|| Box::new([0; CHUNK_AREA]))[within] = value;
        self.edits[chunk] = self.edits[chunk].wrapping_add(1);
        self.is_used = true;
    }

    pub(crate) fn clear(&mut self) {
        if !std::mem::take(&mut self.is_used) {
            return;
        }
        for (chunk, edits) in self.chunks.iter_mut().zip(&mut self.edits) {
            *edits = edits.wrapping_add(chunk.take().is_some().into());
        }
    }
}

/// The [`Strands`] of each cell.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ThreadLayer(Layer);

impl Spool for ThreadLayer {
    fn strands(&self, cell: Cell) -> Strands {
        Strands(self.get(cell))
    }

    fn set_strands(&mut self, cell: Cell, strands: Strands) {
        self.set(cell, strands.0);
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
}

/// The [`Wash`] of each cell, or 0.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct WashLayer(Layer);

/// What an algorithm has made of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wash {
    /// Not yet part of a growing maze.
    Outside,
    /// In the chamber or the row being worked on.
    Band,
    Explored,
    Closed,
    Open,
    /// On a stack or a random walk.
    Path,
    Set(u32),
}

impl Wash {
    const PLAIN: [Self; 6] = [
        Self::Outside,
        Self::Band,
        Self::Explored,
        Self::Closed,
        Self::Open,
        Self::Path,
    ];
    const HUES: u32 = 9;
    /// One more than the largest [`Self::byte`].
    pub(super) const COUNT: u8 = 1 + Self::PLAIN.len() as u8 + Self::HUES as u8;

    /// All that look different, in the order of their bytes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::PLAIN
            .into_iter()
            .chain((0..Self::HUES).map(Self::Set))
    }

    pub(crate) const fn byte(self) -> u8 {
        match self {
            Self::Outside => 1,
            Self::Band => 2,
            Self::Explored => 3,
            Self::Closed => 4,
            Self::Open => 5,
            Self::Path => 6,
            Self::Set(set) => 7 + (set % Self::HUES) as u8,
        }
    }

    pub(super) fn colour(self, theme: Theme) -> Srgba {
        let tint = |colour: Srgba, share| theme.colour(Role::Floor).mix(&colour, share);
        match self {
            Self::Outside => theme.colour(Role::WallShadow),
            Self::Band => tint(theme.colour(Role::Star), 0.22),
            Self::Explored => theme.colour(Role::Explored),
            Self::Closed => theme.colour(Role::Closed),
            Self::Open => theme.colour(Role::Open),
            Self::Path => theme.colour(Role::Thread),
            Self::Set(set) => tint(
                Hsla::hsl((set * 4 % Self::HUES * 40) as f32, 0.7, 0.5).into(),
                0.42,
            ),
        }
    }
}

/// For each corner, which of the cells [`AROUND_CORNER`] the lantern has reached.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct FogLayer(Layer);

impl FogLayer {
    pub(crate) fn reveal(&mut self, cell: Cell) {
        if self.get(cell) & 1 == 1 {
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

/// Everything that the board is drawn from.
#[derive(SystemParam)]
pub(super) struct Contents<'w> {
    pub board: Res<'w, Board>,
    pub grown: Res<'w, WallLayer>,
    thread: Res<'w, ThreadLayer>,
    stars: Res<'w, StarLayer>,
    wash: Res<'w, WashLayer>,
    fog: Res<'w, FogLayer>,
}

/// The layers of one chunk, in reading order.
pub(super) struct ChunkContents<'a> {
    pub thread: &'a Cells,
    pub stars: &'a Cells,
    pub wash: &'a Cells,
    pub fog: &'a Cells,
    pub is_bare: bool,
}

/// A state of one chunk. It differs from every earlier one as long as the board stays up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edition {
    pub chunk: UVec2,
    edits: u32,
}

impl Contents<'_> {
    fn layers(&self) -> [&Layer; 5] {
        [
            &self.thread,
            &self.stars,
            &self.wash,
            &self.fog,
            &self.grown,
        ]
    }

    pub(super) fn layers_changed(&self) -> bool {
        self.thread.is_changed()
            || self.stars.is_changed()
            || self.wash.is_changed()
            || self.fog.is_changed()
            || self.grown.is_changed()
    }

    /// Tells the editions of chunks. The minimap asks for thousands in a frame.
    pub(super) fn editions(&self) -> impl Fn(UVec2) -> Edition {
        let [thread, stars, wash, fog, grown] = self.layers().map(|layer| &layer.edits[..]);
        move |chunk| {
            let at = chunk_index(chunk);
            let marks = thread[at].wrapping_add(stars[at]).wrapping_add(wash[at]);
            Edition {
                chunk,
                edits: marks.wrapping_add(fog[at]).wrapping_add(grown[at]),
            }
        }
    }

    pub(super) fn chunk(&self, chunk: UVec2) -> ChunkContents<'_> {
        let found = self
            .layers()
            .map(|layer| layer.chunks[chunk_index(chunk)].as_deref());
        let [thread, stars, wash, fog, _] = found.map(|cells| cells.unwrap_or(&[0; CHUNK_AREA]));
        ChunkContents {
            thread,
            stars,
            wash,
            fog,
            is_bare: found.iter().all(Option::is_none),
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
