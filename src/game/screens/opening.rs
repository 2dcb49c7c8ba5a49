//! A file that was chosen or dropped becomes the maze in play, or the Lab's.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::round::{Plan, StartLab, StartMaze};
use crate::game::services::{FileOpened, Notice};
use crate::game::state::{Screen, Stage};
use crate::game::words::files as says;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Stage::Decide));
}

fn open(
    mut files: MessageReader<FileOpened>,
    screen: Res<State<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Some(FileOpened { name, bytes }) = files.read().last() else {
        return;
    };
    match bytes
        .as_ref()
        .map_err(String::clone)
        .and_then(|bytes| Plan::read(bytes).map_err(|error| error.to_string()))
    {
        Ok(reading) => {
            notices.write(Notice(says::opened(name, &reading.assumptions)));
            let maze = Arc::new(reading.maze);
            if *screen.get() == Screen::Lab {
                commands.trigger(StartLab(Some(Plan::Drawn(maze))));
            } else {
                commands.trigger(StartMaze::drawn(maze));
            }
        }
        Err(cause) => _ = notices.write(Notice(says::cannot_open(name, &cause))),
    }
}
