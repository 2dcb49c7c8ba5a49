//! The file formats, through the public API.

mod blocks;
mod damage;
mod drawings;
mod pictures;
mod printing;
mod released;
mod round_trips;
mod support;
