//! Where the game opens, and the request that takes it there.

use bevy::prelude::*;

use super::round::{Origin, Plan, StartLab, StartMaze, StartSnake};
use super::state::Page;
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
}

impl Launch {
    /// Why its maze is too large, if it is.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn refusal(&self) -> Option<String> {
        use super::words;

        let size = match self {
            Self::Maze(code) | Self::Lab(Some(code)) => code.size(),
            Self::Drawn(maze) | Self::DrawnInLab(maze) => maze.grid().size(),
            Self::Title | Self::Snake | Self::Lab(None) => return None,
        };
        if matches!(self, Self::Lab(_) | Self::DrawnInLab(_)) {
            (!crate::rules::lab::fits(size)).then(|| words::too_large_for_lab(size))
        } else {
            (size.width.max(size.height) > MazeCode::MAX_GAME_SIDE)
                .then(|| words::too_large_to_play(size))
        }
    }

    pub(super) fn open_in(self, app: &mut App) {
        if !matches!(self, Self::Title) {
            app.insert_state(Page::Loading);
        }
        let mut once = Some(self);
        app.add_systems(PostStartup, move |mut commands: Commands| {
            match once.take() {
                None | Some(Self::Title) => {}
                Some(Self::Maze(code)) => commands.trigger(StartMaze::of(code, Origin::Code)),
                Some(Self::Drawn(maze)) => commands.trigger(StartMaze::drawn(maze.into())),
                Some(Self::Lab(code)) => commands.trigger(StartLab(code.map(Plan::Code))),
                Some(Self::DrawnInLab(maze)) => {
                    commands.trigger(StartLab(Some(Plan::Drawn(maze.into()))))
                }
                Some(Self::Snake) => commands.trigger(StartSnake { autopilot: false }),
            }
        });
    }
}
