//! A search that can be watched: it runs, and then tints what it expanded at a readable speed.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::glide::Glide;
use super::runner::{Cadence, MOST_A_FRAME, Runner};
use super::sets::MazeSet;
use crate::game::board::{Board, Tint, TintLayer};
use crate::game::prelude::*;
use crate::rules::play::Walk;
use crate::rules::{Route, Search};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (search, reveal).chain().in_set(MazeSet::Control));
}

/// It is removed once all is shown. A controller holds its runner still until then.
#[derive(Component, Default)]
#[require(Cadence, Explored)]
pub(super) struct VisibleSearch {
    /// None once it has ended.
    pub search: Option<Search>,
    /// How long the showing takes.
    pub seconds: f64,
    /// How many cells are shown.
    pub shown: f64,
    spent: Duration,
    /// In order, as indices in reading order.
    expanded: Vec<u32>,
}

impl VisibleSearch {
    pub(super) fn new(walk: &Walk, seconds: f64) -> Self {
        Self {
            search: Some(walk.search()),
            seconds,
            ..default()
        }
    }
}

#[derive(EntityEvent)]
pub(super) struct SearchEnded {
    pub entity: Entity,
    pub route: Option<Route>,
    pub expanded: usize,
    pub spent: Duration,
}

/// How many different cells a runner has tinted.
#[derive(Component, Default)]
pub(super) struct Explored(pub usize);

impl Explored {
    pub(super) fn tint(&mut self, cell: Cell, tints: &mut TintLayer) {
        self.0 += usize::from(tints.get(cell) == 0);
        tints.set(cell, Tint::Explored.byte());
    }
}

fn search(
    runner: Single<(Entity, &Runner, &mut VisibleSearch)>,
    mut slices: Slices,
    mut commands: Commands,
) {
    let (entity, walk, visible) = runner.into_inner();
    let (visible, grid) = (visible.into_inner(), walk.maze().grid());
    let Some(search) = &mut visible.search else {
        return;
    };
    let mut record = |cell| visible.expanded.push(grid.size().index(cell) as u32);
    let began = Instant::now();
    let solution = slices.run(|| search.advance(grid, Slices::BUDGET, &mut record));
    visible.spent += began.elapsed();
    if let Some(solution) = solution {
        visible.search = None;
        commands.trigger(SearchEnded {
            entity,
            expanded: solution.expanded(),
            route: solution.into_route(),
            spent: visible.spent,
        });
    }
}

fn reveal(
    runner: Single<(Entity, &mut VisibleSearch, &mut Explored, &Cadence, &Glide)>,
    (board, time): (Single<&Board>, Res<Time>),
    mut tints: ResMut<TintLayer>,
    mut commands: Commands,
) {
    let (entity, mut visible, mut explored, cadence, glide) = runner.into_inner();
    if visible.search.is_some() {
        return;
    }
    let total = visible.expanded.len() as f64;
    let due = total / visible.seconds * cadence.pace.factor() * time.delta_secs_f64();
    let until = total.min(visible.shown + due.min(MOST_A_FRAME as f64));
    for &index in &visible.expanded[visible.shown as usize..until as usize] {
        let cell = board.size().cell(index as usize);
        explored.tint(board.in_copy(glide.copy, cell), &mut tints);
    }
    visible.shown = until;
    if until >= total {
        commands.entity(entity).remove::<VisibleSearch>();
    }
}
