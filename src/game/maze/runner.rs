//! A runner is an entity that walks the maze. One system makes the moves of them all.

use bevy::ecs::system::SystemParam;

use super::sets::MazeSet;
use crate::game::prelude::*;
use crate::game::round::Pace;
use crate::rules::Heading;
use crate::rules::play::{Blocked, Move, Step, Walk};

/// The most moves to make, or cells to mark, in one frame. A route can have millions.
pub(super) const MOST_A_FRAME: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Stepped>()
        .add_message::<Undone>()
        .add_systems(Update, apply_moves.in_set(MazeSet::Move))
        .add_systems(Update, trace.in_set(MazeSet::Follow));
}

#[derive(Component, Deref)]
#[require(MoveQueue)]
pub(super) struct Runner(Walk);

impl Runner {
    pub(super) fn new(walk: Walk) -> Self {
        Self(walk)
    }
}

/// The runner whose run is heard, traced, scored and saved.
#[derive(Component)]
pub(super) struct Player {
    /// The kinds of help that were used, in order.
    pub help: Vec<Control>,
}

impl Player {
    pub(super) fn note_help(&mut self, help: Control) {
        if !self.help.contains(&help) {
            self.help.push(help);
        }
    }
}

/// A runner that shares the player's board but not its items, fog or wolf: a ghost, or a racer.
#[derive(Component, Default)]
pub(super) struct Guest;

/// What a runner's controller asks of it in this frame.
#[derive(Component, Default, Deref, DerefMut)]
pub(super) struct MoveQueue(Vec<Order>);

#[derive(Clone, Copy)]
pub(super) enum Order {
    One(Move),
    /// One move, by the exit that is nearest to this.
    Steer(Heading),
    /// Towards a point of the board, for as long as that leads nearer.
    Approach(Vec2),
    /// Up to this many cells in a line.
    Straight(Direction, u32),
    /// Along the corridor and round its bends, to a fork, a dead end or home.
    Corridor(Heading),
    /// This many moves. The orders after it were meant for another position, and are dropped.
    TakeBack(usize),
}

/// The steady rate at which a controller moves its runner.
#[derive(Component, Default)]
pub(super) struct Cadence {
    pub moves_a_second: f64,
    pub pace: Pace,
    /// The fraction of a move that is due.
    due: f64,
}

impl Cadence {
    pub(super) fn speed(&self) -> f64 {
        self.moves_a_second * self.pace.factor()
    }

    /// Queues as many of `moves` as are due.
    pub(super) fn feed(
        &mut self,
        time: &Time,
        moves: impl Iterator<Item = Move>,
        queue: &mut MoveQueue,
    ) {
        let due = self.due + self.speed() * time.delta_secs_f64();
        self.due = due.fract();
        let moves = moves.take(MOST_A_FRAME.min(due as usize));
        queue.extend(moves.map(Order::One));
    }
}

/// A runner made a move.
#[derive(Message)]
pub(super) struct Stepped {
    pub runner: Entity,
    pub step: Step,
}

/// A runner took a move back. It makes no other in the same frame.
#[derive(Message)]
pub(super) struct Undone {
    pub runner: Entity,
    pub step: Step,
}

/// The player's part of [`Stepped`] and [`Undone`].
#[derive(SystemParam)]
pub(super) struct PlayerSteps<'w, 's> {
    player: Single<'w, 's, Entity, With<Player>>,
    stepped: MessageReader<'w, 's, Stepped>,
    undone: MessageReader<'w, 's, Undone>,
}

impl PlayerSteps<'_, '_> {
    pub(super) fn made(&mut self) -> impl Iterator<Item = Step> {
        let own = self.stepped.read().filter(|it| it.runner == *self.player);
        own.map(|it| it.step)
    }

    pub(super) fn undone(&mut self) -> impl Iterator<Item = Step> {
        let own = self.undone.read().filter(|it| it.runner == *self.player);
        own.map(|it| it.step)
    }
}

/// A runner could not set off, or came to a locked gate.
#[derive(EntityEvent)]
pub(super) struct Stopped {
    pub entity: Entity,
    pub direction: Direction,
    pub cause: Blocked,
}

fn apply_moves(
    mut runners: Query<(Entity, &mut Runner, &mut MoveQueue)>,
    (mut stepped, mut undone): (MessageWriter<Stepped>, MessageWriter<Undone>),
    mut commands: Commands,
) {
    for (runner, mut walk, mut queue) in &mut runners {
        for order in queue.drain(..) {
            let first = match order {
                Order::One(chosen) => Ok(chosen),
                Order::Straight(direction, _) => Ok(direction.into()),
                Order::Steer(heading) | Order::Corridor(heading) => towards(&walk, heading),
                Order::Approach(point) => match walk.heading_to(point.into()) {
                    Some(heading) => towards(&walk, heading),
                    None => continue,
                },
                Order::TakeBack(count) => {
                    let steps = (0..count).map_while(|_| walk.0.undo());
                    undone.write_batch(steps.map(|step| Undone { runner, step }));
                    break;
                }
            };
            let mut stop = |heading: Heading, cause| {
                let (entity, direction) = (runner, heading.nearest_direction());
                commands.trigger(Stopped {
                    entity,
                    direction,
                    cause,
                });
            };
            if let Err(heading) = first
                && !walk.is_won()
            {
                stop(heading, Blocked::Wall);
            }
            let (mut next, mut made) = (first.ok(), 0);
            while let Some(chosen) = next {
                let step = match (walk.0.step(chosen), chosen) {
                    (Ok(step), _) => step,
                    (Err(Blocked::Finished), _) | (_, Move::Wait) => break,
                    (Err(Blocked::Wall), _) if made > 0 => break,
                    (Err(cause), Move::Go(side)) => {
                        let edge = walk.maze().grid().tessellation().edge(walk.at(), side);
                        let outwards = (Vec2::from(edge.from) - Vec2::from(edge.to)).perp();
                        stop(Heading::along(outwards.into()), cause);
                        break;
                    }
                };
                stepped.write(Stepped { runner, step });
                made += 1;
                next = match order {
                    Order::Straight(_, count) if step.portal_exit().is_none() => {
                        next.filter(|_| made < count)
                    }
                    Order::Corridor(_) => walk.onward().map(Move::Go),
                    Order::Approach(point) => walk.side_nearer_to(point.into()).map(Move::Go),
                    _ => None,
                };
            }
        }
    }
}

/// The move that a heading means, or the heading again if it meets a wall.
fn towards(walk: &Walk, heading: Heading) -> Result<Move, Heading> {
    walk.side_towards(heading).map(Move::Go).ok_or(heading)
}

fn trace(mut steps: PlayerSteps, trace: Res<Trace>) {
    for step in steps.made() {
        trace.write(&TraceEvent::Moved {
            to: step.to.at,
            player: None,
        });
        if step.to.is_caught() {
            trace.write(&TraceEvent::Caught);
        }
    }
    for step in steps.undone() {
        trace.write(&TraceEvent::Undone { to: step.from.at });
    }
}
