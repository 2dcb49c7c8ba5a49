//! The controller that a person works: what taps, holds, runs and clicks mean for a runner.

use super::glide::{Glide, SteadyPace};
use super::lattice_seat::ChordWindow;
use super::runner::{MoveQueue, Order, Runner, Stepped, Stopped};
use super::sets::MazeSet;
use crate::game::board::{Bump, View, centre_of, vector_of};
use crate::game::input::{Held, Players, Stroke, directions_of};
use crate::game::prelude::*;
use crate::game::services::Vibrate;
use crate::game::ui::BoardTap;
use crate::rules::play::{Blocked, Move, Walk, advance};

/// For how long after a held key's last step the lamb counts as moving.
const MOMENTUM_SECONDS: f64 = 0.2;
/// For how long a turn that met a wall waits for its corner.
const EARLY_TURN_SECONDS: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bump)
        .add_systems(Update, (steer, walk_to_taps).in_set(MazeSet::Control))
        .add_systems(Update, remind_of_biscuits.in_set(MazeSet::Follow));
}

/// It holds directions with the times at which they lapse.
#[derive(Component, Default)]
pub(super) struct Seat {
    heading: Option<(Direction, f64)>,
    early_turn: Option<(Direction, f64)>,
    chord: ChordWindow,
    /// Which of two players sits here. None takes every device.
    pub player: Option<usize>,
}

impl Seat {
    pub(super) fn of(player: Option<usize>) -> Self {
        Self {
            player,
            ..default()
        }
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    mut seats: Query<(
        &mut Seat,
        &Runner,
        &mut MoveQueue,
        Option<(&SteadyPace, &Glide)>,
    )>,
    (held, players, settings, time): (Res<Held>, Res<Players>, Res<Saved<Settings>>, Res<Time>),
) {
    let actions: Vec<_> = actions.read().cloned().collect();
    for (mut seat, walk, mut queue, racer) in &mut seats {
        let (actions, held) = seat.player.map_or((&actions, &*held), |player| {
            (&players.moves[player], &players.held[player])
        });
        // A held key must not get ahead of a racer who is slowed by mud.
        let is_behind = racer.is_some_and(|racer| racer.1.lag() > 1.5);
        let actions = actions.iter().filter(|action| {
            !(is_behind && matches!(action, Action::Move(_, Stroke::Repeat(_), _)))
        });
        steer_one(
            (&mut seat, walk, &mut queue),
            actions,
            held,
            &settings,
            time.elapsed_secs_f64(),
        );
    }
}

fn steer_one<'a>(
    (seat, walk, queue): (&mut Seat, &Walk, &mut MoveQueue),
    actions: impl Iterator<Item = &'a Action>,
    held: &Held,
    settings: &Settings,
    now: f64,
) {
    let current =
        |entry: Option<(Direction, f64)>| entry.filter(|entry| now <= entry.1).map(|entry| entry.0);
    for action in actions {
        if walk.maze().is_puzzle() {
            queue.extend(puzzle_move(action).map(Order::One));
            continue;
        }
        let &Action::Move(direction, stroke, aim) = action else {
            continue;
        };
        if !walk.maze().grid().lattice().is_square() {
            seat.chord.press(
                (direction, stroke, aim),
                settings.always_run,
                walk,
                queue,
                now,
            );
            continue;
        }
        if let Stroke::Repeat(_) = stroke {
            let mut wanted = current(seat.early_turn)
                .into_iter()
                .chain(held.directions());
            // Of two opposite keys the newer wins, or the lamb would shuffle at a wall.
            let open = wanted.find(|&way| way != direction.opposite() && walk.peek(way).is_ok());
            if let Some(way) = open.filter(|_| !settings.always_run) {
                queue.push(Order::One(way.into()));
                seat.heading = Some((way, now + MOMENTUM_SECONDS));
                seat.early_turn.take_if(|turn| turn.0 == way);
            }
            continue;
        }
        let heading = current(std::mem::replace(seat, Seat::of(seat.player)).heading);
        if let Some(heading) = heading.filter(|&way| way != direction)
            && walk.peek(direction).is_err()
        {
            let turn =
                (walk.peek(heading)).and_then(|on| advance(walk.maze(), on.to, direction.into()));
            if turn.is_ok() {
                queue.extend([heading, direction].map(|way| Order::One(way.into())));
            } else {
                seat.early_turn = Some((direction, now + EARLY_TURN_SECONDS));
            }
        } else if stroke == Stroke::Tap && !settings.always_run {
            queue.push(Order::One(direction.into()));
        } else {
            queue.push(Order::Corridor(direction.into()));
        }
    }
    seat.chord.close_if_due(held, queue, now);
}

