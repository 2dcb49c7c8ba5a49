//! What a mode tells the HUD and the results page.

use std::sync::Arc;

use crate::formats::level::Level;
use crate::formats::save::{Origin, Reward};
use crate::game::prelude::*;

/// A labelled number.
pub(crate) type Figure = (&'static str, String);

/// What the HUD shows. The mode that is up writes it.
#[derive(Resource, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(crate) struct Scoreboard {
    pub title: String,
    pub subtitle: String,
    pub figures: [Figure; 3],
    /// The most that the run may cost for its second star, where it has stars.
    pub par: Option<usize>,
    pub biscuits_left: usize,
    /// What the hint or the autopilot has to say.
    pub status: Option<String>,
    /// The code of the maze in play.
    pub code: Option<MazeCode>,
    /// The query of a link to it, with the ghost that is being raced.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    pub query: Option<Arc<str>>,
    /// The level in play, if a player made it.
    pub level: Option<Arc<Level>>,
    pub has_best_run: bool,
    /// Whether two people play, each with their own keys.
    pub has_two_players: bool,
    /// What the maze is played as, if a reload could bring it back.
    pub origin: Option<Origin>,
    pub next: Option<NextRound>,
    pub steered_by: SteeredBy,
    pub hint_on: bool,
    pub can_undo: bool,
    pub can_skip: bool,
    pub puzzle: Option<PuzzleStatus>,
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzleStatus {
    pub has_wolf: bool,
    /// Whether Hint now goes back to the last position that can be won.
    pub offers_way_back: bool,
}

/// What New leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NextRound {
    /// In place of an unfinished one.
    NewMaze,
    NextMaze,
    NextLevel,
    PlayAgain,
    Rematch,
}

/// What the Lab tells the footer and the page's address.
#[derive(Resource, Default)]
pub(crate) struct LabStatus {
    pub mode: LabMode,
    /// Whether the timeline runs.
    pub is_playing: bool,
    /// The query of a link that a reload should follow.
    pub query: String,
    /// In a lesson or a quiz: what is to be chosen now, and what Confirm does.
    pub wanted: (AnswerForm, &'static str),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum AnswerForm {
    #[default]
    Nothing,
    Cell,
    /// One of three buttons.
    Choice,
}

/// What the arrows do in the Lab.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LabMode {
    #[default]
    Watching,
    Inspecting,
    Editing,
    /// A lesson or a quiz is under way.
    Practising,
}

/// Who moves the lamb.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum SteeredBy {
    Nobody,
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
    /// What those stars have newly earned.
    pub rewards: Vec<Reward>,
    /// The chapter whose last level this was.
    pub ends_chapter: Option<usize>,
    /// In a race: 1 or 2.
    pub winner: Option<usize>,
    /// The query of a link that has this run as a ghost.
    pub challenge: Option<String>,
    /// A result to share in place of the code.
    pub shared_result: Option<String>,
}
