//! Growing the maze that was asked for, over as many frames as it takes.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::keeping::saved_run;
use super::run::{Begin, Run};
use crate::game::round::{CancelMaze, Plan, Progress, Runs, Shelved, StartMaze};
use crate::game::services::{Notice, Saved, Slices};
use crate::game::state::{Page, Screen, Stage};
use crate::game::words;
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
    /// None for a maze that is drawn already.
    builder: Option<MazeBuilder>,
    /// The page to go back to, if the player would rather not wait.
    asked_on: Page,
}

fn start(
    request: On<StartMaze>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    mut commands: Commands,
) {
    commands.insert_resource(Growing {
        builder: request.plan.code().map(MazeBuilder::new),
        request: request.clone(),
        asked_on: match *page.get() {
            Page::Closed if *screen.get() != Screen::Lab => Page::Paused,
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
    (mut runs, saved, screen): (Runs<Run>, Res<Saved>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let Growing {
        request, builder, ..
    } = &mut *growing;
    let grown = match (&request.plan, builder) {
        (Plan::Drawn(maze), _) => Some(maze.clone()),
        (_, builder) => builder.as_mut().and_then(|builder| {
            let grown = slices.run(|| builder.advance(Slices::BUDGET));
            progress.0 = builder.progress();
            grown.map(Arc::new)
        }),
    };
    let Some(maze) = grown else {
        if *page.get() != Page::Loading {
            next_page.set(Page::Loading);
        }
        return;
    };
    runs.put_aside();
    let (mut run, mut elapsed) = (Run::new(request, maze), Duration::ZERO);
    match saved_run(&saved, &run) {
        Some(Ok(earlier)) if request.resume => (run, elapsed) = earlier,
        // A link that is opened again starts afresh, with the run so far an Undo away.
        Some(Ok(earlier)) if earlier.0.is_worth_keeping() && *screen.get() != Screen::Maze => {
            runs.keep(earlier)
        }
        Some(Err(_)) => _ = commands.write_message(Notice(words::RUN_DAMAGED.into())),
        _ => {}
    }
    commands.remove_resource::<Growing>();
    commands.trigger(Begin {
        run,
        elapsed,
        autopilot: request.autopilot,
    });
}
