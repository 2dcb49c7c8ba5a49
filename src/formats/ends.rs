//! Settles the start and the goals: from the options, the marks, the gaps, or by custom.

use super::bitmap::{self, Bitmap, Region};
use super::read::{Context, MissingEnds};
use super::read_error::{ReadError, Remedy};
use crate::rules::{Cell, Direction, Grid, Item, Maze, Size};

/// No real maze has more, and a list of them takes eight times the memory of its grid.
pub(super) const MOST_GOALS: usize = 1 << 16;

/// A grid as a reader found it, with whatever the file shows of its ends.
pub(super) struct Found {
    pub(super) grid: Grid,
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    /// The cells along each opening in the outer wall.
    pub(super) gaps: Vec<Vec<Cell>>,
    pub(super) custom: Custom,
    pub(super) items: Vec<Item>,
}

/// Where this kind of maze has its ends when nothing shows them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Custom {
    None,
    /// From top left to bottom right.
    Corners,
    /// From bottom left to the centre.
    Micromouse,
}

impl Found {
    pub(super) fn new(grid: Option<Grid>) -> Result<Self, ReadError> {
        Ok(Self {
            grid: grid.ok_or_else(ReadError::no_maze)?,
            start: None,
            goals: Vec::new(),
            gaps: Vec::new(),
            custom: Custom::None,
            items: Vec::new(),
        })
    }

    /// A maze of solid and floor cells. Floor on its edge is a gap if most of the edge is solid.
    pub(super) fn from_blocks(walls: &Bitmap) -> Result<Self, ReadError> {
        let size = walls.size();
        let mut found = Self::new(Grid::from_blocks(size, |cell| walls.get(cell)))?;
        let mut edge = bitmap::edge(size);
        let solid = edge.iter().filter(|&&cell| walls.get(cell)).count();
        if solid * 5 >= edge.len() * 3 {
            // Beginning at a wall keeps a gap at the top left corner in one piece.
            let first_wall = edge.iter().position(|&cell| walls.get(cell));
            edge.rotate_left(first_wall.unwrap_or(0));
            let runs = edge.split(|&cell| walls.get(cell));
            found.gaps = runs.filter(|run| !run.is_empty()).map(Vec::from).collect();
        }
        if !corners(size).into_iter().any(|cell| walls.get(cell)) {
            found.custom = Custom::Corners;
        }
        Ok(found)
    }

    pub(super) fn into_maze(mut self, context: &mut Context) -> Result<Maze, ReadError> {
        let options = context.options;
        let is_marked = self.start.is_some() || !self.goals.is_empty();
        self.start = options.start.or(self.start);
        if let Some(goal) = options.goal {
            self.goals = vec![goal];
        }
        if self.goals.len() > MOST_GOALS {
            return Err(ReadError::new("The maze has more than 65,536 goals."));
        }
        if options.missing_ends == MissingEnds::Ignore
            && (self.start.is_none() || self.goals.is_empty())
        {
            self.start = self
                .grid
                .size()
                .cells()
                .find(|&cell| !self.grid.is_solid(cell));
            self.goals = Vec::from_iter(self.start);
        }
        self.use_gaps(is_marked, context);
        self.use_custom(is_marked, context);
        if options.missing_ends == MissingEnds::Choose {
            self.choose(context);
        }
        let Some(start) = self.start.filter(|_| !self.goals.is_empty()) else {
            return Err(self.missing());
        };
        let maze = Maze::new(self.grid, start, self.goals)?.with_items(self.items);
        maze.map_err(|rule| ReadError::new(format!("A maze with biscuits or gates must {rule}.")))
    }

