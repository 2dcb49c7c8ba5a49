//! The catalogue of every word that a player reads. A translation is a copy of this folder.

mod controls;
pub(crate) mod files;
mod host;
pub(crate) mod lab;
mod menus;
mod numbers;
mod play;

pub(crate) use controls::*;
pub(crate) use host::*;
pub(crate) use menus::*;
pub(crate) use numbers::*;
pub(crate) use play::*;
