//! A runner's route home. It follows the moves, and searches again only if they may have spoilt it.

use super::runner::{Runner, Stepped, Undone};
use super::sets::MazeSet;
use crate::game::prelude::*;
use crate::rules::play::{LastWinnable, RemainingRoute, Step, Walk};
use crate::rules::{Route, Search};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow, search, find_way_back)
            .chain()
            .in_set(MazeSet::Follow),
    );
}

#[derive(Component, Default)]
pub(super) struct Pathfinder {
    /// Whether anything needs the shortest route now.
    pub is_wanted: bool,
    pub has_no_route: bool,
    /// In a puzzle that is lost, the number of moves after which it could still be won.
    pub last_winnable: Option<usize>,
    /// The cost of the best route from the start, once it is known.
    pub best: Option<usize>,
    /// Grows whenever a search replaces the route.
    pub revision: u32,
    route: Option<RemainingRoute>,
    may_have_shortcuts: bool,
    search: Option<Search>,
    bisection: Option<LastWinnable>,
    /// The steps made since that search began. None if it began elsewhere, only to find `best`.
    made: Option<Vec<Step>>,
}

impl Pathfinder {
    pub(super) fn new(walk: &Walk, may_have_shortcuts: bool) -> Self {
        Self {
            may_have_shortcuts,
            search: Some(Walk::new(walk.maze().clone()).search()),
            made: walk.moves().is_empty().then(Vec::new),
            ..default()
        }
    }

    /// A route home, which is the shortest unless a search is still under way.
    pub(super) fn route(&self) -> Option<&RemainingRoute> {
        self.route.as_ref()
    }

    pub(super) fn shortest(&self) -> Option<&RemainingRoute> {
        self.route().filter(|route| route.is_shortest())
    }

    pub(super) fn progress(&self) -> f32 {
        self.search.as_ref().map_or(0.0, Search::progress)
    }

    /// Takes a shortest route from where the runner stood before these steps.
    pub(super) fn adopt(&mut self, route: Route, maze: &Maze, made: &[Step]) {
        let mut route = RemainingRoute::new(route, maze, self.may_have_shortcuts);
        for step in made {
            route.follow(step.chosen, step.to.at);
        }
        self.route = Some(route);
        self.revision += 1;
    }

    /// Forgets all that depends on where the runner stands.
    fn forget_position(&mut self) {
        (self.route, self.made) = (None, None);
        (self.bisection, self.last_winnable) = (None, None);
        if self.best.is_some() {
            (self.search, self.has_no_route) = (None, false);
        }
    }
}

fn follow(
    (mut stepped, mut undone): (MessageReader<Stepped>, MessageReader<Undone>),
    mut finders: Query<&mut Pathfinder>,
) {
    for Stepped { runner, step } in stepped.read() {
        let Ok(mut finder) = finders.get_mut(*runner) else {
            continue;
        };
        if let Some(route) = &mut finder.route {
            route.follow(step.chosen, step.to.at);
        }
        if let Some(made) = &mut finder.made {
            made.push(*step);
        }
    }
    for Undone { runner, .. } in undone.read() {
        if let Ok(mut finder) = finders.get_mut(*runner) {
            finder.forget_position();
        }
    }
}

/// A move never restarts a search: the route catches up with the moves when it is found.
fn search(runner: Single<(&Runner, &mut Pathfinder)>, mut slices: Slices) {
    let (walk, mut finder) = runner.into_inner();
    let is_needed = finder.is_wanted && finder.shortest().is_none() && !finder.has_no_route;
    if is_needed && finder.search.is_none() {
        (finder.search, finder.made) = (Some(walk.search()), Some(Vec::new()));
    }
    let Some(solution) = finder.search.as_mut().and_then(|search| {
        slices.run(|| search.advance(walk.maze().grid(), Slices::BUDGET, &mut |_| ()))
    }) else {
        return;
    };
    let made = finder.made.take();
    (finder.search, finder.has_no_route) = (None, solution.route().is_none());
    if let Some(route) = solution.into_route() {
        finder.best.get_or_insert(route.cost() as usize);
        if let Some(made) = made.filter(|_| finder.shortest().is_none()) {
            finder.adopt(route, walk.maze(), &made);
        }
    }
}

fn find_way_back(runner: Single<(&Runner, &mut Pathfinder)>, mut slices: Slices) {
    let (walk, mut finder) = runner.into_inner();
    if finder.has_no_route && finder.best.is_some() && finder.last_winnable.is_none() {
        let bisection = (finder.bisection).get_or_insert_with(|| LastWinnable::new(walk));
        finder.last_winnable = slices.run(|| bisection.advance(walk, Slices::BUDGET));
    }
}
