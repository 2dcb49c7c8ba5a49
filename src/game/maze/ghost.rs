//! Ghosts: timing the player's moves, and a runner that makes those of an earlier run on time.

use std::sync::Arc;

use super::current::CurrentMaze;
use super::glide::Glide;
use super::runner::{Guest, MoveQueue, Order, Player, PlayerSteps, Runner};
use super::saving::RunLog;
use super::sets::MazeSet;
use crate::formats::ghost::{Ghost, MOST_GHOST_MOVES};
use crate::formats::save::{Outfit, Records};
use crate::game::board::{Board, FogLayer, Lamb, Place, Purpose, depth, tinted};
use crate::game::prelude::*;
use crate::game::round::{Clock, RaceBestRun, Resume, Rival};
use crate::game::ui::layout::visible_if;
use crate::rules::play::Walk;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, MoveTimes>()
        .add_observer(spawn)
        .add_observer(race_best)
        .add_systems(Update, replay.in_set(MazeSet::Control))
        .add_systems(Update, time_moves.in_set(MazeSet::Follow))
        .add_systems(Update, hide_in_fog.in_set(MazeSet::Mark));
}

/// The clock's milliseconds at each of the player's moves, while there are few enough for a ghost.
#[derive(Component, Default)]
pub(super) struct MoveTimes(Vec<u32>);

impl MoveTimes {
    pub(super) fn ghost(&self, walk: &Walk) -> Option<Ghost> {
        Ghost::new(walk.moves(), &self.0).filter(|_| self.0.len() == walk.moves().len())
    }
}

/// A ghost's controller. It leaves no thread, which would give the route away.
#[derive(Component)]
#[require(Guest)]
struct Replaying(Arc<Ghost>);

fn time_moves(
    mut steps: PlayerSteps,
    player: Single<(&Runner, &mut MoveTimes)>,
    clock: Res<Clock>,
) {
    let (walk, mut times) = player.into_inner();
    let (now, count) = (
        clock.0.as_millis() as u32,
        walk.moves().len().min(MOST_GHOST_MOVES + 1),
    );
    let earlier = count.saturating_sub(steps.made().count());
    // A saved run has no times, so its moves are spread evenly.
    if times.is_added() {
        times.0 = (1..=earlier as u64)
            .map(|nth| (u64::from(now) * nth / earlier as u64) as u32)
            .collect();
    }
    times.0.resize(count, now);
}

fn spawn(
    new: On<Add, Board>,
    boards: Query<&Board>,
    current: If<Res<CurrentMaze>>,
    player: Single<&Runner, With<Player>>,
    mut commands: Commands,
) {
    let is_in_play = boards
        .get(new.entity)
        .is_ok_and(|board| board.purpose == Purpose::Maze)
        && !player.is_won();
    if let Some(rival) = current.rival.as_ref().filter(|_| is_in_play) {
        let walk = Walk::new(player.maze().clone());
        let place = Place::new(Vec2::ZERO, 0.96, depth::LAMB - 0.2).at_least(22.0);
        let looks = (
            Lamb::wearing(Outfit::default()),
            Name::new("ghost"),
            tinted(Color::srgba(0.7, 0.85, 1.0, 0.55)),
            place,
        );
        commands.spawn((
            Glide::new(&walk, 0),
            Runner::new(walk),
            Replaying(rival.ghost.clone()),
            looks,
            ChildOf(new.entity),
        ));
    }
}

fn replay(mut ghosts: Query<(&Replaying, &Runner, &mut MoveQueue)>, clock: Res<Clock>) {
    for (ghost, walk, mut queue) in &mut ghosts {
        let rest = ghost.0.moves[walk.moves().len()..].iter();
        queue.extend(
            rest.take_while(|it| u128::from(it.1) <= clock.0.as_millis())
                .map(|it| Order::One(it.0)),
        );
    }
}

fn hide_in_fog(
    mut ghosts: Query<(&Glide, &mut Visibility), With<Replaying>>,
    board: Single<&Board>,
    fog: Res<FogLayer>,
) {
    for (glide, mut visibility) in &mut ghosts {
        visibility.set_if_neq(visible_if(!board.dark || fog.is_clear(glide.state.at)));
    }
}

fn race_best(
    _: On<RaceBestRun>,
    current: If<Res<CurrentMaze>>,
    log: Single<&RunLog>,
    records: Res<Saved<Records>>,
    mut commands: Commands,
) {
    if let Some(ghost) = records.ghosts.get(&log.run.maze) {
        let mut request = current.again(Resume::None);
        request.rival = Some(Rival {
            ghost: Arc::new(ghost),
            is_own: true,
        });
        commands.trigger(request);
    }
}
