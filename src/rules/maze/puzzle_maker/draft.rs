//! A puzzle in the making, and the random edits that are tried on it.

use crate::rules::items::MUD;
use crate::rules::rng::Rng;
use crate::rules::{Cell, Direction, Grid, Ideas, Item, Maze, PuzzleParts, Size};

/// The most rocks and patches of snow on the ice, as one for so many cells.
const CELLS_A_ROCK: usize = 5;
const CELLS_A_SNOW_PATCH: usize = 16;
const CELLS_A_ONE_WAY: usize = 7;
/// On ice or with a wolf, the other ideas have less room.
const CELLS_A_ONE_WAY_IN_A_MIX: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Surface {
    Floor,
    Ice,
    Rock,
    Mud,
}

#[derive(Clone)]
pub(super) struct PuzzleDraft {
    size: Size,
    ideas: Ideas,
    /// Each cell's walls to the right and below.
    walls: Vec<u8>,
    surfaces: Vec<Surface>,
    /// The start, home, the wolf if there is one, the portals in pairs, and then the items.
    pieces: Vec<Cell>,
    one_ways: Vec<[Cell; 2]>,
}

impl PuzzleDraft {
    /// Ice has rocks in some of the maze's dead ends. Other boards keep most of its walls.
    pub(super) fn new(bare: &Maze, ideas: Ideas, rng: &mut Rng) -> Self {
        let (grid, size, puzzle) = (bare.grid(), bare.grid().size(), ideas.puzzle);
        let ground = if puzzle.ice {
            Surface::Ice
        } else {
            Surface::Floor
        };
        let mut draft = Self {
            size,
            ideas,
            walls: vec![0; size.area()],
            surfaces: vec![ground; size.area()],
            pieces: vec![bare.start(), bare.goals()[0]],
            one_ways: Vec::new(),
        };
        let others = u8::from(puzzle.wolf) + 2 * puzzle.portals + ideas.biscuits + 2 * ideas.gates;
        for _ in 0..others {
            let cell = draft.free_cell(rng);
            draft.pieces.push(cell);
        }
        for _ in 0..(size.area() * usize::from(ideas.mud)).div_ceil(100) {
            let cell = draft.free_cell(rng);
            draft.surfaces[size.index(cell)] = Surface::Mud;
        }
        let tenths_kept = if puzzle.wolf { 6 } else { 8 };
        for (index, cell) in size.cells().enumerate() {
            if !puzzle.ice {
                for side in [Direction::Right, Direction::Down] {
                    let is_kept = rng.below(10) < tenths_kept && grid.step(cell, side).is_none();
                    draft.walls[index] |= u8::from(is_kept) * side.bit();
                }
            } else if grid.exits(cell).is_power_of_two() && rng.below(2) == 0 {
                draft.lay(cell, Surface::Rock);
            }
        }
        let is_mix = puzzle.ice || puzzle.wolf;
        let cells_each = if is_mix {
            CELLS_A_ONE_WAY_IN_A_MIX
        } else {
            CELLS_A_ONE_WAY
        };
        for _ in 0..usize::from(puzzle.one_way) * size.area().div_ceil(cells_each) {
            draft.add_one_way(rng);
        }
        draft
    }

    /// With one change, which may be none at all, or may leave it no maze.
    pub(super) fn edited(&self, rng: &mut Rng) -> Self {
        let (mut draft, puzzle) = (self.clone(), self.ideas.puzzle);
        // Of twenty, how many edits go to the ground. A maze of corridors mostly keeps its walls.
        let ground_edits = if puzzle.ice || puzzle.wolf { 15 } else { 6 };
        let roll = rng.below(20);
        if roll < ground_edits && puzzle.ice {
            let surface = [Surface::Rock, Surface::Rock, Surface::Ice, Surface::Floor];
            draft.lay(self.any_cell(rng), surface[rng.below(4) as usize]);
            // Rocks are few, so a random cell would seldom take one away.
            let rocks: Vec<_> = (self.size.cells())
                .filter(|&it| self.surface(it) == Surface::Rock)
                .collect();
            if let Some(&rock) = rocks.get(rng.below(2 * rocks.len() as u32) as usize) {
                draft.lay(rock, Surface::Ice);
            }
        } else if roll < ground_edits {
            let [cell, next] = self.any_passage(rng);
            let (first, second) = (cell.min(next), cell.max(next));
            let side = first.direction_to(second).map_or(0, Direction::bit);
            draft.walls[self.size.index(first)] ^= side;
        } else if puzzle.one_way && roll.is_multiple_of(2) {
            (draft.one_ways).swap_remove(rng.below(self.one_ways.len() as u32) as usize);
            draft.add_one_way(rng);
        } else {
            draft.pieces[rng.below(self.pieces.len() as u32) as usize] = self.free_cell(rng);
        }
        draft
    }

