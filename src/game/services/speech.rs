//! Telling a screen reader something.

use bevy::prelude::*;

/// Sentences for a screen reader alone, which cut short what it is saying.
#[derive(Message, Clone)]
pub(crate) struct Speak(pub String);
