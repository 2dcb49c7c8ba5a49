//! A grid as the bytes of its arrays, for passing between a browser's page and its worker.

use std::num::NonZeroU8;

use super::{Grid, GridLayout};
use crate::rules::{Lattice, Size};

impl Grid {
    pub(crate) fn write_raw(&self, out: &mut Vec<u8>) {
        out.extend([self.lattice as u8, self.is_shaped.into()]);
        out.extend_from_slice(&self.slots);
        out.extend(self.costs.iter().map(|cost| cost.get()));
    }

    /// The bytes must come from [`Self::write_raw`]: the walls are not checked.
    pub(crate) fn from_raw(size: Size, bytes: &[u8]) -> Option<Self> {
        let layout = GridLayout { size };
        let (&[lattice, is_shaped], bytes) = bytes.split_first_chunk()?;
        let (slots, costs) = bytes.split_at_checked(layout.slots())?;
        let cost = |&byte| NonZeroU8::new(byte).unwrap_or(NonZeroU8::MIN);
        Some(Self {
            layout,
            lattice: *Lattice::ALL.get(usize::from(lattice))?,
            is_shaped: is_shaped != 0,
            slots: slots.to_vec(),
            costs: costs.iter().map(cost).collect(),
        })
    }
}
