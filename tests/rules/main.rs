//! The rules and formats, through the public API.

mod codes;
mod generators;
mod goldens;
mod search;
mod support;
