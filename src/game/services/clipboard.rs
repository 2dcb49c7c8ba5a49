//! Copying and pasting.

use bevy::prelude::*;

#[derive(Message, Clone)]
pub(crate) enum ClipboardRequest {
    Copy(String),
    /// Copies a link to the maze with this code where there are links, and the code elsewhere.
    Share(String),
    /// Copies a link with this query.
    Link(String),
    /// Copies the result of a daily maze.
    CopyResult(String),
    /// Answered by [`Pasted`], or by a notice.
    Paste,
}

#[derive(Message)]
pub(crate) struct Pasted(pub String);
