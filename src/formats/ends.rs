//! Finds the start and the goals: from the options, the marks, the gaps, or by convention.

use std::collections::BTreeSet;

use super::bitmap::{self, Bitmap, FloodRegion};
use super::border::{Border, Gap};
use super::context::{MissingEnds, ReadContext};
use super::labels::StartLabel;
use super::movingai::TerrainMap;
use super::read_error::{ReadError, Suggestion, bail};
use crate::language::tr;
use crate::rules::{Cell, Direction, Grid, Item, Maze, PuzzleParts};

/// No real maze has more, and a list of them takes eight times the memory of its grid.
pub(super) const MAX_GOALS: usize = 1 << 16;

/// A grid as a reader found it, with whatever the file shows of its ends.
pub(super) struct ParsedMaze {
    pub(super) grid: Grid,
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    /// The cells along each opening in the outer wall.
    pub(super) gaps: Vec<Gap>,
    /// Only if the maze is drawn with an outer wall.
    pub(super) border: Option<Border>,
    /// Set if the reading is a guess that only a route bears out. It is the refusal if there is none.
    pub(super) doubt: Option<&'static str>,
    /// Says which of two gaps is the start.
    pub(super) label: Option<StartLabel>,
    pub(super) default_ends: DefaultEnds,
    pub(super) items: Vec<Item>,
    /// None if the format has no puzzles.
    pub(super) puzzle: Option<PuzzleParts>,
    /// Whether it was read as a matrix of costs.
    pub(super) has_costs: bool,
    pub(super) terrain: Option<TerrainMap>,
}

/// Where this kind of maze has its ends when nothing shows them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DefaultEnds {
    None,
    /// From top left to bottom right.
    Corners,
    /// From bottom left to the centre.
    Micromouse,
    /// From bottom right to top left.
    Pyamaze,
}

impl ParsedMaze {
    pub(super) fn new(grid: Option<Grid>) -> Result<Self, ReadError> {
        Ok(Self {
            grid: grid.ok_or_else(ReadError::no_maze)?,
            start: None,
            goals: Vec::new(),
            gaps: Vec::new(),
            default_ends: DefaultEnds::None,
            items: Vec::new(),
            puzzle: None,
            border: None,
            doubt: None,
            label: None,
            has_costs: false,
            terrain: None,
        })
    }

    /// A maze of solid and floor cells. Floor on its edge is a gap if most of the edge is solid.
    pub(super) fn from_blocks(walls: &Bitmap) -> Result<Self, ReadError> {
        let size = walls.size;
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
        let [top_left, bottom_right, ..] = bitmap::corners(size);
        if !walls.get(top_left) && !walls.get(bottom_right) {
            found.default_ends = DefaultEnds::Corners;
        }
        let border = Border::new(size, |cell, _| !walls.get(cell));
        if found.gaps.len() != 2
            && found.default_ends == DefaultEnds::None
            && let Some(gaps) = border.gaps_if_cropped()
        {
            found.gaps = gaps;
            found.doubt = Some(tr!(
                "Part of the outer wall is cut off, and no route is left between the ends."
            ));
        }
        found.border = Some(border);
        Ok(found)
    }

    /// For a maze with thin walls, in which each cell beside an opening is a gap of its own.
    pub(super) fn set_thin_border(&mut self, border: Border) {
        let cells = Direction::ALL
            .into_iter()
            .flat_map(|side| border.gaps(side))
            .flatten();
        let cells: BTreeSet<_> = cells.collect();
        self.gaps = cells.into_iter().map(|&cell| vec![cell]).collect();
        self.border = Some(border);
    }

    /// For text, once its marks are known.
    pub(super) fn check_bottom(&self, context: &ReadContext) -> Result<(), ReadError> {
        let options = context.options;
        let goals = options
            .goal
            .as_ref()
            .map_or(&self.goals[..], std::slice::from_ref);
        match &self.border {
            Some(border) if options.missing_ends != MissingEnds::Ignore => {
                border.check_bottom(&self.grid, options.start.or(self.start), goals)
            }
            _ => Ok(()),
        }
    }

