//! Breadth-first searches of a snake's board, as it is and as it will be after some moves.

use super::Snake;
use crate::rules::rng::Rng;
use crate::rules::{Cell, Direction};

/// The body cell by which the head can leave the free cells around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    cell: Cell,
    /// The last free cell on the way, or the head if there is none.
    from: Cell,
    /// The move on which the tail leaves it.
    wait: u32,
}

impl Exit {
    pub(super) fn is_tail(self) -> bool {
        self.wait == 1
    }
}

/// What is known of a cell. Its counters only ever grow, so nothing is cleared between searches.
#[derive(Clone, Copy, Debug, Default)]
struct CellVisit {
    /// The last search to reach it.
    search: u64,
    /// Its distance in that search.
    depth: u32,
    /// When a simulated move last entered it.
    simulated_at: u64,
}

/// Builds a route in two parts: some simulated moves, and the way on from there.
#[derive(Debug, Default)]
pub(super) struct RouteBuilder {
    visits: Vec<CellVisit>,
    search: u64,
    /// The searches' queue, and the stack for stretching.
    pending: Vec<Cell>,
    /// The cells to walk, without the head.
    route: Vec<Cell>,
    /// Simulated moves of all earlier routes.
    epoch: u64,
    /// Simulated moves of this one.
    simulated: u32,
    /// 1 if they eat the biscuit.
    growth: u32,
    /// Cells taken from the queue by all searches so far.
    effort: u64,
}

impl RouteBuilder {
    pub(super) fn route(&self) -> &[Cell] {
        &self.route
    }

    pub(super) fn simulated_moves(&self) -> &[Cell] {
        &self.route[..self.simulated as usize]
    }

    pub(super) fn effort(&self) -> u64 {
        self.effort
    }

    /// Starts a route with one move, into `cell`.
    pub(super) fn simulate_move(&mut self, snake: &Snake, cell: Cell) {
        self.start_route(snake);
        self.route.push(cell);
        self.simulate_route(snake);
    }

    /// Starts a route with the shortest way to the biscuit, if there is one.
    ///
    /// It may cross cells that the body will have left by the time the head gets there.
    pub(super) fn simulate_meal(&mut self, snake: &Snake) -> bool {
        self.start_route(snake);
        self.start_search(snake, snake.head());
        let (size, delay) = (snake.size(), snake.rules().tail_delay());
        let behind = snake.heading().map(Direction::opposite);
        let mut taken = 0;
        while let Some(&cell) = self.pending.get(taken) {
            taken += 1;
            self.effort += 1;
            if Some(cell) == snake.biscuit() {
                self.trace_back(snake, cell);
                self.simulate_route(snake);
                return true;
            }
            let depth = self.visits[size.index(cell)].depth + 1;
            for direction in Direction::ALL {
                if let Some(next) = size.neighbour(cell, direction)
                    && self.depth(snake, next).is_none()
                    && snake.wait(next) + delay <= depth
                    && (depth > 1 || Some(direction) != behind)
                {
                    self.reach(snake, next, depth);
                }
            }
        }
        false
    }

    /// After the simulated moves: of the body cells that free cells lead to, the nearest to the tail.
    pub(super) fn find_exit(&mut self, snake: &Snake) -> Option<Exit> {
        self.start_search(snake, *self.route.last()?);
        let size = snake.size();
        let may_touch_tail = snake.rules().tail_delay() == 0 && snake.length() + self.growth > 2;
        let mut best: Option<Exit> = None;
        let mut taken = 0;
        while let Some(&from) = self.pending.get(taken) {
            taken += 1;
            self.effort += 1;
            let depth = self.visits[size.index(from)].depth + 1;
            for direction in Direction::ALL {
                let Some(cell) = size.neighbour(from, direction) else {
                    continue;
                };
                let wait = self.wait(snake, cell);
                match wait {
                    0 if self.depth(snake, cell).is_none() => self.reach(snake, cell, depth),
                    1 if depth > 1 || may_touch_tail => return Some(Exit { cell, from, wait }),
                    2.. if depth > 1 && best.is_none_or(|best| wait <= best.wait) => {
                        best = Some(Exit { cell, from, wait });
                    }
                    _ => {}
                }
            }
        }
        best
    }

