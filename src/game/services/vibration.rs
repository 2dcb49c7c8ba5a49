//! Asking for a light buzz.

use bevy::prelude::*;

/// The phone or the pad in use is to buzz, unless that is switched off.
#[derive(Message)]
pub(crate) struct Vibrate;