    /// None if a cell is walled in, or a one-way passage is walled up.
    pub(super) fn maze(&self) -> Option<Maze> {
        let (size, ideas) = (self.size, self.ideas);
        let is_floor = |cell| self.surface(cell) != Surface::Rock;
        let walls = |cell| is_floor(cell).then(|| self.walls[size.index(cell)]);
        let mut grid = Grid::from_walls(size, walls)?;
        let (&[start, home], rest) = self.pieces.split_first_chunk()?;
        let mut ice = Vec::new();
        for cell in size.cells() {
            match self.surface(cell) {
                Surface::Rock => {}
                _ if grid.exits(cell) == 0 => return None,
                Surface::Mud => grid.set_cost(cell, MUD),
                Surface::Ice if cell != start => ice.push(cell),
                Surface::Ice | Surface::Floor => {}
            }
        }
        let (wolf, rest) = rest.split_at(ideas.puzzle.wolf.into());
        let (portals, items) = rest.split_at(2 * usize::from(ideas.puzzle.portals));
        let parts = PuzzleParts {
            ice,
            wolf: wolf.first().copied(),
            portals: portals.as_chunks().0.to_vec(),
            one_ways: self.one_ways.clone(),
        };
        let (keys, rest) = items.split_at(ideas.gates.into());
        let (biscuits, gates) = rest.split_at(ideas.biscuits.into());
        let maze = Maze::new(grid, start, vec![home]).ok()?;
        maze.with_puzzle(parts, Item::list([keys, biscuits, gates]))
            .ok()
    }

    fn surface(&self, cell: Cell) -> Surface {
        self.surfaces[self.size.index(cell)]
    }

    fn is_free(&self, cell: Cell) -> bool {
        matches!(self.surface(cell), Surface::Floor | Surface::Ice) && !self.pieces.contains(&cell)
    }

    /// Does nothing under a piece, in mud, or if there is enough of that surface already.
    fn lay(&mut self, cell: Cell, surface: Surface) {
        let most = match surface {
            Surface::Rock => self.size.area() / CELLS_A_ROCK,
            Surface::Floor => self.size.area() / CELLS_A_SNOW_PATCH,
            Surface::Ice | Surface::Mud => usize::MAX,
        };
        let count = self.surfaces.iter().filter(|&&it| it == surface).count();
        if count < most && self.surface(cell) != Surface::Mud && !self.pieces.contains(&cell) {
            self.surfaces[self.size.index(cell)] = surface;
        }
    }

    fn any_cell(&self, rng: &mut Rng) -> Cell {
        self.size.cell(rng.below(self.size.area() as u32) as usize)
    }

    /// The limits on a code leave some cell free.
    fn free_cell(&self, rng: &mut Rng) -> Cell {
        loop {
            let cell = self.any_cell(rng);
            if self.is_free(cell) {
                return cell;
            }
        }
    }

    /// Two neighbours, with or without a wall between them.
    fn any_passage(&self, rng: &mut Rng) -> [Cell; 2] {
        loop {
            let (cell, way) = (self.any_cell(rng), Direction::ALL[rng.below(4) as usize]);
            if let Some(next) = self.size.neighbour(cell, way) {
                return [cell, next];
            }
        }
    }

    /// On an open passage that is not one-way yet.
    fn add_one_way(&mut self, rng: &mut Rng) {
        loop {
            let [from, to] = self.any_passage(rng);
            let (first, second) = (from.min(to), from.max(to));
            let side = first.direction_to(second).map_or(0, Direction::bit);
            let is_open = self.walls[self.size.index(first)] & side == 0
                && [from, to]
                    .iter()
                    .all(|&end| self.surface(end) != Surface::Rock);
            let is_taken = |taken: &[Cell; 2]| taken.contains(&from) && taken.contains(&to);
            if is_open && !self.one_ways.iter().any(is_taken) {
                return self.one_ways.push([from, to]);
            }
        }
    }
}
