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
/// | division | starts with no inner walls; `divided` builds one, and the next `opened` is its door |
///
/// It is told nothing of items and mud, whose placing may close walls or carve the maze afresh.
pub(crate) trait BuildObserver {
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::BuildObserver;
    use crate::rules::{Algorithm, Cell, Direction, Grid, MazeBuilder, MazeCode, Size};

    const SIZE: Size = Size::new(23, 17);

    /// Follows a generator from its reports alone, and checks each against the ones before.
    #[derive(Default)]
    struct Follower {
        passages: HashSet<[Cell; 2]>,
        held: Vec<Cell>,
        last_in_first_out: bool,
        walker: Option<Cell>,
        kept: usize,
    }

    fn side(a: Cell, b: Cell) -> [Cell; 2] {
        assert!(a.distance(b) == 1 && SIZE.contains(a) && SIZE.contains(b));
        [a.min(b), a.max(b)]
    }

    impl BuildObserver for Follower {
        fn began(&mut self, cell: Cell) {
            self.walker = Some(cell);
        }

        fn opened(&mut self, from: Cell, to: Cell) {
            assert!(self.passages.insert(side(from, to)));
        }

        fn kept(&mut self, from: Cell, to: Cell) {
            assert!(!self.passages.contains(&side(from, to)));
            self.kept += 1;
        }

        fn held(&mut self, cell: Cell) {
            assert!(!self.held.contains(&cell));
            self.held.push(cell);
        }

        fn released(&mut self, cell: Cell) {
            assert!(self.held.contains(&cell));
            assert!(!self.last_in_first_out || self.held.last() == Some(&cell));
            self.held.retain(|&held| held != cell);
        }

        fn walked(&mut self, from: Cell, to: Cell) {
            assert_eq!(self.walker.replace(to), Some(from));
            side(from, to);
        }

        fn divided(&mut self, [_, last]: [Cell; 2], [first, _]: [Cell; 2]) {
            for [near, far] in passages_of(&open_field()) {
                let behind = near.x <= last.x && near.y <= last.y;
                if behind && far.x >= first.x && far.y >= first.y {
                    assert!(self.passages.remove(&[near, far]));
                }
            }
        }
    }

    fn open_field() -> Grid {
        Grid::from_blocks(SIZE, |_| false).unwrap()
    }

    fn passages_of(grid: &Grid) -> HashSet<[Cell; 2]> {
        let cells = (0..SIZE.area()).map(|index| SIZE.cell(index));
        let moves = cells.flat_map(|cell| Direction::ALL.map(|to| (cell, to)));
        moves
            .filter_map(|(cell, to)| Some(side(cell, grid.step(cell, to)?)))
            .collect()
    }

    #[test]
    fn the_reports_add_up_to_the_maze() {
        for &algorithm in Algorithm::ALL {
            let code = MazeCode::new(algorithm, SIZE, 1).unwrap();
            let code = code.with_loops(30).unwrap();
            let mut follower = Follower::default();
            match algorithm {
                Algorithm::Backtracker => follower.last_in_first_out = true,
                Algorithm::Division => follower.passages = passages_of(&open_field()),
                _ => {}
            }
            let maze = MazeBuilder::new(&code).advance_observed(usize::MAX, &mut follower);
            assert_eq!(maze, Some(code.generate()));
            assert_eq!(follower.passages, passages_of(maze.unwrap().grid()));
            if algorithm == Algorithm::Kruskal {
                assert_eq!(follower.kept, 22 * 16);
            }
        }
    }
}
