//! Asking for a sound.

use bevy::prelude::*;

use crate::synth::Effect;

/// A sound to play now.
#[derive(Message, Clone, Copy)]
pub(crate) struct PlaySound(pub Effect);

/// A note that tells how near home is, from 0 for the farthest to 1.
#[derive(Message, Clone, Copy)]
pub(crate) struct PlayHomeTone(pub f32);
