//! Playing a maze: what a move does, a walk, the thread it leaves and the way home.

mod advance;
mod choice;
mod lantern;
mod last_winnable;
mod lead;
mod route;
mod steering;
mod thread;
mod walk;

pub use advance::{Blocked, Move, PlayState, Step, advance};
pub(crate) use choice::good_maze;
pub(crate) use lantern::lit_cells;
pub(crate) use last_winnable::LastWinnable;
pub(crate) use lead::steps_to;
pub(crate) use route::RemainingRoute;
pub(crate) use thread::{Strands, ThreadStore};
pub(crate) use walk::Walk;

#[cfg(test)]
mod idea_tests;
#[cfg(test)]
mod puzzle_tests;
#[cfg(test)]
mod steering_tests;
#[cfg(test)]
mod tests;
