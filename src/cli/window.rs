//! `clew`, `clew play`, `clew race`, `clew lab` and `clew snake`: the commands that open the game.

use std::path::Path;

use anyhow::{Result, bail};

use super::code_options::{self, CodeArgs};
use super::input::{self, MazeInput};
use super::progress;
use crate::formats::ReadOptions;
use crate::formats::lab_link::LabLink;
use crate::formats::link::LinkedMaze;
use crate::language::Language;
use crate::rules::{MazeCode, lab, race};

#[cfg_attr(
    not(feature = "game"),
    allow(dead_code, reason = "only the game looks inside")
)]
pub(super) enum FirstScreen {
    Title,
    Maze(MazeInput),
    Lab(Option<MazeInput>),
    Snake,
    Link(String),
    Race(Option<MazeInput>),
}

/// A code or a file. The Lab's lower limit is not the reader's, where it would limit pixels too.
pub(super) fn load(maze: &Path, input: &input::ReadArgs, max_code_side: u32) -> Result<MazeInput> {
    let options = ReadOptions {
        max_side: MazeCode::MAX_GAME_SIDE,
        ..input.options()
    };
    let source = input::open(maze, &options, max_code_side)?;
    if matches!(source, MazeInput::Code(_)) && input.is_given() {
        bail!(
            "Here --from, --to, --walls, --floor and --costs are for a file. A code fixes all of its maze."
        );
    }
    Ok(source)
}

/// As [`load`]. A link to the Lab brings its searches and its step too.
pub(super) fn load_to_study(maze: &Path, input: &input::ReadArgs) -> Result<FirstScreen> {
    let Some(text) = maze
        .to_str()
        .filter(|text| LabLink::is_in(text) && !maze.exists())
    else {
        return Ok(FirstScreen::Lab(Some(load(maze, input, lab::MAX_SIDE)?)));
    };
    input.refuse_all()?;
    Ok(FirstScreen::Link(LabLink::read(text)?.query()))
}

/// As [`load`], with the parts of a code that the flags replace.
pub(super) fn load_to_play(
    maze: Option<&Path>,
    parts: &CodeArgs,
    input: &input::ReadArgs,
) -> Result<FirstScreen> {
    if let Some(link) = maze
        .and_then(input::link_in)
        .transpose()?
        .filter(|link| link.ghost.is_some() || matches!(link.maze, LinkedMaze::Level(_)))
    {
        code_options::refuse_for_file(parts)?;
        input.refuse_all()?;
        if let Some(ghost) = &link.ghost {
            ghost.check(&match &link.maze {
                LinkedMaze::Code(code) => progress::generate(code).into(),
                LinkedMaze::Level(level) => level.maze.clone(),
                LinkedMaze::Drawing(drawing) => drawing.maze.clone(),
            })?;
        }
        return Ok(FirstScreen::Link(link.query()));
    }
    let given = match maze
        .map(|maze| load(maze, input, MazeCode::MAX_GAME_SIDE))
        .transpose()?
    {
        Some(MazeInput::Code(code)) => Some(code),
        Some(file) => {
            return code_options::refuse_for_file(parts).map(|()| FirstScreen::Maze(file));
        }
        None => {
            input.refuse_all()?;
            None
        }
    };
    let code = parts.amend(given.as_ref())?;
    MazeCode::parse_size(&code.size().to_string(), MazeCode::MAX_GAME_SIDE)?;
    Ok(FirstScreen::Maze(MazeInput::Code(code)))
}

/// As [`load`], for a maze that two can race in.
pub(super) fn load_to_race(maze: &Path, input: &input::ReadArgs) -> Result<MazeInput> {
    let source = load(maze, input, MazeCode::MAX_GAME_SIDE)?;
    match &source {
        MazeInput::Code(code) => race::check(code.tessellation().across(), code.is_puzzle())?,
        MazeInput::File(maze) => _ = race::courses(maze)?,
    }
    Ok(source)
}

#[cfg(feature = "game")]
pub(super) fn open(screen: FirstScreen, trace: bool, language: Option<Language>) -> Result<()> {
    use crate::game::{Game, Launch};
    let launch = match screen {
        FirstScreen::Title => Launch::Title,
        FirstScreen::Maze(MazeInput::Code(code)) => Launch::Maze(code),
        FirstScreen::Maze(MazeInput::File(maze)) => Launch::Drawn(maze),
        FirstScreen::Lab(None) => Launch::Lab(None),
        FirstScreen::Lab(Some(MazeInput::Code(code))) => Launch::Lab(Some(code)),
        FirstScreen::Lab(Some(MazeInput::File(maze))) => Launch::DrawnInLab(maze),
        FirstScreen::Snake => Launch::Snake,
        FirstScreen::Link(text) => Launch::Link(text),
        FirstScreen::Race(None) => Launch::Race(None),
        FirstScreen::Race(Some(MazeInput::Code(code))) => Launch::Race(Some(code)),
        FirstScreen::Race(Some(MazeInput::File(maze))) => Launch::DrawnRace(maze),
    };
    let outcome = Game::new(launch)
        .with_trace(trace)
        .with_language(language)
        .run();
    outcome.or_else(|error| bail!("{error}"))
}

#[cfg(not(feature = "game"))]
pub(super) fn open(_: FirstScreen, _trace: bool, _: Option<Language>) -> Result<()> {
    bail!(
        "This build has no window. To play, build with the `game` feature; \
         `clew --help` lists what works without it."
    )
}
