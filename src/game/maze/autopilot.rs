//! The controller that shows A* spreading, and then follows the route that it found.

use super::pathfinder::Pathfinder;
use super::runner::{Cadence, MoveQueue, Player, Runner, Undone};
use super::search::{SearchEnded, VisibleSearch};
use super::seat::Seat;
use super::sets::MazeSet;
use crate::game::board::{ShowWholeBoard, TintLayer};
use crate::game::prelude::*;
use crate::game::ui::BoardTap;

/// Cells a second: the slowest walk, and the fastest that the camera follows.
const SLOWEST: f64 = 7.0;
const TOO_FAST_TO_FOLLOW: f64 = 24.0;
/// Moves a second, slow enough to see why each is made.
const IN_A_PUZZLE: f64 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_control)
        .add_observer(adopt_route)
        .add_systems(OnExit(Screen::Maze), |mut whole: ResMut<ShowWholeBoard>| {
            whole.0 = false
        })
        .add_systems(Update, (switch, show).chain().in_set(MazeSet::Switch))
        .add_systems(Update, walk.in_set(MazeSet::Control))
        .add_systems(Update, stop_when_undone.in_set(MazeSet::Follow));
}

#[derive(Component)]
pub(super) struct Autopilot;

/// An autopilot that has shown its search, and follows the route.
pub(super) type WalkingAutopilot = (With<Autopilot>, Without<VisibleSearch>);

/// The autopilot gave up, as no way leads home from where it took over.
#[derive(Event)]
pub(super) struct NoRouteFound;

/// What the autopilot's last search found. It stays on the runner, for the results.
#[derive(Component)]
pub(super) struct SearchReport(pub String);

fn switch(
    mut actions: MessageReader<Action>,
    mut taps: MessageReader<BoardTap>,
    player: Single<(Entity, Option<&mut Cadence>), With<Player>>,
    mut commands: Commands,
) {
    let (player, mut cadence) = player.into_inner();
    let mut is_taken_over = taps.read().count() > 0;
    for action in actions.read() {
        match (action, &mut cadence) {
            (Action::Use(Control::Autopilot), None) => {
                _ = commands.entity(player).insert(Autopilot)
            }
            (Action::Use(Control::Autopilot | Control::Wait) | Action::Move(..), _) => {
                is_taken_over = true
            }
            (&Action::Use(control), Some(cadence)) => cadence.pace.adjust(control),
            _ => {}
        }
    }
    if is_taken_over && cadence.is_some() {
        give_up_control(commands.entity(player));
    }
}

fn take_control(
    add: On<Add, Autopilot>,
    player: Single<(&Runner, &mut Player)>,
    mut commands: Commands,
) {
    let (walk, mut player) = player.into_inner();
    player.note_help(Control::Autopilot);
    let mut runner = commands.entity(add.entity);
    runner
        .remove::<Seat>()
        .insert(VisibleSearch::new(walk, 1.0));
}

fn give_up_control(mut runner: EntityCommands) {
    runner.remove::<(Autopilot, VisibleSearch, Cadence)>();
    runner.insert(Seat::default());
}

fn stop_when_undone(mut undone: MessageReader<Undone>, mut commands: Commands) {
    if let Some(undone) = undone.read().last() {
        give_up_control(commands.entity(undone.runner));
    }
}

fn adopt_route(
    mut ended: On<SearchEnded>,
    runner: Single<(&Runner, &mut Pathfinder, &mut VisibleSearch, &mut Cadence), With<Autopilot>>,
    trace: Res<Trace>,
    mut commands: Commands,
) {
    let (walk, mut finder, mut visible, mut cadence) = runner.into_inner();
    let Some(route) = ended.route.take() else {
        commands.trigger(NoRouteFound);
        return give_up_control(commands.entity(ended.entity));
    };
    let (steps, expanded, spent) = (route.steps(), ended.expanded, ended.spent);
    let is_puzzle = route.puzzle_steps().is_some();
    finder.adopt(route, walk.maze(), &[]);
    // Both parts take a little longer for each tenfold of cells.
    let digits = |cells: usize| (cells as f64).max(10.0).log10();
    visible.seconds = 0.7 * digits(expanded);
    cadence.moves_a_second = if is_puzzle {
        IN_A_PUZZLE
    } else {
        SLOWEST.max(steps as f64 / (4.0 * digits(steps)))
    };
    trace.write(&TraceEvent::Search {
        steps,
        expanded,
        millis: spent.as_micros() as f64 / 1000.0,
    });
    let report = SearchReport(words::search_report(steps, expanded, spent));
    commands.entity(ended.entity).insert(report);
    commands.write_message(PlaySound(Effect::Search));
}

fn walk(
    mut runners: Query<(&Pathfinder, &mut Cadence, &mut MoveQueue), WalkingAutopilot>,
    time: Res<Time>,
) {
    for (finder, mut cadence, mut queue) in &mut runners {
        if let Some(route) = finder.route() {
            cadence.feed(&time, route.moves(), &mut queue);
        }
    }
}

fn show(
    player: Single<(Option<&Cadence>, Has<VisibleSearch>), With<Player>>,
    mut was_on: Local<bool>,
    mut whole: ResMut<ShowWholeBoard>,
    mut tints: ResMut<TintLayer>,
    trace: Res<Trace>,
) {
    let (cadence, is_searching) = *player;
    let is_fast = cadence.is_some_and(|cadence| cadence.speed() > TOO_FAST_TO_FOLLOW);
    whole.set_if_neq(ShowWholeBoard(is_searching || is_fast));
    let on = cadence.is_some();
    if std::mem::replace(&mut *was_on, on) != on {
        trace.write(&TraceEvent::Autopilot { on });
        if !on {
            tints.clear();
        }
    }
}
