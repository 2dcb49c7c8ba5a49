//! Playing a maze: the lamb's walk, the thread it leaves and the way home.

mod choice;
mod guide;
mod lantern;
mod thread;
mod walk;

pub(crate) use choice::good_maze;
pub(crate) use guide::Guide;
pub(crate) use lantern::lantern;
pub(crate) use thread::{Spool, Strands};
pub(crate) use walk::Walk;

#[cfg(test)]
mod idea_tests;
#[cfg(test)]
mod tests;
