//! The steps of a generator, and the states of its cells.

use crate::rules::Cell;

/// What a step does. `cell` and `other` are the fields of its [`GrowthMoment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GrowthEvent {
    /// All, as step 0: every wall stands. For Kruskal each cell is a set, and for division there
    /// is one chamber with no inner wall.
    Blank,
    /// Prim, backtracker, Wilson, hunt-and-kill: `cell` is the first of the maze.
    Began,
    /// Prim: the frontier cell `cell` is drawn at random. Kruskal: the wall between `cell` and
    /// `other` is next. Division: the chamber whose top left is `cell` is next.
    Picked,
    /// Prim, hunt-and-kill: `cell` is joined to `other`, which is in the maze. Prim's second cell
    /// is joined without being picked.
    Joined,
    /// Prim: the neighbours of `cell` that are outside, if any, join the frontier.
    Widened,
    /// Backtracker: `cell` has several ways on, so it goes on the stack.
    Pushed,
    /// Backtracker, hunt-and-kill: a passage is dug from `other` to the unvisited `cell`.
    /// Wilson: the same along the finished walk, which puts `other` in the maze.
    Carved,
    /// Backtracker, hunt-and-kill: `cell` has no unvisited neighbour.
    Stuck,
    /// Backtracker: it goes back to `cell`, which comes off the stack.
    Popped,
    /// Hunt-and-kill: the scan goes on from where the last one ended, and finds `cell` unvisited.
    Hunted,
    /// Wilson: a walk starts at `cell`, the first outside the maze in reading order.
    WalkBegan,
    /// Wilson: the walk steps at random from `other` to `cell`.
    Walked,
    /// Wilson: the walk steps from `other` onto itself at `cell`, and the loop is erased.
    Erased,
    /// Wilson: the walk steps from `other` into the maze at `cell`.
    Arrived,
    /// Kruskal, Eller: `cell` and `other` are in different sets, so the wall between them opens
    /// and the sets become one.
    Merged,
    /// Kruskal, Eller: `cell` and `other` are in one set, so the wall between them stays.
    Kept,
    /// Eller: the row of `cell` is next, and each of its cells without a set gets its own.
    RowBegan,
    /// Eller: a passage is dug down from `other`, and `cell` joins its set.
    Dropped,
    /// Division: a wall is built right across the chamber whose top left is `cell`.
    Divided,
    /// Division: the door in that wall opens, between `cell` and `other`.
    DoorOpened,
    /// All, if the code has loops: the dead end `cell` is opened into `other`.
    Looped,
    /// All, if the code has the farthest ends: the start goes to `cell` and the goal to `other`.
    EndsPlaced,
    /// All, as the last step.
    Finished,
}

/// The generator as a whole, after one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GrowthMoment {
    pub(crate) event: GrowthEvent,
    /// Where the work is. `None` in the first and the last step.
    pub(crate) cell: Option<Cell>,
    /// The second cell, for the events that have one.
    pub(crate) other: Option<Cell>,
    /// The cells in the frontier, the stack or the walk, or the number of sets or of chambers
    /// still to divide. 0 once the generator has ended.
    pub(crate) working: usize,
}

/// A cell's part in a generator's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    /// Not reached yet. For division, in a chamber that waits its turn.
    Outside,
    /// In the maze. For division, in a corridor that is too narrow to divide.
    Done,
    /// Prim: beside the maze.
    Frontier,
    /// Backtracker: a fork to come back to.
    Stack,
    /// Wilson, hunt-and-kill: on the current walk.
    Walk,
    /// Kruskal, Eller: connected to just the cells with this number, which is below the area.
    Set(u32),
    /// Division: in the chamber that is being divided.
    Chamber,
    /// Hunt-and-kill: looked at by this step's scan.
    Scan,
}
