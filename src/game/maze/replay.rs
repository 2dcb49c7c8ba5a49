//! After a win: the player's walk again, beside A*'s search and route.

use bevy::prelude::*;

use super::run::{Begin, Restage, Run};
use crate::game::board::{
    Board, Lamb, Place, Purpose, ThreadLayer, Wash, WashLayer, centre_of, depth,
};
use crate::game::services::Slices;
use crate::game::state::{Page, Show, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::{BoardArea, Layout};
use crate::game::ui::page::{PageRoot, add_page};
use crate::game::ui::theme::Role;
use crate::game::ui::widgets::{Look, backdrop, bold, button, column, grid, note, row};
use crate::game::ui::{FirstFocus, Pressable, live};
use crate::game::words;
use crate::rules::play::{Spool, Walk};
use crate::rules::{Cell, Direction, Search};

const SECONDS: f32 = 6.0;
/// The share of the time that A* spends spreading, before it walks.
const SPREAD: f32 = 0.5;
const MOST_CELLS_A_FRAME: usize = 50_000;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Replay, (start, build).chain());
    // A dropped file replaces the run before the page can close.
    app.add_observer(|_: On<Begin>, mut commands: Commands| commands.remove_resource::<Replay>())
        .add_systems(OnExit(Page::Replay), stop)
        .add_systems(
            Update,
            (search, play)
                .chain()
                .run_if(resource_exists::<Replay>)
                .in_set(Show::Scene),
        );
}

#[derive(Resource)]
struct Replay {
    search: Option<Search>,
    /// What A* expanded, in order, as indices in reading order, and how many of them are shown.
    expanded: Vec<u32>,
    spread: usize,
    route: Vec<Direction>,
    /// The player's side, then A*'s.
    sides: [Side; 2],
    elapsed: f32,
}

#[derive(Clone, Copy)]
struct Side {
    at: Cell,
    steps: usize,
    explored: usize,
}

/// The lamb on A*'s side.
#[derive(Component)]
struct Rival;

fn start(
    run: Res<Run>,
    window: Single<&Window>,
    rivals: Query<(), With<Rival>>,
    mut commands: Commands,
) {
    let maze = run.walk.maze();
    let board =
        Board::of(maze.clone(), Purpose::Shown).twinned(window.size() - Vec2::new(0.0, 200.0));
    commands.insert_resource(Replay {
        search: Walk::new(maze.clone()).search(),
        expanded: Vec::new(),
        spread: 0,
        route: Vec::new(),
        sides: [0, 1].map(|copy| Side {
            at: board.in_copy(copy, maze.start()),
            steps: 0,
            explored: 0,
        }),
        elapsed: 0.0,
    });
    commands.trigger(board);
    if rivals.is_empty() {
        commands.spawn((
            Rival,
            Art::Star,
            Place::new(Vec2::ZERO, 0.9, depth::LAMB).at_least(20.0),
            DespawnOnExit(Page::Replay),
        ));
    }
}

fn stop(run: Option<Res<Run>>, mut commands: Commands) {
    commands.remove_resource::<Replay>();
    if run.is_some() {
        commands.trigger(Restage);
    }
}

fn caption(name: &'static str, side: usize) -> impl Bundle {
    let figures = live(move |world| {
        let side = world
            .get_resource::<Replay>()
            .map(|replay| replay.sides[side]);
        side.map(|side| words::walked(side.steps, side.explored))
            .unwrap_or_default()
    });
    (
        column(0.0),
        children![bold(name, 20.0, Role::Ink), note(figures, 16.0)],
    )
}

fn build(mut commands: Commands, layout: Res<Layout>, board: Res<Board>) {
    let look = Look {
        width: px(150),
        ..Look::PLAIN
    };
    let back = |world: &mut World| open(world, Page::Results);
    let again = Pressable::at_once(|world| _ = world.run_system_cached(start));
    commands
        .spawn((PageRoot::with_back(back), backdrop(*layout)))
        .with_children(|page| {
            let area = (
                BoardArea,
                Node {
                    flex_grow: 1.0,
                    width: percent(100),
                    ..default()
                },
            );
            let (yours, its) = (caption(words::YOU, 0), caption(words::A_STAR, 1));
            if board.is_stacked() {
                page.spawn(yours);
                page.spawn(area);
                page.spawn(its);
            } else {
                page.spawn((grid(2, 0.0), children![yours, its]));
                page.spawn(area);
            }
            page.spawn((
                row(12.0),
                children![
                    button(look, words::AGAIN, again),
                    (
                        button(look, words::BACK, Pressable::after_bounce(back)),
                        FirstFocus
                    )
                ],
            ));
        });
}

fn search(mut replay: ResMut<Replay>, run: Res<Run>, mut slices: Slices) {
    let Replay {
        search: Some(search),
        expanded,
        ..
    } = &mut *replay
    else {
        return;
    };
    let grid = run.walk.maze().grid();
    let mut record = |cell| expanded.push(grid.size().index(cell) as u32);
    if let Some(solution) = slices.run(|| search.advance(grid, Slices::BUDGET, &mut record)) {
        let cells = solution.route().map_or(&[][..], |route| route.cells());
        replay.route = cells
            .windows(2)
            .filter_map(|step| step[0].direction_to(step[1]))
            .collect();
        replay.search = None;
    }
}

impl Side {
    fn explore(&mut self, cell: Cell, wash: &mut WashLayer) {
        if wash.get(cell) == 0 {
            wash.set(cell, Wash::Explored.byte());
            self.explored += 1;
        }
    }
}

/// The items of `all` that are due once `share` of them should be shown, after `done` of them.
fn due<T>(all: &[T], done: usize, share: f32) -> &[T] {
    let until = (all.len() as f64 * f64::from(share.clamp(0.0, 1.0))) as usize;
    &all[done..until.clamp(done, done + MOST_CELLS_A_FRAME)]
}

fn play(
    mut replay: ResMut<Replay>,
    (run, board, time): (Res<Run>, Res<Board>, Res<Time>),
    (mut thread, mut wash): (ResMut<ThreadLayer>, ResMut<WashLayer>),
    mut runners: Query<(&mut Place, Has<Rival>), Or<(With<Lamb>, With<Rival>)>>,
) {
    let Replay {
        search,
        expanded,
        spread,
        route,
        sides: [yours, its],
        elapsed,
    } = &mut *replay;
    if search.is_none() {
        *elapsed += time.delta_secs();
    }
    let share = *elapsed / SECONDS;
    for &direction in due(run.walk.moves(), yours.steps, share) {
        yours.explore(yours.at, &mut wash);
        (yours.at, yours.steps) = (thread.unwind(yours.at, direction), yours.steps + 1);
    }
    for &index in due(expanded, *spread, share / SPREAD) {
        its.explore(
            board.in_copy(1, board.size().cell(index as usize)),
            &mut wash,
        );
        *spread += 1;
    }
    for &direction in due(route, its.steps, (share - SPREAD) / (1.0 - SPREAD)) {
        (its.at, its.steps) = (thread.unwind(its.at, direction), its.steps + 1);
    }
    for (mut place, is_rival) in &mut runners {
        let target = centre_of(if is_rival { its.at } else { yours.at });
        let mut at = place.at;
        at.smooth_nudge(&target, 25.0, time.delta_secs());
        let at = if (0.02..4.0).contains(&at.distance(target)) {
            at
        } else {
            target
        };
        place
            .reborrow()
            .map_unchanged(|place| &mut place.at)
            .set_if_neq(at);
    }
}
