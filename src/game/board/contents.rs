//! The board and its layers, as the tiles and the images read them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layer::{CHUNK_AREA, Cells, Layer, chunk_index};
use super::sprouting::Sprouting;
use super::{Board, FogLayer, StarLayer, ThreadLayer, TintLayer, WallLayer};

/// Everything that the board is drawn from.
#[derive(SystemParam)]
pub(super) struct Contents<'w, 's> {
    pub board: Single<'w, 's, Ref<'static, Board>>,
    pub wall_layer: Res<'w, WallLayer>,
    pub thread: Res<'w, ThreadLayer>,
    pub stars: Res<'w, StarLayer>,
    pub tints: Res<'w, TintLayer>,
    pub fog: Res<'w, FogLayer>,
    pub sprouting: Res<'w, Sprouting>,
}

/// The layers of one chunk, in reading order.
pub(super) struct ChunkContents<'a> {
    pub thread: &'a Cells,
    pub stars: &'a Cells,
    pub tints: &'a Cells,
    pub fog: &'a Cells,
    pub is_bare: bool,
}

/// It differs from every earlier version of its chunk on the same board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ChunkVersion {
    pub chunk: UVec2,
    pub edits: u32,
}

impl Contents<'_, '_> {
    fn layers(&self) -> [&Layer; 5] {
        [
            &self.thread.first,
            &self.stars,
            &self.tints,
            &self.fog,
            &self.wall_layer,
        ]
    }

    pub(super) fn layers_changed(&self) -> bool {
        self.thread.is_changed()
            || self.stars.is_changed()
            || self.tints.is_changed()
            || self.fog.is_changed()
            || self.wall_layer.is_changed()
            || self.sprouting.is_changed()
    }

    /// Looks up the versions of chunks. The minimap asks for thousands in a frame.
    pub(super) fn versions(&self) -> impl Fn(UVec2) -> ChunkVersion {
        let [thread, stars, tints, fog, wall_layer] = self.layers().map(|layer| &layer.edits[..]);
        let sprouted = self.sprouting.edits;
        move |chunk| {
            let at = chunk_index(chunk);
            let marks = thread[at].wrapping_add(stars[at]).wrapping_add(tints[at]);
            ChunkVersion {
                chunk,
                edits: marks
                    .wrapping_add(fog[at])
                    .wrapping_add(wall_layer[at])
                    .wrapping_add(sprouted),
            }
        }
    }

    pub(super) fn chunk(&self, chunk: UVec2) -> ChunkContents<'_> {
        let found = self
            .layers()
            .map(|layer| layer.chunks[chunk_index(chunk)].as_deref());
        let [thread, stars, tints, fog, _] = found.map(|cells| cells.unwrap_or(&[0; CHUNK_AREA]));
        ChunkContents {
            thread,
            stars,
            tints,
            fog,
            is_bare: found.iter().all(Option::is_none),
        }
    }
}
