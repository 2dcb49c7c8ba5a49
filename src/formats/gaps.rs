//! Which ends of a printed maze get a gap in the outer wall.

use crate::rules::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GapRule {
    /// A goal gets none where a pencil would go to it round the outside.
    Apart,
    /// As in the SVG files of the first release, which are still read.
    AtEveryEnd,
}

impl GapRule {
    /// Whether a goal may have a gap at `exit`, in a maze of this extent with one at `entrance`.
    pub(super) fn allows(self, entrance: Point, exit: Point, extent: Point) -> bool {
        let squared = |[x, y]: Point| x * x + y * y;
        let between = [0, 1].map(|axis| exit[axis] - entrance[axis]);
        let is_at_edge =
            |axis: usize| entrance[axis] < 0.01 || entrance[axis] > extent[axis] - 0.01;
        let is_one_wall = (0..2).any(|axis| is_at_edge(axis) && between[axis].abs() < 0.01);
        // At least half the diagonal.
        self == Self::AtEveryEnd || (!is_one_wall && 4.0 * squared(between) >= squared(extent))
    }
}
