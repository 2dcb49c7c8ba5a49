//! The command line, through the real binary. No test here opens a window.

mod autoplay;
mod generate;
mod output;
mod refusals;
mod solve;
mod support;
