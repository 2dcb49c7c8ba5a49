//! What the Lab shows on its maze: one search, two, or the generator.

use bevy::prelude::*;

use crate::rules::lab::{Method, Setup};

#[derive(Resource)]
pub(super) struct LabConfig {
    pub shows_growth: bool,
    pub setups: [Setup; 2],
    /// Whether the second search is shown.
    pub compares: bool,
}

impl Default for LabConfig {
    fn default() -> Self {
        Self {
            shows_growth: false,
            setups: [Setup::default(), Setup::of(Method::Dijkstra)],
            compares: false,
        }
    }
}
