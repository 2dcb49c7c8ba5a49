//! Biscuits, keys and gates as the lamb collects them, and the lantern in the dark.

use bevy::prelude::*;

use super::Turn;
use super::player::Glide;
use super::run::{Restage, Run};
use crate::game::board::{FogLayer, Lamb, Landmark, Place, depth};
use crate::game::services::Cue;
use crate::game::state::Screen;
use crate::game::ui::art::Art;
use crate::rules::play::{Walk, lantern};
use crate::rules::{ItemKind, Maze};
use crate::synth::Effect;

/// Cells across the lantern's glow.
const GLOW: f32 = 6.0;
/// The most moves to go through in a frame, when a very long run comes back.
const MOST_MOVES: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reset)
        .add_systems(OnExit(Screen::Maze), |mut commands: Commands| {
            commands.remove_resource::<Seen>()
        })
        .add_systems(
            Update,
            (follow, show_items, carry_lantern)
                .chain()
                .run_if(resource_exists::<Seen>)
                .in_set(Turn::Trail),
        );
}

/// The walk as far as the lamb is drawn, for a maze that has items or is dark.
#[derive(Resource)]
struct Seen(Walk);

#[derive(Component)]
struct Glow;

fn reset(_: On<Restage>, run: Res<Run>, glows: Query<Entity, With<Glow>>, mut commands: Commands) {
    for glow in &glows {
        commands.entity(glow).despawn();
    }
    if run.is_dark() {
        commands.spawn((
            Glow,
            Art::Glow,
            Place::new(Vec2::ZERO, GLOW, depth::ITEM - 0.5),
            DespawnOnExit(Screen::Maze),
        ));
    }
    if run.is_dark() || !run.walk.maze().items().is_empty() {
        commands.insert_resource(Seen(Walk::new(run.walk.maze().clone())));
    } else {
        commands.remove_resource::<Seen>();
    }
}

fn light(maze: &Maze, walk: &Walk, fog: &mut FogLayer) {
    for cell in lantern(maze.grid(), walk.at()) {
        fog.reveal(cell);
    }
}

fn follow(
    mut seen: ResMut<Seen>,
    run: Res<Run>,
    glide: Res<Glide>,
    mut fog: ResMut<FogLayer>,
    mut cues: MessageWriter<Cue>,
) {
    let (is_new, pouch) = (seen.is_changed(), seen.0.pouch());
    if is_new && run.is_dark() {
        light(run.walk.maze(), &seen.0, &mut fog);
    }
    for &direction in run.walk.moves()[seen.0.moves().len()..glide.passed]
        .iter()
        .take(MOST_MOVES)
    {
        seen.0.step(direction);
        if run.is_dark() {
            light(run.walk.maze(), &seen.0, &mut fog);
        }
    }
    if seen.0.pouch() != pouch && !is_new {
        cues.write(Cue(Effect::Eat));
    }
}

/// What is collected goes, a gate that is open fades, and so does home until it can be entered.
fn show_items(seen: Res<Seen>, mut landmarks: Query<(&Landmark, &mut Sprite)>) {
    for (landmark, sprite) in &mut landmarks {
        let alpha = match *landmark {
            Landmark::Item(index) if seen.0.pouch().has(index) => {
                match seen.0.maze().items()[index].kind {
                    ItemKind::Gate(_) => 0.1,
                    ItemKind::Biscuit | ItemKind::Key(_) => 0.0,
                }
            }
            Landmark::Home if seen.0.biscuits_left() > 0 => 0.4,
            _ => 1.0,
        };
        sprite
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(Color::WHITE.with_alpha(alpha));
    }
}

fn carry_lantern(
    lamb: Single<&Place, With<Lamb>>,
    glow: Single<&mut Place, (With<Glow>, Without<Lamb>)>,
) {
    glow.into_inner()
        .map_unchanged(|place| &mut place.at)
        .set_if_neq(lamb.at);
}
