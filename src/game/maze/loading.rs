//! Getting a run ready, over as many frames as it takes: its maze, its saved moves and its runner.

use std::iter::once;
use std::sync::Arc;

use bevy::ecs::entity_disabling::Disabled;

use super::autopilot::Autopilot;
use super::current::{CurrentMaze, ShowMaze};
use super::hint::Hint;
use super::pathfinder::Pathfinder;
use super::runner::{Player, Runner};
use super::saving::RunLog;
use super::seat::Seat;
use super::sets::MazeSet;
use super::trail::Thread;
use super::undo::UndoRecorder;
use crate::formats::ghost::Ghost;
use crate::formats::save::{Levels, Runs, SavedRun};
use crate::game::board::{Followed, Lamb, Sprout};
use crate::game::prelude::*;
use crate::game::round::{Origin, Progress, Resume, RoundBegan, StartCountdown, StartMaze};
use crate::game::services::Today;
use crate::rules::MazeBuilder;
use crate::rules::play::Walk;

pub(super) fn plugin(app: &mut App) {
    let load = load.pipe(begin).run_if(resource_exists::<Loading>);
    app.add_observer(start)
        .add_systems(Update, load.in_set(MazeSet::Load));
}

#[derive(Resource)]
struct Loading {
    request: StartMaze,
    /// The run to go on with, which may have no moves.
    run: Arc<SavedRun>,
    /// The saved runs of the same maze, newest first.
    earlier: Vec<Arc<SavedRun>>,
    builder: Option<MazeBuilder>,
    /// As far as the saved moves have been made. None until there is a maze.
    walk: Option<Walk>,
    has_opened_page: bool,
}

fn start(request: On<StartMaze>, runs: Res<Saved<Runs>>, mut commands: Commands) {
    let (maze, origin) = (request.source.to_saved(), request.origin);
    // A code stands for its maze, whatever that was played as.
    let earlier: Vec<_> = runs
        .iter()
        .filter(|run| !origin.has_stars() || run.origin == origin)
        .filter(|run| Some(&run.maze) == maze.as_ref())
        .cloned()
        .collect();
    let run = match (&request.resume, earlier.first()) {
        (Resume::Run(run), _) | (Resume::Newest, Some(run)) => run.clone(),
        _ => Arc::new(SavedRun::new(maze.unwrap_or_default(), origin)),
    };
    let maze = request
        .generated
        .as_ref()
        .or(request.source.made())
        .cloned();
    let builder = request
        .source
        .code()
        .filter(|_| maze.is_none())
        .map(MazeBuilder::new);
    commands.insert_resource(Loading {
        request: request.clone(),
        run,
        earlier,
        builder,
        walk: maze.map(Walk::new),
        has_opened_page: false,
    });
}

impl Loading {
    /// Does a slice of the work. If a saved move does not fit the maze, the walk is a new one.
    fn advance(&mut self) -> Option<Walk> {
        if let Some(builder) = &mut self.builder {
            self.walk = Some(Walk::new(Arc::new(builder.advance(Slices::BUDGET)?)));
            self.builder = None;
        }
        let walk = self.walk.as_mut()?;
        for index in (walk.moves().len()..self.run.steps).take(Slices::BUDGET) {
            if (self.run.move_at(index)).is_none_or(|way| walk.step(way).is_err()) {
                return Some(Walk::new(walk.maze().clone()));
            }
        }
        (self.walk).take_if(|walk| walk.moves().len() == self.run.steps)
    }
}