    /// Continues the route by a long way round, up to the cell before the `exit` just found.
    ///
    /// Returns the moves to spare, which are below zero if the exit will still be shut.
    pub(super) fn long_way_to(&mut self, snake: &Snake, exit: Exit, rng: &mut Rng) -> i64 {
        let simulated = self.simulated as usize;
        self.trace_back(snake, exit.from);
        self.start_search(snake, exit.cell);
        while self.route.len() > simulated
            && let Some(cell) = self.route.pop()
        {
            self.reach(snake, cell, 0);
        }
        self.stretch(snake, rng);
        self.route.pop();

        let way = &self.route[simulated..];
        let eats = way.iter().any(|&cell| Some(cell) == snake.biscuit());
        let opens = exit.wait + snake.rules().tail_delay() + u32::from(eats);
        way.len() as i64 + 1 - i64::from(opens)
    }

    /// Moves the pending cells onto the route, bending each move out through two free cells
    /// beside it wherever it can. Every bend uses up two cells, so the work is linear.
    fn stretch(&mut self, snake: &Snake, rng: &mut Rng) {
        let size = snake.size();
        while let (Some(&from), Some(&to)) = (self.route.last(), self.pending.last()) {
            let mut flanks = if from.x == to.x {
                [Direction::Left, Direction::Right]
            } else {
                [Direction::Up, Direction::Down]
            };
            flanks.swap(0, rng.below(2) as usize);
            let beside = |cell, flank| {
                size.neighbour(cell, flank).filter(|&cell| {
                    self.wait(snake, cell) == 0 && self.depth(snake, cell).is_none()
                })
            };
            let bend = |flank| Some([beside(to, flank)?, beside(from, flank)?]);
            if let Some(cells) = flanks.into_iter().find_map(bend) {
                for cell in cells {
                    self.reach(snake, cell, 0);
                }
            } else {
                self.pending.pop();
                self.route.push(to);
            }
        }
    }

    /// Adds the last search's way to `end`. Of equally short ways it takes the one that keeps
    /// closest to the border and the body, which leaves the free cells in fewer pieces.
    fn trace_back(&mut self, snake: &Snake, end: Cell) {
        let around = |cell| {
            Direction::ALL
                .into_iter()
                .filter_map(move |way| snake.size().neighbour(cell, way))
        };
        let start = self.route.len();
        let mut next = Some(end);
        while let Some(cell) = next
            && let Some(depth @ 1..) = self.depth(snake, cell)
        {
            self.route.push(cell);
            next = around(cell)
                .filter(|&cell| self.depth(snake, cell) == Some(depth - 1))
                .min_by_key(|&cell| {
                    around(cell)
                        .filter(|&cell| self.wait(snake, cell) == 0)
                        .count()
                });
        }
        self.route[start..].reverse();
    }

    fn start_route(&mut self, snake: &Snake) {
        self.visits
            .resize(snake.size().area(), CellVisit::default());
        self.route.clear();
        self.epoch += u64::from(self.simulated);
        (self.simulated, self.growth) = (0, 0);
    }

    fn simulate_route(&mut self, snake: &Snake) {
        for (&cell, time) in self.route.iter().zip(self.epoch + 1..) {
            self.visits[snake.size().index(cell)].simulated_at = time;
        }
        self.simulated = self.route.len() as u32;
        self.growth = u32::from(self.route.last().copied() == snake.biscuit());
    }

    /// [`Snake::wait`], after the simulated moves.
    #[inline]
    fn wait(&self, snake: &Snake, cell: Cell) -> u32 {
        let visit = &self.visits[snake.size().index(cell)];
        let wait = match visit.simulated_at.saturating_sub(self.epoch) {
            0 => snake.wait(cell),
            entered => entered as u32 + snake.length(),
        };
        (wait + self.growth).saturating_sub(self.simulated)
    }

    fn start_search(&mut self, snake: &Snake, from: Cell) {
        self.search += 1;
        self.pending.clear();
        self.reach(snake, from, 0);
    }

    #[inline]
    fn reach(&mut self, snake: &Snake, cell: Cell, depth: u32) {
        let visit = &mut self.visits[snake.size().index(cell)];
        (visit.search, visit.depth) = (self.search, depth);
        self.pending.push(cell);
    }

    /// The distance to `cell`, if this search has reached it.
    #[inline]
    fn depth(&self, snake: &Snake, cell: Cell) -> Option<u32> {
        let visit = &self.visits[snake.size().index(cell)];
        (visit.search == self.search).then_some(visit.depth)
    }
}
