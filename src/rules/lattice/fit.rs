//! Redraws a mask, such as the pixels of a word or a picture, on the cells of a maze.

use super::{Mask, Tessellation};
use crate::language::tr;

/// A part with fewer cells is a speck.
const SMALLEST_ISLAND: usize = 3;
/// From a cell's middle to the points at which it is looked at.
const SAMPLES: [f32; 3] = [-0.3, 0.0, 0.3];

/// What it took to make one region of a mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repairs {
    pub(crate) bridges: usize,
    pub(crate) dropped_specks: usize,
}

impl Repairs {
    /// A sentence for each kind that was needed.
    pub(crate) fn notes(self) -> Vec<String> {
        let joined = (self.bridges > 0).then(|| {
            tr!(
                "The shape is in {count} parts, which bridges now join.",
                count = self.bridges + 1
            )
        });
        let dropped = match self.dropped_specks {
            0 => None,
            1 => Some(tr!(
                "A speck of under {least} cells is left out.",
                least = SMALLEST_ISLAND
            )),
            specks => Some(tr!(
                "{specks} specks of under {least} cells are left out.",
                least = SMALLEST_ISLAND,
                specks
            )),
        };
        joined.into_iter().chain(dropped).collect()
    }
}

impl Mask {
    /// The same shape as one region, as large as `room` allows and with no more cells than it
    /// needs. `None` if it is too thin to hold a maze at that size.
    pub(crate) fn fitted_to(&self, room: Tessellation) -> Option<(Self, Repairs)> {
        let mut mask = if self.tessellation() == room {
            self.clone()
        } else {
            self.sampled(room)?
        };
        let sampled = mask.count();
        let dropped_specks = mask.drop_smaller_than(SMALLEST_ISLAND);
        let kept = mask.count();
        if kept < Self::MIN_CELLS.max(sampled / 2) || 8 * mask.forks() < kept {
            return None;
        }
        let bridges = mask.join();
        Some((
            mask,
            Repairs {
                bridges,
                dropped_specks,
            },
        ))
    }

    /// `None` if most of the shape falls between the cells.
    fn sampled(&self, room: Tessellation) -> Option<Self> {
        let (source, extent) = (self.tessellation(), self.tessellation().extent());
        let scale = (room.extent()[0] / extent[0]).min(room.extent()[1] / extent[1]);
        let target = Tessellation::within(room.lattice, extent.map(|side| side * scale));
        let margin = [0, 1].map(|axis| (target.extent()[axis] - extent[axis] * scale) / 2.0);
        let mask = Self::new(target, |cell| {
            let [x, y] = target.centre(cell);
            let points = SAMPLES
                .iter()
                .flat_map(|dx| SAMPLES.map(|dy| [x + dx, y + dy]));
            let under = points.filter_map(|[x, y]| {
                source.cell_at([(x - margin[0]) / scale, (y - margin[1]) / scale])
            });
            2 * under.filter(|&cell| self.has(cell)).count() > SAMPLES.len().pow(2)
        });
        let cell_area = |it: Tessellation| it.extent()[0] * it.extent()[1] / it.cell_count() as f32;
        let due = self.count() as f32 * cell_area(source) * scale * scale / cell_area(target);
        (2.0 * mask.count() as f32 > due).then_some(mask)
    }
}
