//! A file that was chosen or dropped becomes the maze in play, or the Lab's, or an outline.
//! So does a link that is pasted on a page that has no field for it.

use std::sync::Arc;

use crate::game::prelude::*;
use crate::game::round::{FollowLink, MazeSource, StartLab, StartMaze};
use crate::game::services::{ClipboardRequest, FileOpened, Pasted, PictureOpened};
use crate::game::words::files as says;
use crate::jobs::OpenFor;
use crate::rules::Mask;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open, open_link).in_set(FrameSet::Decide));
}

fn open(mut files: ResMut<Messages<FileOpened>>, mut commands: Commands) {
    let Some(file) = files.drain().last() else {
        return;
    };
    let maze = Arc::new(file.reading.maze);
    // The Lab says why it refuses a puzzle.
    if file.purpose == OpenFor::Play || (file.purpose == OpenFor::Lab && !maze.is_puzzle()) {
        commands.write_message(Notice(says::opened(&file.name, &file.reading.assumptions)));
    }
    match file.purpose {
        OpenFor::Lab => commands.trigger(StartLab::on(MazeSource::Drawn(maze))),
        OpenFor::Outline => commands.trigger(PictureOpened {
            name: file.name,
            mask: Mask::of_cells(maze.grid().tessellation(), maze.grid().floor()),
        }),
        OpenFor::Play => commands.trigger(StartMaze::drawn(maze)),
    }
}

fn open_link(
    mut actions: MessageReader<Action>,
    mut pasted: MessageReader<Pasted>,
    page: Res<State<Page>>,
    mut commands: Commands,
) {
    let (asks, text) = (
        actions.read().any(|action| *action == Action::Paste),
        pasted.read().last(),
    );
    if !matches!(
        page.get(),
        Page::Title | Page::Mazes | Page::MyLevels | Page::Results
    ) {
        return;
    }
    if asks {
        commands.write_message(ClipboardRequest::Paste);
    }
    match text.map(|text| FollowLink::read(text.0.trim())) {
        Some(Ok(request)) => commands.trigger(request),
        Some(Err(error)) => _ = commands.write_message(Notice(error.to_string())),
        None => {}
    }
}
