//! What the game runs in, and the date there.

use bevy::prelude::*;

use crate::rules::journey::Day;

/// The player's local date, if the platform knows it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Today(pub Option<Day>);

/// What the game runs in.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Host {
    /// A window, which can be closed.
    #[default]
    Window,
    /// A page, which has an address to share.
    Browser,
}

/// The address of the page that the game is in, if it is in one.
#[derive(Resource, Default)]
pub(crate) struct SiteAddress(pub Option<String>);

/// An iPhone has no full screen, and a page may deny it to a frame.
#[derive(Resource)]
pub(crate) struct CanFillScreen(pub bool);
