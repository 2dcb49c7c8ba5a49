//! Growing the maze that was asked for, over as many frames as it takes.

use std::sync::Arc;

use bevy::prelude::*;

use super::run::{Begin, Run};
use crate::game::round::{CancelMaze, Progress, Runs, StartMaze};
use crate::game::services::Slices;
use crate::game::state::{Page, Stage};
use crate::rules::MazeBuilder;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(cancel).add_systems(
        Update,
        grow.run_if(resource_exists::<Growing>)
            .in_set(Stage::Simulate)
            .before(super::Turn::Pilot),
    );
}

#[derive(Resource)]
struct Growing {
    request: StartMaze,
    builder: MazeBuilder,
    /// The page to go back to, if the player would rather not wait.
    asked_on: Page,
}

fn start(request: On<StartMaze>, page: Res<State<Page>>, mut commands: Commands) {
    commands.insert_resource(Growing {
        builder: MazeBuilder::new(&request.code),
        request: request.clone(),
        asked_on: match *page.get() {
            Page::Closed => Page::Paused,
            Page::Loading => Page::Title,
            other => other,
        },
    });
}

fn cancel(
    _: On<CancelMaze>,
    growing: If<Res<Growing>>,
    mut page: ResMut<NextState<Page>>,
    mut commands: Commands,
) {
    page.set(growing.asked_on);
    commands.remove_resource::<Growing>();
}

fn grow(
    mut growing: ResMut<Growing>,
    mut slices: Slices,
    mut progress: ResMut<Progress>,
    (page, mut next_page): (Res<State<Page>>, ResMut<NextState<Page>>),
    mut runs: Runs<Run>,
    mut commands: Commands,
) {
    let grown = slices.run(|| growing.builder.advance(Slices::BUDGET, &mut ()));
    progress.0 = growing.builder.progress();
    if let Some(maze) = grown {
        let StartMaze {
            code,
            title,
            autopilot,
        } = growing.request.clone();
        runs.put_aside();
        commands.remove_resource::<Growing>();
        commands.trigger(Begin::afresh(Run::new(
            code,
            title,
            Arc::new(maze),
            autopilot,
        )));
    } else if *page.get() != Page::Loading {
        next_page.set(Page::Loading);
    }
}
