//! Which cells are already connected.

use std::hint::select_unpredictable;

/// Disjoint sets of numbers, as each one's parent. A parent is never the higher, so the root of a
/// set is its lowest member.
#[derive(Default)]
pub(in crate::rules::maze) struct DisjointSets(pub(in crate::rules::maze) Vec<u32>);

impl DisjointSets {
    /// Moves each member up its tree, most of them to the root, and shortens the paths behind it.
    /// The number of steps is fixed so that there is no branch to mispredict.
    pub(in crate::rules::maze) fn climb(&mut self, members: &mut [u32]) {
        let parents = &mut self.0[..];
        for _ in 0..2 {
            for member in &mut *members {
                let grandparent = parents[parents[*member as usize] as usize];
                parents[*member as usize] = grandparent;
                *member = grandparent;
            }
        }
    }

    /// Unites the sets of two members. If they were separate, it returns the higher of their
    /// roots, and a member of the other set that is lower still.
    ///
    /// This is Rem's algorithm: it climbs from both at once, and flattens the trees on the way.
    #[inline]
    pub(in crate::rules::maze) fn merge(&mut self, [mut a, mut b]: [u32; 2]) -> Option<[u32; 2]> {
        let parents = &mut self.0[..];
        loop {
            let (above_a, above_b) = (parents[a as usize], parents[b as usize]);
            if above_a == above_b {
                return None;
            }
            let (child, other) = select_unpredictable(above_a > above_b, (a, b), (b, a));
            let (higher, lower) = (above_a.max(above_b), above_a.min(above_b));
            parents[child as usize] = lower;
            if higher == child {
                return Some([higher, lower]);
            }
            (a, b) = (higher, other);
        }
    }
}
