//! The rules and formats, through the public API.

mod codes;
mod generators;
mod goldens;
mod library;
mod search;
mod support;
