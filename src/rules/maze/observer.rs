//! Reports from a generator, step by step.

use crate::rules::Cell;

/// One thing that a generator does. Its working state can be followed from these:
///
/// | Generator | Working state |
/// |---|---|
/// | Prim | the held cells are the frontier |
/// | backtracker | the held cells are the stack of forks to come back to |
/// | Kruskal, Eller | each `Opened` merges two sets, and `Kept` is a wall inside one |
/// | Wilson | `Walked` is the random walk, where the last way out of a cell erases any loop |
/// | hunt-and-kill | `Began` is where the hunt found a cell to walk on from |
/// | division | starts with no inner walls; `Divided` builds one, and the next `Opened` is its door |
///
/// There is none for items and mud, whose placing may close walls or carve the maze afresh.
#[derive(Clone, Copy)]
pub(crate) enum BuildEvent {
    /// A tree or a walk begins at this cell.
    Began(Cell),
    /// The wall between two neighbours is opened.
    Opened(Cell, Cell),
    /// The wall between two neighbours stays, because they are already connected.
    Kept(Cell, Cell),
    /// The cell is put aside for later.
    Held(Cell),
    /// A held cell is taken up again.
    Released(Cell),
    /// A random walk moves to a neighbour, opening nothing yet.
    Walked(Cell, Cell),
    /// A chamber is split in two. Each is given by its top left and bottom right cells.
    Divided([Cell; 2], [Cell; 2]),
}

/// Is told each event as it happens. `()` ignores them, at no cost.
pub(crate) trait BuildObserver {
    #[inline]
    fn notify(&mut self, _event: BuildEvent) {}

    fn is_listening(&self) -> bool {
        true
    }
}

impl BuildObserver for () {
    fn is_listening(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{BuildEvent, BuildObserver};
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
        fn notify(&mut self, event: BuildEvent) {
            match event {
                BuildEvent::Began(cell) => self.walker = Some(cell),
                BuildEvent::Opened(from, to) => assert!(self.passages.insert(side(from, to))),
                BuildEvent::Kept(from, to) => {
                    assert!(!self.passages.contains(&side(from, to)));
                    self.kept += 1;
                }
                BuildEvent::Held(cell) => {
                    assert!(!self.held.contains(&cell));
                    self.held.push(cell);
                }
                BuildEvent::Released(cell) => {
                    assert!(self.held.contains(&cell));
                    assert!(!self.last_in_first_out || self.held.last() == Some(&cell));
                    self.held.retain(|&held| held != cell);
                }
                BuildEvent::Walked(from, to) => {
                    assert_eq!(self.walker.replace(to), Some(from));
                    side(from, to);
                }
                BuildEvent::Divided([_, last], [first, _]) => {
                    for [near, far] in passages_of(&open_field()) {
                        let behind = near.x <= last.x && near.y <= last.y;
                        if behind && far.x >= first.x && far.y >= first.y {
                            assert!(self.passages.remove(&[near, far]));
                        }
                    }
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
