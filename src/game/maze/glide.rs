//! Where a runner is drawn. It follows the walk, which never waits for it.

use std::collections::VecDeque;

use super::runner::{Cadence, MOST_A_FRAME, Runner, Stepped, Undone};
use super::sets::MazeSet;
use crate::game::board::{Board, Place};
use crate::game::prelude::*;
use crate::rules::Side;
use crate::rules::play::{Move, PlayState, Step, Walk, advance};

/// Cells a second at the least: the pace of a held key, so that holding looks even.
const SLOWEST: f64 = 11.8;
/// The share of its lag that a runner makes up in a second.
const CATCH_UP: f64 = 9.0;
/// The most moves to retrace in a frame where each has to light the fog.
const MOST_IN_THE_DARK: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reached>()
        .add_systems(Update, enqueue.in_set(MazeSet::Follow))
        .add_systems(Update, glide.in_set(MazeSet::Glide));
}

#[derive(Component)]
pub(super) struct Glide {
    /// Which copy of a twinned board it is drawn on.
    pub copy: usize,
    /// In the last cell that it has reached.
    pub state: PlayState,
    previous: Cell,
    /// How far it is drawn past that cell: from -0.5 to 0.5 hops.
    offset: f64,
    /// The step that it is in the middle of, and the moves after that.
    current: Option<Step>,
    pending: VecDeque<Move>,
    is_retracing: bool,
}

/// On a racer, whose glide never hurries, and is slowed by mud. A race is won by being seen to arrive.
#[derive(Component, Default)]
pub(super) struct SteadyPace;

/// The part of a step that leads into one cell. A slide has several.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub step: Step,
    pub from: PlayState,
    pub to: PlayState,
    /// None for Wait, and through a portal.
    pub side: Option<Side>,
    pub ends_step: bool,
}

impl Hop {
    pub(super) fn collected(self) -> bool {
        self.from.inventory != self.to.inventory
    }
}

impl Glide {
    /// It goes quickly through the moves made so far, so that what they left is drawn again.
    pub(super) fn new(walk: &Walk, copy: usize) -> Self {
        Self {
            copy,
            state: PlayState::start(walk.maze()),
            previous: walk.maze().start(),
            offset: 0.0,
            current: None,
            pending: walk.moves().to_vec().into(),
            is_retracing: !walk.moves().is_empty(),
        }
    }

    fn next_hop(&self, maze: &Maze) -> Option<Hop> {
        let from = self.state;
        let step = (self.current).or_else(|| advance(maze, from, *self.pending.front()?).ok())?;
        let side = step.chosen.side().filter(|_| from.at != step.landing);
        let next = side.and_then(|side| maze.grid().through(from.at, side));
        let on_the_way = next.filter(|&cell| cell != step.landing || step.portal_exit().is_some());
        Some(Hop {
            step,
            from,
            to: on_the_way.map_or(step.to, |cell| from.entering(maze, cell)),
            side,
            ends_step: on_the_way.is_none(),
        })
    }

    /// The hops that it is behind its walk, at the least.
    pub(super) fn lag(&self) -> f64 {
        let left = (self.current).map_or(0, |step| self.state.at.distance(step.landing).max(1));
        self.pending.len() as f64 + f64::from(left) - self.offset
    }
}

/// A [`Stepped`] again, a hop at a time, as its runner is seen to arrive.
#[derive(Message)]
pub(super) struct Reached {
    pub runner: Entity,
    pub hop: Hop,
    pub is_retraced: bool,
}

fn enqueue(
    (mut stepped, mut undone): (MessageReader<Stepped>, MessageReader<Undone>),
    mut glides: Query<(&Runner, &mut Glide)>,
) {
    for Stepped { runner, step } in stepped.read() {
        if let Ok((_, mut glide)) = glides.get_mut(*runner) {
            glide.pending.push_back(step.chosen);
        }
    }
    for Undone { runner, .. } in undone.read() {
        if let Ok((walk, mut glide)) = glides.get_mut(*runner) {
            *glide = Glide::new(walk, glide.copy);
        }
    }
}

fn glide(
    mut runners: Query<(
        Entity,
        &Runner,
        &mut Glide,
        &mut Place,
        Option<&Cadence>,
        Has<SteadyPace>,
    )>,
    (board, time, theme): (Single<&Board>, Res<Time>, Res<Theme>),
    mut reached: MessageWriter<Reached>,
) {
    for (runner, walk, glide, place, cadence, is_steady) in &mut runners {
        let (glide, maze) = (glide.into_inner(), walk.maze());
        let lag = glide.lag();
        let speed = match cadence.filter(|_| !maze.is_puzzle()) {
            Some(cadence) => cadence.speed().max((lag - 1.0) * CATCH_UP),
            None => SLOWEST.max(lag * CATCH_UP),
        };
        glide.offset += match (glide.is_retracing, board.dark) {
            (true, true) => MOST_IN_THE_DARK as f64,
            (true, false) => MOST_A_FRAME as f64,
            _ if is_steady => {
                SLOWEST / f64::from(maze.grid().cost(glide.state.at).get()) * time.delta_secs_f64()
            }
            _ if theme.reduced_motion => MOST_A_FRAME as f64,
            _ => speed * time.delta_secs_f64(),
        };
        while glide.offset >= 0.5
            && let Some(hop) = glide.next_hop(maze)
        {
            if glide.current.is_none() {
                glide.pending.pop_front();
            }
            glide.current = (!hop.ends_step).then_some(hop.step);
            glide.state = hop.to;
            glide.previous = hop.side.map_or(hop.to.at, |_| hop.from.at);
            glide.offset -= 1.0;
            reached.write(Reached {
                runner,
                hop,
                is_retraced: glide.is_retracing,
            });
        }
        let ahead = glide.next_hop(maze);
        if ahead.is_none() {
            (glide.offset, glide.is_retracing) = (glide.offset.min(0.0), false);
        }

        let centre = |cell| board.centre(glide.copy, cell);
        let other = match ahead.filter(|_| glide.offset > 0.0) {
            Some(hop) => hop.side.map_or(hop.from.at, |_| hop.to.at),
            None => glide.previous,
        };
        let at = if glide.is_retracing {
            centre(walk.at())
        } else {
            centre(glide.state.at).lerp(centre(other), glide.offset.abs() as f32)
        };
        place.map_unchanged(|place| &mut place.at).set_if_neq(at);
    }
}
