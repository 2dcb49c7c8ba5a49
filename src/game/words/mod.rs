//! The game's own words, in English. `language` has their translations.
//!
//! Errors about codes and files, and printed words, are in `rules` and `formats`.

/// A function for each text that has no placeholders.
macro_rules! labels {
    ($($(#[$about:meta])* $name:ident = $text:tt $(as $sense:ident)?;)*) => {$(
        $(#[$about])*
        pub(crate) fn $name() -> &'static str {
            $crate::language::tr!($text $(as $sense)?)
        }
    )*};
}

pub(crate) mod about;
mod controls;
mod daily;
pub(crate) mod files;
mod host;
mod journey;
pub(crate) mod lab;
mod lessons;
mod menus;
mod numbers;
mod play;
pub(crate) mod print;
pub(crate) mod puzzle;
mod rewards;
pub(crate) mod spoken;
mod together;

pub(crate) use controls::*;
pub(crate) use daily::*;
pub(crate) use host::*;
pub(crate) use journey::*;
pub(crate) use lessons::*;
pub(crate) use menus::*;
pub(crate) use numbers::*;
pub(crate) use play::*;
pub(crate) use rewards::*;
pub(crate) use together::*;
