//! What a mode tells the HUD and the results page.

use bevy::prelude::*;

use crate::game::input::Control;
use crate::game::state::Page;

/// A labelled number.
pub(crate) type Figure = (&'static str, String);

/// What the HUD shows. The mode that is up writes it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Scoreboard {
    pub title: String,
    pub subtitle: String,
    pub figures: [Figure; 3],
    /// What the hint or the autopilot has to say.
    pub status: Option<String>,
    /// The maze's code, to share.
    pub code: Option<String>,
    /// What New leads to, if anything.
    pub next: Option<&'static str>,
    /// The menu page that the round was started from.
    pub home: Page,
    pub lead: Lead,
    pub hint_on: bool,
    pub can_undo: bool,
    pub lab: LabMode,
    /// Whether the Lab's timeline runs.
    pub is_playing: bool,
}

/// What the arrows do in the Lab.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LabMode {
    #[default]
    Watching,
    Inspecting,
    Editing,
}

/// Who moves the lamb.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Lead {
    /// Nobody yet.
    Waiting,
    #[default]
    Player,
    Autopilot,
}

/// How much faster than usual an autopilot runs, in doublings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pace(pub i32);

impl Pace {
    pub(crate) fn adjust(&mut self, control: Control) {
        match control {
            Control::Faster => self.0 = (self.0 + 1).min(12),
            Control::Slower => self.0 = (self.0 - 1).max(-3),
            _ => {}
        }
    }

    pub(crate) fn factor(self) -> f64 {
        2_f64.powi(self.0)
    }
}

/// What the results page shows.
#[derive(Resource, Clone, Default)]
pub(crate) struct Summary {
    pub won: bool,
    pub steps: u64,
    pub headline: &'static str,
    pub figures: [Figure; 3],
    pub remarks: Vec<String>,
    /// Each star, whether it was earned, and what for.
    pub stars: Vec<(bool, String)>,
    /// A result to share in place of the code.
    pub boast: Option<String>,
}

/// How far the maze being waited for has grown, from 0 to 1.
#[derive(Resource, Default)]
pub(crate) struct Progress(pub f32);
