//! The file formats, through the public API.

mod blocks;
mod damage;
mod drawings;
mod other_files;
mod other_programs;
mod painting;
mod picture_kinds;
mod pictures;
mod printing;
mod puzzles;
mod released;
mod round_trips;
mod shapes;
mod support;
