//! Tools that the resumable generators and searches share.

/// The work left in one slice. A unit is about one cell's worth.
#[derive(Clone, Copy)]
pub(super) struct Budget(pub(super) usize);

impl Budget {
    /// Pays for a piece of work, or says that the slice is over.
    ///
    /// The last piece may overdraw, so that any budget above 0 makes headway.
    #[inline]
    pub(super) fn spend(&mut self, units: usize) -> bool {
        let granted = self.0 > 0;
        self.0 = self.0.saturating_sub(units);
        granted
    }

    /// Pays for setting this many bytes to one value, which is far cheaper than carving them.
    pub(super) fn spend_on_filling(&mut self, bytes: usize) -> bool {
        self.spend(bytes.div_ceil(16))
    }

    #[inline]
    pub(super) const fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// Pushes `value` if `wanted`, without a branch.
///
/// In a maze such conditions are coin tosses, and a mispredicted branch costs more than a cell.
#[inline]
pub(super) fn push_if<T: Copy>(items: &mut Vec<T>, value: T, wanted: bool) {
    let len = items.len();
    items.push(value);
    items.truncate(len + usize::from(wanted));
}

/// `part` as a share of `whole`, from 0 to 1.
pub(super) fn share(part: usize, whole: usize) -> f32 {
    (part as f32 / whole.max(1) as f32).min(1.0)
}
