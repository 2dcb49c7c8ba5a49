//! What pages and modes ask of each other: Snake, the Lab, a race, a link or a page.

use std::sync::Arc;

use super::{MazeSource, StartMaze};
use crate::formats::lab_link::LabLink;
use crate::formats::sealed::LinkError;
use crate::game::prelude::*;
use crate::rules::lab::LabOptions;

#[derive(Event, Clone)]
pub(crate) enum StartSnake {
    /// On the board that the settings describe.
    New { autopilot: bool },
    /// The last game that was left unfinished.
    Resume,
}

/// Whether there is a game for [`StartSnake::Resume`].
#[derive(Resource, Default)]
pub(crate) struct CanResumeSnake(pub bool);

/// A request to open the Lab. Where it names no maze or no options, the Lab keeps its own.
#[derive(Event, Clone, Default)]
pub(crate) struct StartLab {
    pub maze: Option<MazeSource>,
    pub options: Option<LabOptions>,
    pub step: usize,
}

impl StartLab {
    pub(crate) fn on(maze: MazeSource) -> Self {
        Self {
            maze: Some(maze),
            ..default()
        }
    }

    pub(crate) fn linked(text: &str) -> Result<Self, LinkError> {
        let LabLink {
            maze,
            options,
            step,
        } = LabLink::read(text)?;
        Ok(Self {
            maze: maze.map(MazeSource::from),
            options: Some(options),
            step,
        })
    }
}

/// A request for whatever a link or a bare code leads to.
#[derive(Event, Clone)]
pub(crate) enum FollowLink {
    Maze(StartMaze),
    Lab(StartLab),
}

impl FollowLink {
    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        if LabLink::is_in(text) {
            StartLab::linked(text).map(Self::Lab)
        } else {
            StartMaze::linked(text).map(Self::Maze)
        }
    }
}

pub(super) fn follow_link(link: On<FollowLink>, mut commands: Commands) {
    match link.clone() {
        FollowLink::Maze(request) => commands.trigger(request),
        FollowLink::Lab(request) => commands.trigger(request),
    }
}

/// A request to open the maze in play in the Lab.
#[derive(Event, Clone)]
pub(crate) struct StudyThisMaze;

/// A request to open the next level, with the one in play left unfinished.
#[derive(Event, Clone)]
pub(crate) struct SkipLevel;

/// A request for the Export page.
#[derive(Event)]
pub(crate) struct OfferExport {
    pub maze: Arc<Maze>,
    pub code: Option<MazeCode>,
}

/// A request for the page that ends this chapter of Journey.
#[derive(Event, Resource, Clone, Copy)]
pub(crate) struct ShowChapterEnd(pub usize);

/// A request to run the maze in play again, beside the ghost of its best run.
#[derive(Event, Clone)]
pub(crate) struct RaceBestRun;

/// A request for a race, which starts the score afresh.
#[derive(Event, Clone)]
pub(crate) struct StartRace {
    /// None for a fresh one.
    pub maze: Option<MazeSource>,
    pub opponent: Opponent,
}

impl StartRace {
    pub(crate) fn between_friends(maze: Option<MazeSource>) -> Self {
        Self {
            maze,
            opponent: Opponent::Friend,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Opponent {
    #[default]
    Friend,
    /// By its strength, from 0 to 2.
    Computer(usize),
}

impl Opponent {
    pub(crate) const ALL: [Self; 4] = [
        Self::Friend,
        Self::Computer(0),
        Self::Computer(1),
        Self::Computer(2),
    ];
}
