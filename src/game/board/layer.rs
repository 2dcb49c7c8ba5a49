//! What lies on the floor, a byte a cell, kept by chunk so that only changes are redrawn.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Board;
use crate::rules::play::{Spool, Strands};
use crate::rules::{Cell, MazeCode};

/// Cells along a chunk's side.
pub(super) const CHUNK: u32 = 32;
pub(super) const CHUNK_AREA: usize = (CHUNK * CHUNK) as usize;
/// One more than the largest board needs, for the walls along its far edges.
const CHUNKS_A_SIDE: u32 = MazeCode::MAX_GAME_SIDE / CHUNK + 1;

type Cells = [u8; CHUNK_AREA];

/// A sparse grid of bytes, large enough for any board.
pub(crate) struct Layer {
    chunks: Vec<Option<Box<Cells>>>,
    /// How often each chunk has changed.
    edits: Vec<u32>,
}

impl Default for Layer {
    fn default() -> Self {
        let count = (CHUNKS_A_SIDE * CHUNKS_A_SIDE) as usize;
        Self {
            chunks: vec![None; count],
            edits: vec![0; count],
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
    fn get(&self, cell: Cell) -> u8 {
        let (chunk, within) = locate(cell);
        self.chunks[chunk].as_ref().map_or(0, |cells| cells[within])
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        let (chunk, within) = locate(cell);
        self.chunks[chunk].get_or_insert_with(|| Box::new([0; CHUNK_AREA]))[within] = value;
        self.edits[chunk] = self.edits[chunk].wrapping_add(1);
    }

    pub(crate) fn clear(&mut self) {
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

/// 1 for each cell that a search has expanded.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ExploredLayer(Layer);

/// Everything that the board is drawn from.
#[derive(SystemParam)]
pub(super) struct Contents<'w> {
    pub board: Res<'w, Board>,
    thread: Res<'w, ThreadLayer>,
    stars: Res<'w, StarLayer>,
    explored: Res<'w, ExploredLayer>,
}

/// The layers of one chunk, in reading order.
pub(super) struct ChunkContents<'a> {
    pub thread: &'a Cells,
    pub stars: &'a Cells,
    pub explored: &'a Cells,
    pub is_bare: bool,
}

/// A state of one chunk. It differs from every earlier one as long as the board stays up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edition {
    pub chunk: UVec2,
    edits: u32,
}

impl Contents<'_> {
    pub(super) fn layers_changed(&self) -> bool {
        self.thread.is_changed() || self.stars.is_changed() || self.explored.is_changed()
    }

    pub(super) fn edition(&self, chunk: UVec2) -> Edition {
        let index = chunk_index(chunk);
        let edits = self.thread.edits[index]
            .wrapping_add(self.stars.edits[index])
            .wrapping_add(self.explored.edits[index]);
        Edition { chunk, edits }
    }

    pub(super) fn chunk(&self, chunk: UVec2) -> ChunkContents<'_> {
        let layers: [&Layer; 3] = [&self.thread, &self.stars, &self.explored];
        let found = layers.map(|layer| layer.chunks[chunk_index(chunk)].as_deref());
        let [thread, stars, explored] = found.map(|cells| cells.unwrap_or(&[0; CHUNK_AREA]));
        ChunkContents {
            thread,
            stars,
            explored,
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

/// Every chunk of a range whose `max` is excluded.
pub(super) fn chunks_in(range: URect) -> impl Iterator<Item = UVec2> {
    (range.min.y..range.max.y)
        .flat_map(move |y| (range.min.x..range.max.x).map(move |x| UVec2::new(x, y)))
}