fn load(
    mut loading: ResMut<Loading>,
    mut slices: Slices,
    mut progress: ResMut<Progress>,
    (mut pages, mut notices): (ResMut<PageStack>, MessageWriter<Notice>),
    mut commands: Commands,
) -> Option<Walk> {
    let mut give_up = |pages: &mut PageStack| {
        commands.remove_resource::<Loading>();
        if let (Screen::Maze | Screen::Snake, Page::Closed) = pages.top() {
            pages.push(Page::Paused);
        }
        None
    };
    // Closing the page cancels it.
    if loading.has_opened_page && pages.top().1 != Page::Loading {
        return give_up(&mut pages);
    }
    let walk = slices.run(|| loading.advance());
    if let (Some(walk), Some(rival)) = (&walk, &loading.request.rival)
        && let Err(error) = rival.ghost.check(walk.maze())
    {
        notices.write(Notice(error.to_string()));
        if pages.top().1 == Page::Loading {
            pages.pop();
        }
        return give_up(&mut pages);
    }
    if walk.is_none() {
        let made = loading.walk.as_ref().map_or(0, |walk| walk.moves().len());
        let share = made as f32 / loading.run.steps as f32;
        let builder = loading.builder.as_ref();
        progress.0 = builder.map_or(share, MazeBuilder::progress);
        pages.push(Page::Loading);
        loading.has_opened_page = true;
    }
    walk
}

/// Puts a new player on the board, in place of the last one.
fn begin(
    In(walk): In<Option<Walk>>,
    (loading, today, levels): (Res<Loading>, Res<Today>, Res<Saved<Levels>>),
    old: Query<Entity, (With<Player>, Allow<Disabled>)>,
    mut undo: UndoRecorder,
    mut commands: Commands,
) {
    let Some(walk) = walk else { return };
    let (request, snapshot) = (&loading.request, loading.run.clone());
    let (code, origin) = (request.source.code(), snapshot.origin);
    let current = CurrentMaze {
        request: StartMaze {
            origin,
            generated: Some(walk.maze().clone()),
            ..request.clone()
        },
        opened_on: today.0,
        query: request
            .source
            .query(
                request
                    .rival
                    .as_ref()
                    .filter(|rival| !rival.is_own)
                    .map(|rival| Ghost::clone(&rival.ghost)),
            )
            .map(Arc::from),
    };
    let mut elapsed = undo.replace_with(&current, &snapshot, &loading.earlier);
    let mut run = SavedRun::clone(&snapshot);
    let mut notify = |text: &str| _ = commands.write_message(Notice(text.into()));
    if walk.moves().len() != run.steps {
        (run, elapsed) = (SavedRun::new(run.maze, origin), default());
        notify(words::run_damaged());
    }
    if run.maze.is_empty() {
        notify(words::too_large_to_keep());
    }
    let is_new = run.steps == 0 && request.generated.is_none();
    // What help has shown is not unseen by starting again. It counts until the maze is won.
    let mut player = Player { help: Vec::new() };
    let unfinished = loading.earlier.iter().filter(|it| it.origin == origin);
    for name in once(&snapshot).chain(unfinished).flat_map(|run| &run.help) {
        let known = Control::all().filter(|control| control.name() == name);
        known.for_each(|help| player.note_help(help));
    }
    let began = RoundBegan {
        screen: Screen::Maze,
        home: match origin {
            Origin::Level(_) => Page::Journey,
            Origin::Daily(..) => Page::Daily,
            _ if request
                .source
                .level()
                .is_some_and(|level| levels.key_of(&level.text).is_some()) =>
            {
                Page::MyLevels
            }
            _ => Page::Title,
        },
        elapsed,
        line: TraceEvent::Round {
            code: code.map(MazeCode::to_string),
            start: walk.at(),
            goal: walk.maze().goals()[0],
        },
    };

    for runner in &old {
        commands.entity(runner).despawn();
    }
    let finder = Pathfinder::new(&walk, !code.is_some_and(MazeCode::has_one_route));
    let mut runner = commands.spawn((
        (
            Runner::new(walk),
            Seat::default(),
            Lamb::default(),
            Followed,
            Thread,
        ),
        (player, finder, Hint::Off, RunLog { run, snapshot }),
        DespawnOnExit(Screen::Maze),
    ));
    // Whoever has watched a maze and retries it wants to walk it.
    runner.insert_if(Autopilot, || {
        request.autopilot && request.generated.is_none()
    });
    commands.insert_resource(current);
    commands.remove_resource::<Loading>();
    commands.trigger(ShowMaze);
    if is_new {
        commands.trigger(Sprout);
    }
    commands.trigger(began);
    if request.rival.is_some() {
        commands.trigger(StartCountdown);
    }
}
