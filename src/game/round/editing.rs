//! What the pages and the level editor tell each other.

use std::sync::Arc;

use crate::formats::level::Level;
use crate::game::prelude::*;

/// A request for the editor, on the level with this key in `Levels`, or on a new one.
#[derive(Event, Clone)]
pub(crate) struct EditLevel(pub Option<String>);

/// The level in the editor, as of its last edit.
#[derive(Resource, Deref)]
pub(crate) struct OpenLevel(pub Arc<Level>);

#[derive(Event, Clone)]
pub(crate) enum ChangeLevel {
    Rename(String),
    /// By so many columns and rows.
    Resize(IVec2),
    SwitchDark,
    Delete,
    /// Brings back those that were deleted.
    Restore,
}
