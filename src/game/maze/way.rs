//! The way home from wherever the lamb is. It searches only when the lamb's moves leave a doubt.

use bevy::prelude::*;

use super::Turn;
use super::hint::Hint;
use super::run::{Begin, Run};
use crate::game::services::Slices;
use crate::game::state::Screen;
use crate::rules::play::{Guide, Walk};
use crate::rules::{MazeCode, Route, Search};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Way>()
        .add_observer(reset)
        .add_systems(OnExit(Screen::Maze), |mut way: ResMut<Way>| {
            *way = Way::default()
        })
        .add_systems(Update, keep_up.in_set(Turn::Search));
}

#[derive(Resource, Default)]
pub(super) struct Way {
    /// Whether a search has found that no route exists.
    pub is_barred: bool,
    /// The cost of the best route from the start, once it is known.
    pub best: Option<usize>,
    /// Grows whenever a search replaces the guide.
    pub revision: u32,
    guide: Option<Guide>,
    /// How many of the walk's moves the guide has followed.
    followed: usize,
    /// A search under way, and how many moves had been made when it began.
    search: Option<(Search, usize)>,
}

impl Way {
    /// A way home, which is the shortest unless a search is still under way.
    pub(super) fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    pub(super) fn shortest(&self) -> Option<&Guide> {
        self.guide().filter(|guide| guide.is_shortest())
    }

    pub(super) fn progress(&self) -> f32 {
        self.search
            .as_ref()
            .map_or(0.0, |(search, _)| search.progress())
    }

    /// Takes a shortest route from where the lamb stood after `moves` moves.
    pub(super) fn adopt(&mut self, route: Route, moves: usize, run: &Run) {
        self.guide = Some(Guide::new(
            route.into_cells(),
            !run.plan.code().is_some_and(MazeCode::has_one_route),
        ));
        self.followed = moves;
        self.revision += 1;
        self.follow(run);
    }

    pub(super) fn follow(&mut self, run: &Run) {
        if let Some(guide) = &mut self.guide {
            for &direction in &run.walk.moves()[self.followed..] {
                guide.follow(direction);
            }
            self.followed = run.walk.moves().len();
        }
    }
}

fn reset(begin: On<Begin>, mut way: ResMut<Way>) {
    let maze = begin.run.walk.maze();
    *way = Way {
        search: Walk::new(maze.clone()).search().map(|search| (search, 0)),
        ..default()
    };
}

fn keep_up(mut way: ResMut<Way>, run: Res<Run>, hint: Res<Hint>, mut slices: Slices) {
    way.follow(&run);
    let maze = run.walk.maze();
    if way.search.is_none() && way.shortest().is_none() && hint.is_wanted() && !way.is_barred {
        way.search = run
            .walk
            .search()
            .map(|search| (search, run.walk.moves().len()));
    }
    // A search is never restarted for a move: the guide catches up with them when it ends.
    let Some((search, moves)) = &mut way.search else {
        return;
    };
    let moves = *moves;
    let Some(solution) = slices.run(|| search.advance(maze.grid(), Slices::BUDGET, &mut |_| ()))
    else {
        return;
    };
    way.search = None;
    way.is_barred = solution.route().is_none();
    if let Some(route) = solution.into_route() {
        way.best.get_or_insert(route.cost() as usize);
        if way.shortest().is_none() {
            way.adopt(route, moves, &run);
        }
    }
}
