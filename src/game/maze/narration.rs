//! The maze by ear: what a screen reader says of each move, where home is, and the hint as directions.

use super::current::CurrentMaze;
use super::hint::Hint;
use super::pathfinder::Pathfinder;
use super::runner::{Player, PlayerSteps, Runner, Stopped};
use super::seat::Seat;
use super::sets::MazeSet;
use crate::game::board::centre_in;
use crate::game::prelude::*;
use crate::game::round::is_running;
use crate::game::services::{PlayHomeTone, Speak};
use crate::game::ui::accessibility::is_listened_to;
use crate::game::words::spoken::{self as says, Sight};
use crate::rules::play::{Blocked, Move, RemainingRoute, Step, Walk};
use crate::rules::{Heading, Item, ItemKind, Side};

/// More turns than this are hard to keep in mind. The hint is told again after each move.
const MOST_LEGS: usize = 4;
/// A leg's length is counted up to this, since a route can have millions of moves.
const MOST_MOVES: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        narrate.run_if(is_listened_to),
        locate.run_if(is_running),
        play_tones,
    );
    app.register_required_components::<Player, Narration>()
        .add_observer(tell_of_wall)
        .add_systems(Update, systems.chain().in_set(MazeSet::Score));
}

#[derive(Component, Default)]
struct Narration {
    /// Whether the player has been told where the lamb is, since the round began or was paused.
    is_placed: bool,
    /// The number of moves at which the hint was last told.
    hinted_at: Option<usize>,
}

fn heading(maze: &Maze, from: Cell, side: Side) -> Option<Heading> {
    let next = maze.grid().through(from, side)?;
    Some(Heading::along(
        (centre_in(maze, next) - centre_in(maze, from)).into(),
    ))
}

fn offset(walk: &Walk, to: Cell) -> Vec2 {
    centre_in(walk.maze(), to) - centre_in(walk.maze(), walk.at())
}

fn offset_home(walk: &Walk) -> Vec2 {
    let offsets = walk.maze().goals().iter().map(|&goal| offset(walk, goal));
    offsets
        .min_by(|a, b| a.length().total_cmp(&b.length()))
        .unwrap_or_default()
}

fn where_home_is(walk: &Walk, current: &CurrentMaze) -> String {
    if current.source.is_dark() {
        says::too_dark().into()
    } else {
        says::home_at(offset_home(walk).round().as_ivec2().into())
    }
}

fn sight(walk: &Walk, side: Side, cell: Cell) -> Option<Sight> {
    let (maze, state) = (walk.maze(), walk.state());
    let is_here =
        |&(index, item): &(usize, &Item)| item.cell == cell && !state.inventory.has(index);
    let item = maze.items().iter().enumerate().find(is_here);
    [
        (walk.peek(Move::Go(side)) == Err(Blocked::OneWay)).then_some(Sight::NoEntry),
        (state.wolf() == Some(cell)).then_some(Sight::Wolf),
        maze.goals().contains(&cell).then_some(Sight::Home),
        item.map(|(_, item)| Sight::Item(item.kind)),
        maze.twin(cell).map(|_| Sight::Portal),
        maze.is_ice(cell).then_some(Sight::Ice),
        maze.is_mud(cell).then_some(Sight::Mud),
    ]
    .into_iter()
    .flatten()
    .next()
}

fn surroundings(walk: &Walk) -> impl Iterator<Item = String> {
    let (maze, at) = (walk.maze(), walk.at());
    let way = |(side, cell)| Some((heading(maze, at, side)?, sight(walk, side, cell)));
    let ways = says::open_ways(maze.grid().tessellation().around(at).filter_map(way));
    let wolf = walk
        .state()
        .wolf()
        .map(|wolf| says::wolf_at(offset(walk, wolf).as_ivec2().into()));
    [ways].into_iter().chain(wolf)
}

fn happenings(maze: &Maze, step: Step) -> impl Iterator<Item = String> {
    let is_new = move |&(index, item): &(usize, &Item)| {
        step.to.inventory.has(index)
            && !step.from.inventory.has(index)
            && !matches!(item.kind, ItemKind::Gate(_))
    };
    let collected = maze.items().iter().enumerate().filter(is_new);
    let others = [
        step.cells().nth(1).map(|_| says::slid()),
        step.portal_exit().map(|_| says::through_portal()),
    ];
    (collected.map(|(_, item)| says::collected(item.kind)))
        .chain(others.into_iter().flatten().map(String::from))
}

