//! What the Lab shows on its maze.

use bevy::prelude::*;

use crate::rules::lab::LabOptions;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct LabConfig(pub LabOptions);
