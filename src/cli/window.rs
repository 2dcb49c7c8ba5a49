//! `clew`, `clew play`, `clew lab` and `clew snake`: the commands that open the game.

use super::Failure;
#[cfg(feature = "game")]
use crate::game::{Game, Launch};
use crate::rules::MazeCode;

pub(super) fn title(trace: bool) -> Result<(), Failure> {
    open(Launch::Title, trace)
}

pub(super) fn play(code: &str, trace: bool) -> Result<(), Failure> {
    open(Launch::Maze(MazeCode::parse_playable(code)?), trace)
}

pub(super) fn lab(code: Option<&str>, trace: bool) -> Result<(), Failure> {
    open(
        Launch::Lab(code.map(MazeCode::parse_playable).transpose()?),
        trace,
    )
}

pub(super) fn snake(trace: bool) -> Result<(), Failure> {
    open(Launch::Snake, trace)
}

#[cfg(feature = "game")]
fn open(launch: Launch, trace: bool) -> Result<(), Failure> {
    let outcome = Game::new(launch).with_trace(trace).run();
    outcome.map_err(|error| Failure::Refused(error.to_string()))
}

/// What was asked for, in a build that has no game to ask.
#[cfg(not(feature = "game"))]
enum Launch {
    Title,
    Maze(MazeCode),
    Lab(Option<MazeCode>),
    Snake,
}

#[cfg(not(feature = "game"))]
fn open(launch: Launch, _trace: bool) -> Result<(), Failure> {
    let wanted = match launch {
        Launch::Title => "the game".to_owned(),
        Launch::Maze(code) | Launch::Lab(Some(code)) => code.to_string(),
        Launch::Lab(None) => "in the Lab".to_owned(),
        Launch::Snake => "Snake".to_owned(),
    };
    Err(Failure::Refused(format!(
        "This build has no window. To play {wanted}, build with the `game` feature; \
         `clew --help` lists what works without it."
    )))
}
