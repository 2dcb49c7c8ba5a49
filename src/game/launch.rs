//! Where the game opens, and the request that takes it there.

use bevy::prelude::*;

use super::round::{FollowLink, MazeSource, Origin, StartLab, StartMaze, StartRace, StartSnake};
use super::services::Notice;
use super::state::{Page, PageStack};
use crate::rules::{Maze, MazeCode};

/// Where the game opens.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    /// The start menu.
    Title,
    /// The maze that a code names, which may have up to 4,096 cells a side.
    Maze(MazeCode),
    /// Snake's board, waiting for a direction.
    Snake,
    /// The Lab, on its own first maze or on one of up to 512 cells a side.
    Lab(Option<MazeCode>),
    /// A maze that has no code, such as one from a file.
    Drawn(Maze),
    /// The same, in the Lab.
    DrawnInLab(Maze),
    /// What a link to the game holds: a code or a level, and perhaps a ghost to race, or a step in the Lab.
    Link(String),
    /// A race of two players, in a fresh maze or in one of up to 48 cells a side.
    Race(Option<MazeCode>),
    /// The same, in a maze that has no code.
    DrawnRace(Maze),
}

impl Launch {
    /// Why its maze can't be opened, if it can't.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn refusal(&self) -> Option<String> {
        use super::words;

        let (cells, is_puzzle) = match self {
            Self::Maze(code) | Self::Lab(Some(code)) => (code.tessellation(), code.is_puzzle()),
            Self::Drawn(maze) | Self::DrawnInLab(maze) => {
                (maze.grid().tessellation(), maze.is_puzzle())
            }
            // The others say on the title what is wrong.
            _ => return None,
        };
        if matches!(self, Self::Lab(_) | Self::DrawnInLab(_)) {
            words::unfit_for_lab(cells, is_puzzle)
        } else {
            let size = cells.across();
            (size.width.max(size.height) > MazeCode::MAX_GAME_SIDE)
                .then(|| words::too_large_to_play(size))
        }
    }

    pub(super) fn open_in(self, app: &mut App) {
        match self {
            Self::Title => {}
            Self::Maze(code) => open_with(app, StartMaze::of(code, Origin::Code)),
            Self::Drawn(maze) => open_with(app, StartMaze::drawn(maze.into())),
            Self::Lab(code) => open_with(
                app,
                StartLab {
                    maze: code.map(MazeSource::Code),
                    ..default()
                },
            ),
            Self::DrawnInLab(maze) => open_with(app, StartLab::on(MazeSource::Drawn(maze.into()))),
            Self::Link(text) => match FollowLink::read(&text) {
                Ok(request) => open_with(app, request),
                Err(error) => _ = app.world_mut().write_message(Notice(error.to_string())),
            },
            Self::Race(code) => {
                open_with(app, StartRace::between_friends(code.map(MazeSource::Code)))
            }
            Self::DrawnRace(maze) => open_with(
                app,
                StartRace::between_friends(Some(MazeSource::Drawn(maze.into()))),
            ),
            Self::Snake => open_with(app, StartSnake::New { autopilot: false }),
        }
    }
}

/// Opens on the loading page, and triggers `request` as soon as the game has started.
pub(super) fn open_with<'a>(app: &mut App, request: impl Event<Trigger<'a>: Default>) {
    app.insert_state(Page::Loading);
    let mut pages = app.world_mut().resource_mut::<PageStack>();
    pages.push(Page::Loading);
    let mut once = Some(request);
    app.add_systems(PostStartup, move |mut commands: Commands| {
        if let Some(request) = once.take() {
            commands.trigger(request);
        }
    });
}
