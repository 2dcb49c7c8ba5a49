//! What a runner leaves where it is seen to pass: thread, lifted fog and the sound of its steps.

use super::glide::{Glide, Hop, Reached};
use super::runner::{Guest, Player, Undone};
use super::seat::Seat;
use super::sets::MazeSet;
use crate::game::board::{Board, BoardThread, FogLayer, Place, Splash, ThreadLayer, depth};
use crate::game::prelude::*;
use crate::rules::play::{ThreadStore, lit_cells};

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_thread, lift_fog, carry_glow, play_sounds, splash);
    app.add_systems(Update, systems.in_set(MazeSet::Mark));
}

/// A runner that leaves thread behind it.
#[derive(Component)]
pub(super) struct Thread;

/// The lantern's light, in the dark.
#[derive(Component)]
#[require(Art = Art::Glow, Place = Place::new(Vec2::ZERO, 6.0, depth::ITEM - 0.5))]
pub(super) struct Glow;

fn lay_thread(
    (mut reached, mut undone): (MessageReader<Reached>, MessageReader<Undone>),
    runners: Query<&Glide, With<Thread>>,
    board: Single<&Board>,
    mut thread: ResMut<ThreadLayer>,
) {
    // The runner's glide then retraces the moves that are left.
    if undone.read().count() > 0 {
        thread.clear();
    }
    let is_puzzle = board.maze().is_some_and(|maze| maze.is_puzzle());
    for Reached { runner, hop, .. } in reached.read() {
        let (Ok(glide), Some(side)) = (runners.get(*runner), hop.side) else {
            continue;
        };
        let (layer, copy) = (&mut *thread, glide.copy);
        let mut thread = BoardThread {
            layer,
            board: &board,
            copy,
        };
        if is_puzzle {
            thread.add_thread(hop.from.at, side);
        } else {
            thread.extend_thread(hop.from.at, side);
        }
    }
}

fn lift_fog(
    mut reached: MessageReader<Reached>,
    (board, guests): (Single<Ref<Board>>, Query<(), With<Guest>>),
    mut fog: ResMut<FogLayer>,
) {
    let Some(maze) = board.maze().filter(|_| board.dark) else {
        return reached.clear();
    };
    let start = board.is_changed().then(|| maze.start());
    let passed = reached
        .read()
        .filter(|reached| !guests.contains(reached.runner))
        .map(|reached| reached.hop.to.at);
    for cell in passed
        .chain(start)
        .flat_map(|at| lit_cells(maze.grid(), at))
    {
        fog.reveal(cell);
    }
}

fn carry_glow(
    player: Single<&Place, With<Player>>,
    glow: Single<&mut Place, (With<Glow>, Without<Player>)>,
) {
    let mut at = glow.into_inner().map_unchanged(|place| &mut place.at);
    at.set_if_neq(player.at);
}

fn sound_of(
    Hop {
        step, from, side, ..
    }: Hop,
) -> Option<Effect> {
    match side {
        None if step.portal_exit().is_some() => Some(Effect::Portal),
        _ if from != step.from => None,
        _ if step.cells().nth(1).is_some() => Some(Effect::Slide),
        _ if step.cost > 1 => Some(Effect::Splash),
        _ => Some(Effect::Step),
    }
}

/// Each sound plays once a frame at most.
fn play_sounds(
    mut reached: MessageReader<Reached>,
    audible: Query<(), Or<(With<Player>, With<Seat>)>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (mut step, mut eat) = (None, None);
    for heard in reached.read() {
        if audible.contains(heard.runner) && !heard.is_retraced {
            step = sound_of(heard.hop).or(step);
            eat = eat.or(heard.hop.collected().then_some(Effect::Eat));
        }
    }
    sounds.write_batch(step.into_iter().chain(eat).map(PlaySound));
}

/// Once a frame at most, however fast the runner goes.
fn splash(
    mut reached: MessageReader<Reached>,
    glides: Query<(&Glide, &InheritedVisibility)>,
    (board, theme): (Single<&Board>, Res<Theme>),
    mut commands: Commands,
) {
    let in_mud = |it: &&Reached| it.hop.ends_step && it.hop.step.cost > 1 && !it.is_retraced;
    if let Some(last) = reached.read().filter(in_mud).last()
        && let Ok((glide, is_seen)) = glides.get(last.runner)
        && (is_seen.get() || !board.dark)
        && !theme.reduced_motion
    {
        commands.trigger(Splash(board.centre(glide.copy, last.hop.to.at)));
    }
}
