//! The events by which pages ask for a round.

use std::fmt;
use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::save::SavedRun;
use crate::formats::{self, Drawing, Format, ReadError, ReadOptions, Reading};
use crate::rules::journey::Day;
use crate::rules::{Maze, MazeCode, Size};

/// The most cells of a drawn maze that go into the saved data, which is written whole each time.
const LARGEST_KEPT: usize = 512 * 512;

/// A request to play a maze.
#[derive(Event, Clone)]
pub(crate) struct StartMaze {
    pub plan: Plan,
    pub origin: Origin,
    pub autopilot: bool,
    /// Whether to go on with a saved run of this maze, if there is one.
    pub resume: bool,
}

/// A maze, or how to make it.
#[derive(Clone)]
pub(crate) enum Plan {
    Code(MazeCode),
    /// From a file or the Lab.
    Drawn(Arc<Maze>),
}

/// What a maze is played as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Quick,
    Custom,
    /// From the command line or a link.
    Code,
    Drawn,
    /// Counted from 0.
    Level(usize),
    Daily(Day),
}

impl StartMaze {
    pub(crate) fn of(code: MazeCode, origin: Origin) -> Self {
        let resume = matches!(origin, Origin::Level(_) | Origin::Daily(_));
        Self {
            plan: Plan::Code(code),
            origin,
            autopilot: false,
            resume,
        }
    }

    /// A maze that has no code.
    pub(crate) fn drawn(maze: Arc<Maze>) -> Self {
        Self {
            plan: Plan::Drawn(maze),
            origin: Origin::Drawn,
            autopilot: false,
            resume: false,
        }
    }

    /// None if the saved run names no maze.
    pub(crate) fn continuing(run: &SavedRun) -> Option<Self> {
        let origin = match run.origin.split_once('-').unwrap_or((&run.origin, "")) {
            ("quick", _) => Origin::Quick,
            ("custom", _) => Origin::Custom,
            ("drawn", _) => Origin::Drawn,
            ("level", number) => Origin::Level(number.parse::<usize>().ok()?.checked_sub(1)?),
            ("daily", date) => Origin::Daily(date.parse().ok()?),
            _ => Origin::Code,
        };
        Some(Self {
            plan: Plan::from_saved(&run.maze)?,
            origin,
            autopilot: false,
            resume: true,
        })
    }
}

impl Plan {
    pub(crate) fn code(&self) -> Option<&MazeCode> {
        match self {
            Self::Code(code) => Some(code),
            Self::Drawn(_) => None,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Code(code) => code.size(),
            Self::Drawn(maze) => maze.grid().size(),
        }
    }

    /// As [`SavedRun::maze`]. None for a drawn maze that is too large to keep there.
    pub(crate) fn to_saved(&self) -> Option<String> {
        match self {
            Self::Code(code) => Some(code.to_string()),
            Self::Drawn(maze) if self.size().area() <= LARGEST_KEPT => {
                let mut json = Vec::new();
                formats::write(maze, Format::Json, &Drawing::default(), &mut json).ok()?;
                String::from_utf8(json).ok()
            }
            Self::Drawn(_) => None,
        }
    }

    fn from_saved(text: &str) -> Option<Self> {
        let drawn = || Some(Self::Drawn(Self::read(text.as_bytes()).ok()?.maze.into()));
        MazeCode::parse_playable(text)
            .ok()
            .map(Self::Code)
            .or_else(drawn)
    }

    /// Reads a file, within the game's limit on size.
    pub(crate) fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
        formats::read(
            bytes,
            &ReadOptions {
                max_side: MazeCode::MAX_GAME_SIDE,
                ..default()
            },
        )
    }
}

/// As [`SavedRun::origin`].
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quick => f.write_str("quick"),
            Self::Custom => f.write_str("custom"),
            Self::Code => f.write_str("code"),
            Self::Drawn => f.write_str("drawn"),
            Self::Level(index) => write!(f, "level-{}", index + 1),
            Self::Daily(day) => write!(f, "daily-{day}"),
        }
    }
}

/// A request to stop waiting for a maze.
#[derive(Event)]
pub(crate) struct CancelMaze;

/// A request to play Snake, on the board that the settings describe.
#[derive(Event)]
pub(crate) struct StartSnake {
    pub autopilot: bool,
}

/// A request to open the Lab, on this maze or on the one that it had.
#[derive(Event)]
pub(crate) struct StartLab(pub Option<Plan>);

/// A request to open the maze in play in the Lab.
#[derive(Event)]
pub(crate) struct StudyThisMaze;

/// A request for the Export page.
#[derive(Event)]
pub(crate) struct OfferExport {
    pub maze: Arc<Maze>,
    pub code: Option<MazeCode>,
}
