//! The hedges of a new maze grow in from its start. Any press shows them all at once.

use super::{Board, View};
use crate::game::prelude::*;

const SECONDS: f32 = 0.4;
/// The longest side that grows in. A larger maze has its loading page, and a minimap to repaint.
const LARGEST: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprouting>()
        .add_observer(begin)
        .add_systems(Update, grow.in_set(PresentSet::Scene));
}

/// Has the board that is up grow in.
#[derive(Event)]
pub(crate) struct Sprout;

#[derive(Resource, Default)]
pub(super) struct Sprouting {
    /// Where it started, and how many cells from there hedges stand. None once they all do.
    front: Option<(Vec2, f32)>,
    /// How often that has changed.
    pub edits: u32,
}

impl Sprouting {
    pub(super) fn has_reached(&self, point: Vec2) -> bool {
        self.front
            .is_none_or(|(start, radius)| start.distance(point) < radius)
    }

    pub(super) fn finish(&mut self) {
        self.front = None;
    }
}

fn begin(
    _: On<Sprout>,
    board: Single<&Board>,
    theme: Res<Theme>,
    mut sprouting: ResMut<Sprouting>,
) {
    let maze = board
        .maze()
        .filter(|_| board.span().max_element() <= LARGEST && !theme.reduced_motion);
    sprouting.front = maze.map(|maze| (board.centre(0, maze.start()), 1.0));
}

fn grow(
    mut sprouting: ResMut<Sprouting>,
    (mut actions, mut clicks): (MessageReader<Action>, MessageReader<Pointer<Press>>),
    (view, time): (Res<View>, Res<Time>),
) {
    let is_skipped = actions.read().count() + clicks.read().count() > 0 && !sprouting.is_changed();
    // The press that starts a round comes in the same frame as its board.
    let Some((start, radius)) = sprouting.front.filter(|_| is_skipped || !view.is_blank()) else {
        return;
    };
    let farthest = (view.seen().min - start)
        .abs()
        .max((view.seen().max - start).abs())
        .length();
    let radius = radius + farthest * time.delta_secs() / SECONDS;
    sprouting.front = (radius < farthest && !is_skipped).then_some((start, radius));
    sprouting.edits = sprouting.edits.wrapping_add(1);
}