/// The first legs of a route, each a way or a wait, and how many times.
fn directions(walk: &Walk, route: &RemainingRoute) -> String {
    let starts = [walk.at()]
        .into_iter()
        .chain(route.ahead().iter().rev().copied());
    let way = |(chosen, from): (Move, Cell)| heading(walk.maze(), from, chosen.side()?);
    let ways: Vec<_> = route
        .moves()
        .zip(starts)
        .take(MOST_MOVES)
        .map(way)
        .collect();
    let legs = ways.chunk_by(|one, other| one.map(says::way) == other.map(says::way));
    says::directions(legs.take(MOST_LEGS).map(|leg| (leg[0], leg.len())))
}

fn narrate(
    mut steps: PlayerSteps,
    player: Single<(&Runner, &mut Narration, &Hint, &Pathfinder), (With<Player>, With<Seat>)>,
    (current, page): (If<Res<CurrentMaze>>, Res<State<Page>>),
    mut speech: MessageWriter<Speak>,
) {
    let (walk, mut narration, &hint, finder) = player.into_inner();
    let made: Vec<_> = steps.made().collect();
    let has_moved = steps.undone().count() + made.len() > 0;
    if *page.get() != Page::Closed || walk.is_won() || walk.is_caught() {
        *narration = default();
        return;
    }
    let mut sentences: Vec<_> = made
        .into_iter()
        .flat_map(|step| happenings(walk.maze(), step))
        .collect();
    let is_new = !std::mem::replace(&mut narration.is_placed, true);
    sentences.extend(is_new.then(|| where_home_is(walk, &current)));
    if is_new || has_moved {
        sentences.extend(walk.maze().is_mud(walk.at()).then(|| says::in_mud().into()));
        sentences.extend(surroundings(walk));
    }
    let route = finder.shortest().filter(|_| hint != Hint::Off);
    let way_back = hint.way_back(finder, walk);
    let has_no_route = hint != Hint::Off && finder.has_no_route;
    let hinted_at =
        (route.is_some() || way_back.is_some() || has_no_route).then(|| walk.moves().len());
    if std::mem::replace(&mut narration.hinted_at, hinted_at) != hinted_at && hinted_at.is_some() {
        sentences.push(match (way_back, route) {
            (Some(moves), _) => words::puzzle::way_back(moves),
            (_, Some(route)) => directions(walk, route),
            _ => words::no_route().into(),
        });
    }
    speech.write_batch((!sentences.is_empty()).then(|| Speak(words::in_turn(sentences))));
}

/// A gate and an arrow have notices of their own.
fn tell_of_wall(
    stopped: On<Stopped>,
    players: Query<(), With<Player>>,
    mut speech: MessageWriter<Speak>,
) {
    if stopped.cause == Blocked::Wall && players.contains(stopped.entity) {
        speech.write(Speak(says::wall().into()));
    }
}

/// Confirm asks too, for a pad, unless it means Wait.
fn locate(
    mut actions: MessageReader<Action>,
    (walk, current): (Single<&Runner, With<Player>>, If<Res<CurrentMaze>>),
    mut commands: Commands,
) {
    for action in actions.read() {
        let home = || where_home_is(&walk, &current);
        match action {
            Action::Use(Control::Locate) => commands.write_message(Notice(home())),
            Action::Confirm if walk.maze().wolf().is_none() => {
                commands.write_message(Speak(home()))
            }
            _ => continue,
        };
        commands.write_message(Speak(words::in_turn(surroundings(&walk))));
    }
}

fn play_tones(
    mut steps: PlayerSteps,
    walk: Single<&Runner, (With<Player>, With<Seat>)>,
    (current, settings): (If<Res<CurrentMaze>>, Res<Saved<Settings>>),
    mut tones: MessageWriter<PlayHomeTone>,
) {
    if steps.made().count() > 0 && settings.home_tones && !current.source.is_dark() {
        let across = Vec2::from(walk.maze().grid().tessellation().extent()).length();
        tones.write(PlayHomeTone(1.0 - offset_home(&walk).length() / across));
    }
}