    /// Takes the ends that a file states as pairs of numbers, if only one of the orders that it
    /// allows puts both on the floor. The file's gaps and corners are then no longer its ends.
    pub(super) fn use_stated_ends(
        &mut self,
        orders: impl IntoIterator<Item = [[u64; 2]; 2]>,
        context: &mut ReadContext,
    ) {
        self.gaps.clear();
        self.default_ends = DefaultEnds::None;
        let on_floor = |[x, y]: [u64; 2]| {
            let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
            (!self.grid.is_solid(cell)).then_some(cell)
        };
        let fitting = orders
            .into_iter()
            .filter_map(|[start, goal]| on_floor(start).zip(on_floor(goal)));
        if let [(start, goal)] = Vec::from_iter(fitting.collect::<BTreeSet<_>>())[..] {
            context.assume(tr!(
                "The file's numbers put the start at {start}, and the goal at {goal}.",
                start,
                goal
            ));
            (self.start, self.goals) = (Some(start), vec![goal]);
        }
    }

    pub(super) fn into_maze(mut self, context: &mut ReadContext) -> Result<Maze, ReadError> {
        let options = context.options;
        let is_marked = self.start.is_some() || !self.goals.is_empty();
        self.start = options.start.or(self.start);
        if let Some(goal) = options.goal {
            self.goals = vec![goal];
        }
        if self.goals.len() > MAX_GOALS {
            bail!("The maze has more than 65,536 goals.");
        }
        if options.missing_ends == MissingEnds::Ignore
            && (self.start.is_none() || self.goals.is_empty())
        {
            let mut cells = self.grid.size().cells();
            self.start = cells.find(|&cell| !self.grid.is_solid(cell));
            self.goals = Vec::from_iter(self.start);
        }
        let needs_gaps = self.start.is_none() || self.goals.is_empty();
        self.use_gaps(is_marked, context);
        self.use_defaults(is_marked, context);
        if options.missing_ends == MissingEnds::Choose {
            self.choose(context);
        }
        let Some(start) = self.start.filter(|_| !self.goals.is_empty()) else {
            return Err(self.missing());
        };
        let maze = Maze::new(self.grid, start, self.goals)?;
        if let Some(doubt) = self.doubt
            && needs_gaps
            && maze.solve().route().is_none()
        {
            return Err(ReadError::new(doubt).with(Suggestion::BothEnds));
        }

        if let Some(parts) = self.puzzle {
            let ice = parts.ice.clone();
            let maze = maze.with_pieces(parts, self.items);
            let maze = maze.map_err(|error| ReadError::new(error.to_string()))?;
            if let Some(cell) = ice.into_iter().find(|&cell| !maze.is_ice(cell)) {
                context.assume(tr!(
                    "Home and portals are never ice, so {cell} is not.",
                    cell
                ));
            }
            return Ok(maze);
        }
        let maze = maze.with_items(self.items);
        maze.map_err(ReadError::new)
    }

    fn use_gaps(&mut self, is_marked: bool, context: &mut ReadContext) {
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
        if let (Some(label), &[first, second]) = (self.label, &free[..])
            && label.prefers(second, first, size)
        {
            free.reverse();
        }
        let (start, goals) = match (self.start, self.goals.is_empty(), &free[..]) {
            (None, true, &[first, second]) => (Some(first), vec![second]),
            (None, false, &[only]) => (Some(only), Vec::new()),
            (None, false, &[first, _]) if !is_marked => (Some(first), Vec::new()),
            (Some(_), true, &[_, second]) if !is_marked => (None, vec![second]),
            (Some(_), true, _) => (None, free),
            _ => return,
        };
        if let Some(start) = start {
            context.assume(tr!("The start is the gap in the border at {start}.", start));
            self.start = Some(start);
        }
        match goals[..] {
            [] => return,
            [goal] => context.assume(tr!("The goal is the gap in the border at {goal}.", goal)),
            _ => context.assume(tr!("Every other gap in the border is a goal.")),
        }
        self.goals = goals;
    }

