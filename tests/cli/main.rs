//! The command line, through the real binary. No test here opens a window.

mod autoplay;
mod batches;
mod books;
mod generate;
mod links;
mod output;
mod puzzles;
mod refusals;
mod scenarios;
mod shapes;
mod solve;
mod steps;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
