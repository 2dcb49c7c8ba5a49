//! A progress bar on standard error, if that is a terminal and the work is long.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::rules::{Grid, Maze, MazeBuilder, MazeCode, Search, Solution};

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
/// Some tens of milliseconds of work.
const CELLS_PER_SLICE: usize = 1 << 20;

/// Returns a function that shows the share done. Dropping it clears the bar.
pub(super) fn bar(label: &str) -> impl Fn(f32) + use<> {
    bar_beside(label, false)
}

/// As [`bar`], but hidden if the work prints to the terminal, which shows its progress already.
pub(super) fn bar_beside(label: &str, prints: bool) -> impl Fn(f32) + use<> {
    let is_hidden = prints && io::stdout().is_terminal();
    let style = ProgressStyle::with_template(&format!("{label} [{{bar:24}}] {{percent:>3}}%"));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(100).with_style(style.progress_chars("#-"));
    move |share| {
        if !is_hidden && bar.elapsed() > DELAY {
            bar.set_position((share * 100.0) as u64);
        }
    }
}

pub(super) fn generate(code: &MazeCode) -> Maze {
    let (show, mut builder) = (bar("Generating"), MazeBuilder::new(code));
    loop {
        match builder.advance(CELLS_PER_SLICE) {
            Some(maze) => return maze,
            None => show(builder.progress()),
        }
    }
}

pub(super) fn search(mut search: Search, grid: &Grid) -> Solution {
    let show = bar("Solving");
    loop {
        match search.advance(grid, CELLS_PER_SLICE, &mut |_| ()) {
            Some(solution) => return solution,
            None => show(search.progress()),
        }
    }
}
