//! `clew`, `clew play`, `clew lab` and `clew snake`: the commands that open the game.

use std::path::Path;

use super::Failure;
use super::input::{self, Source};
use crate::formats::ReadOptions;
use crate::rules::MazeCode;

#[cfg_attr(
    not(feature = "game"),
    allow(dead_code, reason = "only the game looks inside")
)]
pub(super) enum Opening {
    Title,
    Maze(Source),
    Lab(Option<Source>),
    Snake,
}

/// A code or a file. The Lab's lower limit is not the reader's, where it would limit pixels too.
pub(super) fn load(
    maze: &Path,
    input: &input::Args,
    max_code_side: u32,
) -> Result<Source, Failure> {
    let options = ReadOptions {
        max_side: MazeCode::MAX_GAME_SIDE,
        ..input.options()
    };
    match input::open(maze, &options, max_code_side)? {
        Source::Code(_) if input.is_given() => Err(Failure::Refused(
            "Here --from, --to, --walls and --floor are for a file. A code fixes all of its maze."
                .to_owned(),
        )),
        source => Ok(source),
    }
}

#[cfg(feature = "game")]
pub(super) fn open(opening: Opening, trace: bool) -> Result<(), Failure> {
    use crate::game::{Game, Launch};
    let launch = match opening {
        Opening::Title => Launch::Title,
        Opening::Maze(Source::Code(code)) => Launch::Maze(code),
        Opening::Maze(Source::File(maze)) => Launch::Drawn(maze),
        Opening::Lab(None) => Launch::Lab(None),
        Opening::Lab(Some(Source::Code(code))) => Launch::Lab(Some(code)),
        Opening::Lab(Some(Source::File(maze))) => Launch::DrawnInLab(maze),
        Opening::Snake => Launch::Snake,
    };
    let outcome = Game::new(launch).with_trace(trace).run();
    outcome.map_err(|error| Failure::Refused(error.to_string()))
}

#[cfg(not(feature = "game"))]
pub(super) fn open(_: Opening, _trace: bool) -> Result<(), Failure> {
    Err(Failure::Refused(
        "This build has no window. To play, build with the `game` feature; \
         `clew --help` lists what works without it."
            .to_owned(),
    ))
}
