//! Telling the player something in passing.

use bevy::prelude::*;

/// A sentence to show for a few seconds. It never blocks input.
#[derive(Message, Clone)]
pub(crate) struct Notice(pub String);
