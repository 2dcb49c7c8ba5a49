//! A window on a generator at work.

use crate::rules::Cell;

/// Is told each thing that a generator does, as it does it. `()` ignores everything, at no cost.
///
/// A generator's working state can be followed from these calls:
///
/// | Generator | Working state |
/// |---|---|
/// | Prim | the held cells are the frontier |
/// | backtracker | the held cells are the stack of forks to come back to |
/// | Kruskal, Eller | each `opened` merges two sets, and `kept` is a wall inside one |
/// | Wilson | `walked` is the random walk, where the last way out of a cell erases any loop |
/// | hunt-and-kill | `began` is where the hunt found a cell to walk on from |
/// | division | `divided` is the new wall, and the `opened` after it is its door |
///
/// It is `pub` only to appear in a bound: other crates cannot name it.
pub trait BuildObserver {
    /// A tree or a walk begins at this cell.
    fn began(&mut self, _cell: Cell) {}

    /// The wall between two neighbours is opened.
    fn opened(&mut self, _from: Cell, _to: Cell) {}

    /// The wall between two neighbours stays, because they are already connected.
    fn kept(&mut self, _from: Cell, _to: Cell) {}

    /// The cell is put aside for later.
    fn held(&mut self, _cell: Cell) {}

    /// A held cell is taken up again.
    fn released(&mut self, _cell: Cell) {}

    /// A random walk moves to a neighbour, opening nothing yet.
    fn walked(&mut self, _from: Cell, _to: Cell) {}

    /// A chamber is split in two. Each is given by its top left and bottom right cells.
    fn divided(&mut self, _first: [Cell; 2], _second: [Cell; 2]) {}
}

impl BuildObserver for () {}
