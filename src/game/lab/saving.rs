//! Keeping the Lab's drawings in the saved data.

use super::maze::LabMaze;
use super::schedule::LabSet;
use crate::formats::save::Drawings;
use crate::formats::{from_json, to_json};
use crate::game::prelude::*;
use crate::game::services::SaveImported;
use crate::rules::lab::{Editor, MAX_SIDE};

/// The saved data is written whole each time, so it keeps only the latest replaced drawings.
const MOST_REPLACED: usize = 10;
const MOST_BYTES_BEFORE_THE_LAST: usize = 250_000;

pub(super) fn plugin(app: &mut App) {
    let save = save.run_if(resource_changed::<LabMaze>);
    app.add_systems(Startup, load)
        .add_observer(|_: On<SaveImported>, mut commands: Commands| {
            commands.run_system_cached(load)
        })
        .add_systems(Update, save.in_set(LabSet::Record));
}

fn load(saved: Res<Saved<Drawings>>, mut maze: ResMut<LabMaze>) {
    let read = |text: &String| from_json(text, MAX_SIDE);
    let replaced: Vec<_> = saved.replaced.iter().filter_map(read).collect();
    maze.0 = Editor::new(saved.shown.as_ref().and_then(read).as_ref(), &replaced);
}

fn save(maze: Res<LabMaze>, saved: ResMut<Saved<Drawings>>) {
    let mut drawings = Drawings {
        shown: maze.is_drawn().then(|| to_json(maze.maze())).flatten(),
        replaced: Vec::new(),
    };
    for sketch in maze.replaced_drawings().take(MOST_REPLACED) {
        if drawings.replaced.iter().map(String::len).sum::<usize>() <= MOST_BYTES_BEFORE_THE_LAST {
            drawings.replaced.extend(to_json(&sketch.maze()));
        }
    }
    saved
        .map_unchanged(|saved| &mut **saved)
        .set_if_neq(drawings);
}
