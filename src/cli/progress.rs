//! A progress bar on standard error, for work that is long and a person who is watching.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::rules::{Grid, Maze, MazeBuilder, MazeCode, Search, Solution};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);
const WIDTH: usize = 24;
/// Some tens of milliseconds' worth.
const CELLS_A_SLICE: usize = 1 << 20;

/// It wipes itself when it is dropped.
pub(super) struct Bar {
    label: &'static str,
    /// `None` if it is never to be shown.
    next_draw: Option<Instant>,
    drawn: usize,
}

impl Bar {
    pub(super) fn new(label: &'static str) -> Self {
        let next_draw = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + PATIENCE);
        Self {
            label,
            next_draw,
            drawn: 0,
        }
    }

    pub(super) fn show(&mut self, share: f32) {
        if self.next_draw.is_some_and(|due| Instant::now() >= due) {
            let full = "#".repeat((share.min(1.0) * WIDTH as f32) as usize);
            let line = format!("{} [{full:-<WIDTH$}] {:3.0}%", self.label, share * 100.0);
            let _ = write!(io::stderr(), "\r{line}");
            self.drawn = line.len();
            self.next_draw = Some(Instant::now() + REFRESH);
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.drawn));
        }
    }
}

pub(super) fn generate(code: &MazeCode) -> Maze {
    let (mut bar, mut builder) = (Bar::new("Generating"), MazeBuilder::new(code));
    loop {
        match builder.advance(CELLS_A_SLICE) {
            Some(maze) => return maze,
            None => bar.show(builder.progress()),
        }
    }
}

pub(super) fn search(mut search: Search, grid: &Grid) -> Solution {
    let mut bar = Bar::new("Solving");
    loop {
        match search.advance(grid, CELLS_A_SLICE, &mut |_| ()) {
            Some(solution) => return solution,
            None => bar.show(search.progress()),
        }
    }
}