    /// Whether `end` is the cell just inside a gap of a block maze.
    fn leads_to(&self, gap: Cell, end: Cell) -> bool {
        let side = gap.direction_to(end);
        side.is_some_and(|side| self.grid.step(gap, side).is_some())
            && bitmap::neighbours(self.grid.size(), end).count() == 4
    }

    fn use_defaults(&mut self, is_marked: bool, context: &mut ReadContext) {
        let size = self.grid.size();
        let [top_left, bottom_right, _, bottom_left] = bitmap::corners(size);
        let middle = |side: u32| (side - 1) / 2..=side / 2;
        let row = |y| middle(size.width).map(move |x| Cell::new(x, y));
        let centre = middle(size.height).flat_map(row).collect();
        let ((start, here), (goals, there)) = match self.default_ends {
            DefaultEnds::Corners if !is_marked => (
                (top_left, tr!("The start is at the top left.")),
                (vec![bottom_right], tr!("The goal is at the bottom right.")),
            ),
            DefaultEnds::Micromouse => (
                (
                    bottom_left,
                    tr!("The start is at the bottom left, as for a micromouse."),
                ),
                (
                    centre,
                    tr!("The goal is at the centre, as for a micromouse."),
                ),
            ),
            DefaultEnds::Pyamaze => (
                (
                    bottom_right,
                    tr!("The start is at the bottom right, as in pyamaze."),
                ),
                (
                    vec![top_left],
                    tr!("The goal is at the top left, as in pyamaze."),
                ),
            ),
            _ => return,
        };
        if self.start.is_none() {
            context.assume(here);
            self.start = Some(start);
        }
        if self.goals.is_empty() {
            context.assume(there);
            self.goals = goals;
        }
    }

    /// Puts the missing ends far apart, in the largest open region.
    fn choose(&mut self, context: &mut ReadContext) {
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
                None => FloodRegion::largest(size, floor, around).map(|region| region.first),
            };
            if let Some(start) = self.start {
                context.assume(tr!("No start is marked, so it is put at {start}.", start));
            }
        }
        if let (Some(start), true) = (self.start, self.goals.is_empty()) {
            let goal = far_from(start);
            context.assume(tr!("No goal is marked, so it is put at {goal}.", goal));
            self.goals.push(goal);
        }
    }

    fn missing(&self) -> ReadError {
        let suggestion = match (self.start, self.goals.is_empty()) {
            (None, true) => Suggestion::BothEnds,
            (None, false) => Suggestion::Start,
            (Some(_), _) => Suggestion::Goal,
        };
        let sentence = match (suggestion, self.gaps.len()) {(Suggestion::BothEnds, 0) => tr!("The maze has no start and no goal marked.").into(),
(Suggestion::BothEnds, 1) => tr!("The maze has no start and no goal marked, and its border has one gap where two would do.").into(),
(Suggestion::BothEnds, count) => tr!("The maze has no start and no goal marked, and the {count} gaps in its border do not settle it.", count),
(Suggestion::Start, 0) => tr!("The maze has no start marked.").into(),
(Suggestion::Start, 1) => tr!("The maze has no start marked, and its border has one gap where two would do.").into(),
(Suggestion::Start, count) => tr!("The maze has no start marked, and the {count} gaps in its border do not settle it.", count),
(_, 0) => tr!("The maze has no goal marked.").into(),
(_, 1) => tr!("The maze has no goal marked, and its border has one gap where two would do.").into(),
(_, count) => tr!("The maze has no goal marked, and the {count} gaps in its border do not settle it.", count),
};
        ReadError::new(sentence).with(suggestion)
    }
}