    fn use_gaps(&mut self, is_marked: bool, context: &mut Context) {
        if self.start.is_some() && !self.goals.is_empty() {
            return;
        }
        let size = self.grid.size();
        let ends = || self.start.iter().chain(&self.goals);
        let is_at_end = |&cell: &Cell| ends().any(|&end| end == cell || self.leads_to(cell, end));
        let free = self.gaps.iter().filter(|gap| !gap.iter().any(is_at_end));
        let mut free: Vec<_> = free.map(|gap| gap[gap.len() / 2]).collect();
        // People go in at the top or the left.
        free.sort_by_key(|c| (c.y > 0 && c.x > 0, c.y > 0, c.y + 1 == size.height, *c));
        let (start, goals) = match (self.start, self.goals.is_empty(), &free[..]) {
            (None, true, &[first, second]) => (Some(first), vec![second]),
            (None, false, &[only]) => (Some(only), Vec::new()),
            (None, false, &[first, _]) if !is_marked => (Some(first), Vec::new()),
            (Some(_), true, &[_, second]) if !is_marked => (None, vec![second]),
            (Some(_), true, _) => (None, free),
            _ => return,
        };
        if let Some(start) = start {
            context.assume(format!("The start is the gap in the border at {start}."));
            self.start = Some(start);
        }
        match goals[..] {
            [] => return,
            [goal] => context.assume(format!("The goal is the gap in the border at {goal}.")),
            _ => context.assume("Every other gap in the border is a goal."),
        }
        self.goals = goals;
    }

    /// Whether `end` is the cell just inside a gap of a block maze.
    fn leads_to(&self, gap: Cell, end: Cell) -> bool {
        let (size, side) = (self.grid.size(), gap.direction_to(end));
        let is_inside = |side| size.neighbour(end, side).is_some();
        side.is_some_and(|side| self.grid.step(gap, side).is_some())
            && Direction::ALL.into_iter().all(is_inside)
    }

    fn use_custom(&mut self, is_marked: bool, context: &mut Context) {
        let size = self.grid.size();
        let (start, goals, [here, there]) = match self.custom {
            Custom::Corners if !is_marked => {
                let [start, goal] = corners(size);
                (start, vec![goal], ["the top left", "the bottom right"])
            }
            Custom::Micromouse => {
                let middle = |side: u32| (side - 1) / 2..=side / 2;
                let row = |y| middle(size.width).map(move |x| Cell::new(x, y));
                let start = Cell::new(0, size.height - 1);
                let names = [
                    "the bottom left, as for a micromouse",
                    "the centre, as for a micromouse",
                ];
                (start, middle(size.height).flat_map(row).collect(), names)
            }
            _ => return,
        };
        if self.start.is_none() {
            context.assume(format!("The start is at {here}."));
            self.start = Some(start);
        }
        if self.goals.is_empty() {
            context.assume(format!("The goal is at {there}."));
            self.goals = goals;
        }
    }

    /// Puts the missing ends far apart, in the largest open region.
    fn choose(&mut self, context: &mut Context) {
        let (grid, size) = (&self.grid, self.grid.size());
        let around = |cell| {
            Direction::ALL
                .into_iter()
                .filter_map(move |side| grid.step(cell, side))
        };
        // An end in a wall stays where it is, and is refused with the others.
        let far_from = |cell| {
            if grid.is_solid(cell) {
                cell
            } else {
                Bitmap::new(size).flood(cell, around).farthest
            }
        };
        if self.start.is_none() {
            let floor = size.cells().filter(|&cell| !grid.is_solid(cell));
            self.start = match self.goals.first() {
                Some(&goal) => Some(far_from(goal)),
                None => Region::largest(size, floor, around).map(|region| region.first),
            };
            if let Some(start) = self.start {
                context.assume(format!("No start is marked, so it is put at {start}."));
            }
        }
        if let (Some(start), true) = (self.start, self.goals.is_empty()) {
            let goal = far_from(start);
            context.assume(format!("No goal is marked, so it is put at {goal}."));
            self.goals.push(goal);
        }
    }

    fn missing(&self) -> ReadError {
        let (what, remedy) = match (self.start, self.goals.is_empty()) {
            (None, true) => ("no start and no goal", Remedy::BothEnds),
            (None, false) => ("no start", Remedy::Start),
            (Some(_), _) => ("no goal", Remedy::Goal),
        };
        let gaps = match self.gaps.len() {
            0 => String::new(),
            1 => ", and its border has one gap where two would do".to_owned(),
            count => format!(", and the {count} gaps in its border do not settle it"),
        };
        ReadError::new(format!("The maze has {what} marked{gaps}.")).with(remedy)
    }
}

fn corners(size: Size) -> [Cell; 2] {
    [Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1)]
}