/// In a puzzle every move counts, so a press makes one, and holding it makes no more.
fn puzzle_move(action: &Action) -> Option<Move> {
    match *action {
        Action::Move(_, Stroke::Repeat(_), _) => None,
        Action::Move(direction, ..) => Some(direction.into()),
        Action::Use(Control::Wait) | Action::Confirm => Some(Move::Wait),
        _ => None,
    }
}

/// The move towards a point of the board, and in how many cells the lamb is level with it.
/// On the lamb itself, that is Wait.
pub(super) fn move_towards(walk: &Walk, point: Vec2) -> (Move, u32) {
    let offset = (point - centre_of(walk.at())).round();
    let cells = |way: Direction| offset.dot(vector_of(way)) as u32;
    let ways = directions_of(offset).into_iter();
    // An open way comes first, and then a gate, which has something to say.
    let way = (ways.filter(|&way| cells(way) > 0)).min_by_key(|&way| {
        let step = walk.peek(way);
        (step.is_err(), step == Err(Blocked::Wall))
    });
    way.map_or((Move::Wait, 1), |way| (way.into(), cells(way)))
}

/// Walks straight towards a click or a tap, until level with it or stopped.
fn walk_to_taps(
    mut taps: MessageReader<BoardTap>,
    mut seats: Query<(&Seat, &Runner, &mut MoveQueue)>,
    (view, settings): (Res<View>, Res<Saved<Settings>>),
) {
    for tap in taps.read().filter(|tap| view.covers(tap.0)) {
        for (_, walk, mut queue) in seats.iter_mut().filter(|seat| seat.0.player.is_none()) {
            let (maze, point) = (walk.maze(), view.to_board(tap.0));
            if !maze.grid().lattice().is_square() {
                let run = |heading| {
                    if settings.always_run {
                        Order::Corridor(heading)
                    } else {
                        Order::Approach(point)
                    }
                };
                queue.extend(walk.heading_to(point.into()).map(run));
                continue;
            }
            queue.push(match move_towards(walk, point) {
                (Move::Go(way), _) if settings.always_run && !maze.is_puzzle() => {
                    Order::Corridor(way.direction().into())
                }
                (Move::Go(way), cells) if maze.wolf().is_none() && !maze.has_ice() => {
                    Order::Straight(way.direction(), cells)
                }
                (chosen, _) => Order::One(chosen),
            });
        }
    }
}

fn bump(stopped: On<Stopped>, mut commands: Commands) {
    commands.trigger(Bump(Some(stopped.entity), stopped.direction));
    commands.write_message(PlaySound(Effect::Bump));
    commands.write_message(Vibrate);
    commands.write_message(Notice(match stopped.cause {
        Blocked::Gate(shape) => words::needs_key(shape),
        Blocked::OneWay => words::against_one_way().into(),
        _ => return,
    }));
}

fn remind_of_biscuits(
    mut stepped: MessageReader<Stepped>,
    seats: Query<&Runner, With<Seat>>,
    mut notices: MessageWriter<Notice>,
) {
    for Stepped { runner, step } in stepped.read() {
        if let Ok(walk) = seats.get(*runner)
            && let left @ 1.. = step.to.biscuits_left(walk.maze())
            && walk.maze().goals().contains(&step.to.at)
        {
            notices.write(Notice(words::biscuits_before_home(left)));
        }
    }
}
