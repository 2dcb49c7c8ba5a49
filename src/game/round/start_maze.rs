//! The request to play a maze, from its start or from a saved run.

use std::fmt;
use std::sync::Arc;

use crate::formats;
use crate::formats::ghost::Ghost;
use crate::formats::level::Level;
use crate::formats::link::{Link, LinkedMaze};
use crate::formats::save::{Origin, SavedRun};
use crate::formats::sealed::LinkError;
use crate::game::prelude::*;
use crate::rules::Tessellation;
use crate::rules::journey::{self, DailyKind, Day};

/// The most cells of a drawn maze that go into the saved data, which is written whole each time.
const LARGEST_KEPT: usize = 512 * 512;

#[derive(Event, Clone)]
pub(crate) struct StartMaze {
    pub source: MazeSource,
    pub origin: Origin,
    /// Whether it is started to be watched.
    pub autopilot: bool,
    pub resume: Resume,
    /// The maze, where it was played before: for Restart and Undo.
    pub generated: Option<Arc<Maze>>,
    /// A run to race against.
    pub rival: Option<Rival>,
}

#[derive(Clone)]
pub(crate) struct Rival {
    pub ghost: Arc<Ghost>,
    /// Whether it is the player's own best run.
    pub is_own: bool,
}

/// Which saved run to go on with.
#[derive(Clone, PartialEq)]
pub(crate) enum Resume {
    None,
    /// The maze's newest, if it has any. Any origin will do, except for a level or a daily maze.
    Newest,
    Run(Arc<SavedRun>),
}

/// How much of the maze being waited for is ready, from 0 to 1.
#[derive(Resource, Default)]
pub(crate) struct Progress(pub f32);

impl StartMaze {
    fn new(source: MazeSource, origin: Origin, resume: Resume) -> Self {
        Self {
            source,
            origin,
            autopilot: false,
            resume,
            generated: None,
            rival: None,
        }
    }

    /// A level or a daily maze goes on where it was. Any other starts afresh.
    pub(crate) fn of(code: MazeCode, origin: Origin) -> Self {
        let resume = if origin.has_stars() {
            Resume::Newest
        } else {
            Resume::None
        };
        Self::new(MazeSource::Code(code), origin, resume)
    }

    pub(crate) fn level(index: usize) -> Option<Self> {
        Some(Self::of(journey::level(index)?, Origin::Level(index)))
    }

    pub(crate) fn daily(kind: DailyKind, day: Day) -> Self {
        Self::of(kind.code(day), Origin::Daily(kind, day))
    }

    /// What a link or a bare code leads to.
    pub(crate) fn linked(text: &str) -> Result<Self, LinkError> {
        let Link { maze, ghost } = Link::read(text)?;
        let request = match maze {
            LinkedMaze::Code(code) => Self::of(code, Origin::Code),
            LinkedMaze::Level(level) => Self::made(level),
            LinkedMaze::Drawing(drawing) => Self::drawn(drawing.maze),
        };
        let rival = ghost.map(|ghost| Rival {
            ghost: ghost.into(),
            is_own: false,
        });
        Ok(Self { rival, ..request })
    }

    /// A level that a player made.
    pub(crate) fn made(level: Arc<Level>) -> Self {
        Self::new(MazeSource::Level(level), Origin::Drawn, Resume::None)
    }

    /// A maze that has no code.
    pub(crate) fn drawn(maze: Arc<Maze>) -> Self {
        Self::new(MazeSource::Drawn(maze), Origin::Drawn, Resume::None)
    }

    /// None if the saved run names no maze.
    pub(crate) fn continuing(run: &Arc<SavedRun>) -> Option<Self> {
        let source = MazeSource::from_saved(&run.maze)?;
        Some(Self::new(source, run.origin, Resume::Run(run.clone())))
    }
}

/// A maze, or how to make it.
#[derive(Clone)]
pub(crate) enum MazeSource {
    Code(MazeCode),
    /// From a file or the Lab.
    Drawn(Arc<Maze>),
    /// From the level editor.
    Level(Arc<Level>),
}

impl MazeSource {
    pub(crate) fn code(&self) -> Option<&MazeCode> {
        match self {
            Self::Code(code) => Some(code),
            Self::Drawn(_) | Self::Level(_) => None,
        }
    }

    /// The maze, unless it is still to be generated.
    pub(crate) fn made(&self) -> Option<&Arc<Maze>> {
        match self {
            Self::Code(_) => None,
            Self::Drawn(maze) => Some(maze),
            Self::Level(level) => Some(&level.maze),
        }
    }

    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        match self {
            Self::Level(level) => Some(level),
            _ => None,
        }
    }

    pub(crate) fn is_dark(&self) -> bool {
        self.code().is_some_and(MazeCode::is_dark)
            || self.level().is_some_and(|level| level.sketch.pieces().dark)
    }

    /// The query of a link to it. A file or a drawing in the Lab has none.
    pub(crate) fn query(&self, ghost: Option<Ghost>) -> Option<String> {
        let maze = match self {
            Self::Code(code) => LinkedMaze::Code(code.clone()),
            Self::Level(level) => LinkedMaze::Level(level.clone()),
            Self::Drawn(_) => return None,
        };
        Some(Link { maze, ghost }.query())
    }

    pub(crate) fn tessellation(&self) -> Tessellation {
        match self {
            Self::Code(code) => code.tessellation(),
            Self::Drawn(maze) => maze.grid().tessellation(),
            Self::Level(level) => level.maze.grid().tessellation(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tessellation().across()
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.code().is_some_and(MazeCode::is_puzzle)
            || self.made().is_some_and(|maze| maze.is_puzzle())
    }

    /// Why the Lab can't show it, if it can't.
    pub(crate) fn unfit_for_lab(&self) -> Option<String> {
        words::unfit_for_lab(self.tessellation(), self.is_puzzle())
    }

    /// As [`SavedRun::maze`]. None for a drawn maze that is too large to keep there.
    pub(crate) fn to_saved(&self) -> Option<String> {
        match self {
            Self::Code(code) => Some(code.to_string()),
            Self::Level(_) => self.query(None),
            Self::Drawn(maze) if self.size().area() <= LARGEST_KEPT => formats::to_json(maze),
            Self::Drawn(_) => None,
        }
    }

    fn from_saved(text: &str) -> Option<Self> {
        if let Ok(code) = MazeCode::parse_playable(text) {
            return Some(Self::Code(code));
        }
        if let Some(level) = text.strip_prefix("level=") {
            return Some(Self::Level(Arc::new(Level::read(level).ok()?)));
        }
        let maze = formats::from_json(text, MazeCode::MAX_GAME_SIDE)?;
        Some(Self::Drawn(maze.into()))
    }
}

impl From<LinkedMaze> for MazeSource {
    fn from(maze: LinkedMaze) -> Self {
        match maze {
            LinkedMaze::Code(code) => Self::Code(code),
            LinkedMaze::Level(level) => Self::Level(level),
            LinkedMaze::Drawing(drawing) => Self::Drawn(drawing.maze),
        }
    }
}

/// Its code or name, or else its size.
impl fmt::Display for MazeSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self
            .level()
            .map(|level| level.name.clone())
            .filter(|name| !name.is_empty());
        match self.code().and_then(MazeCode::label).or(name) {
            Some(label) => label.fmt(f),
            None => self.size().fmt(f),
        }
    }
}
