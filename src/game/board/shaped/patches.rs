//! A picture of a shaped board in square patches, each painted again only when it would differ.

use bevy::platform::collections::HashMap;
use tiny_skia::Pixmap;

use super::far;
use super::near::{PatchPainter, Stamp};
use super::scene::{CellLook, ShapedScene};
use crate::game::board::layer::CHUNK;
use crate::game::board::tile_art::TileStyle;
use crate::game::prelude::*;

/// With fewer pixels a cell there is no room for hedges and marks.
const NEAR_FROM: f32 = 10.0;
/// In cells. Nothing of a cell reaches farther from its middle.
const REACH: f32 = 1.3;

#[derive(Default)]
pub(super) struct Patches {
    /// Pixels a cell, and along a patch's side.
    pub scale: f32,
    pub side: u32,
    painted: HashMap<IVec2, Patch>,
    stamps: HashMap<Stamp, Option<Pixmap>>,
}

struct Patch {
    /// The chunks of the layers that it shows, and the sum of their edits when it was checked.
    chunks: Vec<UVec2>,
    edits: Option<u32>,
    /// From near by, what it was painted from. A chunk is much larger than a patch then.
    looks: Option<Vec<CellLook>>,
    /// The picture without the thread and the stars, which are all that a move changes.
    ground: Option<Pixmap>,
}

impl Patches {
    pub(super) fn new(scale: f32, side: u32) -> Self {
        Self {
            scale,
            side,
            ..default()
        }
    }

    /// The places of the patches that cover an area, which is given in cells.
    pub(super) fn covering(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let [min, max] =
            [area.min, area.max].map(|it| (it * self.scale / self.side as f32).floor().as_ivec2());
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
    }

    pub(super) fn forget(&mut self, place: IVec2) {
        self.painted.remove(&place);
    }

    /// For a new board that is laid out as the last one was.
    pub(super) fn check_all(&mut self) {
        self.painted
            .values_mut()
            .for_each(|patch| patch.edits = None);
    }

    /// The pixels of a patch, unless they would be the ones that were last given.
    pub(super) fn repaint(&mut self, place: IVec2, scene: ShapedScene) -> Option<Vec<u8>> {
        let (board, scale, side) = (&scene.contents.board, self.scale, self.side);
        let corner = place.as_vec2() * side as f32;
        let area =
            Rect::from_corners(corner / scale, (corner + side as f32) / scale).inflate(REACH);
        let patch = self.painted.entry(place).or_insert_with(|| {
            let kept = |(copy, cell)| board.in_copy(copy, cell);
            // A sample every few cells meets every chunk, but for a sliver at the edge.
            let step = (1.0 / scale).max(4.0);
            let samples = (area.width() / step) as u32 + 2;
            let sample = |nth| area.min + UVec2::new(nth % samples, nth / samples).as_vec2() * step;
            let cells: Vec<_> = if scale < 1.0 {
                (0..samples * samples)
                    .filter_map(|nth| board.cell_at(sample(nth)))
                    .map(|it| kept((it.0, it.1)))
                    .collect()
            } else {
                board.cells_in(area).map(kept).collect()
            };
            let mut chunks: Vec<_> = cells
                .iter()
                .map(|cell| [cell.x, cell.y].map(|it| it / CHUNK))
                .collect();
            chunks.dedup();
            chunks.sort_unstable();
            chunks.dedup();
            let chunks = chunks.into_iter().map(UVec2::from).collect();
            Patch {
                chunks,
                edits: None,
                looks: None,
                ground: None,
            }
        });
        let versions = patch.chunks.iter().copied().map(scene.contents.versions());
        let edits = versions.fold(0_u32, |sum, version| sum.wrapping_add(version.edits));
        if patch.edits.replace(edits) == Some(edits) {
            return None;
        }
        if scale < NEAR_FROM {
            return Some(far::paint(scene, (corner, side), scale, &patch.chunks));
        }
        let cells = board
            .cells_in(area)
            .filter(|&(copy, cell)| area.contains(board.centre(copy, cell)));
        let looks: Vec<_> = cells
            .filter_map(|(copy, cell)| scene.look(copy, cell))
            .collect();
        if patch.looks.as_ref() == Some(&looks) {
            return None;
        }
        let style = TileStyle {
            theme: scene.theme,
            side: scale as u32,
            purpose: board.purpose,
            dark: board.dark,
        };
        let has_same_ground = |old: &Vec<CellLook>| {
            old.iter()
                .map(CellLook::ground)
                .eq(looks.iter().map(CellLook::ground))
        };
        let ground = patch
            .ground
            .clone()
            .filter(|_| patch.looks.as_ref().is_some_and(has_same_ground));
        let is_blank = ground.is_none();
        let (pixmap, stamps) = (
            ground.or_else(|| Pixmap::new(side, side))?,
            &mut self.stamps,
        );
        let mut painter = PatchPainter {
            scene,
            style,
            scale,
            corner,
            pixmap,
            stamps,
        };
        if is_blank {
            painter.paint_ground(&looks);
            patch.ground = Some(painter.pixmap.clone());
        }
        Some(painter.finish(patch.looks.insert(looks)))
    }
}
