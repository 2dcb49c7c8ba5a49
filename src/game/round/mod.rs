//! What every mode's rounds share: requests, the clock, pausing, Undo, records and the scoreboard.

mod announce;
mod countdown;
mod editing;
mod lifecycle;
mod records;
mod requests;
mod scoreboard;
mod start_maze;
mod undo;

use bevy::prelude::*;

pub(super) use crate::formats::save::Origin;
pub(super) use announce::is_running;
pub(super) use countdown::{Countdown, StartCountdown, is_counting_down};
pub(super) use editing::{ChangeLevel, EditLevel, OpenLevel};
pub(super) use lifecycle::{Clock, RoundBegan, RoundEnded};
pub(super) use records::OfferRecord;
pub(super) use requests::{
    CanResumeSnake, FollowLink, OfferExport, Opponent, RaceBestRun, ShowChapterEnd, SkipLevel,
    StartLab, StartRace, StartSnake, StudyThisMaze,
};
pub(super) use scoreboard::{
    AnswerForm, Figure, LabMode, LabStatus, NextRound, Pace, PuzzleStatus, Scoreboard, SteeredBy,
    Summary,
};
pub(super) use start_maze::{MazeSource, Progress, Resume, Rival, StartMaze};
pub(super) use undo::{UndoStack, can_restart};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scoreboard>()
        .init_resource::<LabStatus>()
        .init_resource::<Progress>()
        .init_resource::<CanResumeSnake>()
        .add_observer(requests::follow_link)
        .add_plugins((
            lifecycle::plugin,
            announce::plugin,
            records::plugin,
            countdown::plugin,
        ));
}
