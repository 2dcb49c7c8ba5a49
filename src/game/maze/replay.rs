//! After a win: a recording of the player's walk, beside one of A*'s search and route.

use bevy::ecs::entity_disabling::Disabled;

use super::current::ShowMaze;
use super::glide::{Glide, Reached};
use super::runner::{Cadence, MoveQueue, Player, Runner};
use super::search::{Explored, SearchEnded, VisibleSearch};
use super::sets::MazeSet;
use super::trail::Thread;
use crate::game::board::{Board, Followed, Lamb, Place, Purpose, TintLayer, depth};
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::rules::play::{Move, Walk};

/// The player's walk takes this long. A* searches for half of it, and walks for the other half.
const SECONDS: f64 = 6.0;
/// A puzzle's may take longer, to keep to this many moves a second.
const FASTEST_IN_A_PUZZLE: f64 = 4.0;
/// Their copies of the board.
const YOURS: usize = 0;
const A_STARS: usize = 1;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Replay, (start, build).chain());
    app.add_observer(set_off)
        .add_systems(OnExit(Page::Replay), stop)
        .add_systems(Update, play.in_set(MazeSet::Control))
        .add_systems(Update, tint_walk.in_set(MazeSet::Mark));
}

fn seconds(walked: &Walk) -> f64 {
    let moves = usize::from(walked.maze().is_puzzle()) * walked.moves().len();
    SECONDS.max(moves as f64 / FASTEST_IN_A_PUZZLE)
}

/// The controller that makes these moves at its runner's [`Cadence`].
#[derive(Component)]
#[require(Cadence, Explored)]
struct Recording(Vec<Move>);

fn play(
    mut runners: Query<(&Recording, &Runner, &mut Cadence, &mut MoveQueue), Without<VisibleSearch>>,
    time: Res<Time>,
) {
    for (recording, walk, mut cadence, mut queue) in &mut runners {
        let rest = recording.0[walk.moves().len()..].iter().copied();
        cadence.feed(&time, rest, &mut queue);
    }
}

/// The player is disabled meanwhile, so that nothing draws or scores it.
fn start(
    player: Single<(Entity, &Runner), (With<Player>, Allow<Disabled>)>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let (player, walked) = *player;
    commands
        .entity(player)
        .insert_recursive::<Children>(Disabled);
    let walk = Walk::new(walked.maze().clone());
    let board = Board::of(walk.maze().clone(), Purpose::Whole);
    let board = board.twinned(window.size() - Vec2::new(0.0, 200.0));
    let board = commands.spawn((board, DespawnOnExit(Screen::Maze))).id();
    let runner = |copy, moves| {
        let (runner, glide) = (Runner::new(walk.clone()), Glide::new(&walk, copy));
        (runner, Recording(moves), glide, Thread, ChildOf(board))
    };
    commands.spawn((
        runner(YOURS, walked.moves().to_vec()),
        Lamb::default(),
        Followed,
    ));
    commands.spawn((
        runner(A_STARS, Vec::new()),
        VisibleSearch::new(&walk, seconds(walked) / 2.0),
        Art::Star,
        Place::new(Vec2::ZERO, 0.9, depth::LAMB).at_least(20.0),
    ));
}

/// Both wait until A* has its route, so that they finish together.
fn set_off(
    ended: On<SearchEnded>,
    player: Single<&Runner, (With<Player>, With<Disabled>)>,
    mut runners: Query<(Entity, &mut Recording, &mut Cadence)>,
) {
    for (runner, mut recording, mut cadence) in &mut runners {
        let mut seconds = seconds(&player);
        if let Some(route) = ended.route.as_ref().filter(|_| runner == ended.entity) {
            recording.0 = route.moves(player.maze().grid());
            seconds /= 2.0;
        }
        cadence.moves_a_second = recording.0.len() as f64 / seconds;
    }
}

fn tint_walk(
    mut reached: MessageReader<Reached>,
    yours: Single<(Entity, &mut Explored), (With<Recording>, With<Lamb>)>,
    mut tints: ResMut<TintLayer>,
) {
    let (yours, mut explored) = yours.into_inner();
    for Reached { hop, .. } in reached.read().filter(|reached| reached.runner == yours) {
        explored.tint(hop.from.at, &mut tints);
    }
}

/// There is no such player if a dropped file has replaced it.
fn stop(player: Single<Entity, (With<Player>, With<Disabled>)>, mut commands: Commands) {
    commands
        .entity(*player)
        .remove_recursive::<Children, Disabled>();
    commands.trigger(ShowMaze);
}

fn caption(name: &'static str, copy: usize) -> impl Bundle {
    let figures = live(move |world| {
        let mut runners = world.try_query::<(&Runner, &Explored, &Glide)>();
        let mut runners = runners.iter_mut().flat_map(|query| query.iter(world));
        let figures = runners
            .find(|runner| runner.2.copy == copy)
            .map(|(walk, explored, _)| {
                let cost = walk.maze().has_mud().then(|| walk.cost());
                words::walked(walk.moves().len(), cost, explored.0)
            });
        figures.unwrap_or_default()
    });
    (
        column(0.0),
        Clearing,
        children![bold(name, 20.0, Role::Ink), note(figures, 16.0)],
    )
}

fn build(mut commands: Commands, layout: Res<Layout>, board: Single<&Board>) {
    let look = ButtonStyle {
        width: px(150),
        ..ButtonStyle::PLAIN
    };
    let again =
        observe(|_: On<Activate>, mut commands: Commands| commands.run_system_cached(start));
    commands
        .spawn((PageRoot, backdrop(*layout)))
        .with_children(|page| {
            let area = (BoardArea, filler());
            let (yours, its) = (
                caption(words::you(), YOURS),
                caption(words::A_STAR, A_STARS),
            );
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
                Clearing,
                children![
                    button(look, words::again(), again),
                    (button(look, words::back(), goes_back()), FirstFocus)
                ],
            ));
        });
}
