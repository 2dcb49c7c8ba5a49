//! The lamb in the maze: the one door for its moves, and the glide that follows them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Turn;
use super::autopilot::Pilot;
use super::run::{Begin, Run};
use crate::game::board::{Lamb, Place, centre_of};
use crate::game::services::Cue;
use crate::game::state::Screen;
use crate::game::trace::{Line, Trace};
use crate::game::ui::theme::Theme;
use crate::rules::{Cell, Direction};
use crate::synth::Effect;

/// Cells a second at the least: the pace of a held key, so that holding looks even.
const STROLL: f64 = 11.8;
/// The share of its lag that the lamb makes up in a second.
const CATCH_UP: f64 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glide>()
        .add_observer(reset)
        .add_systems(OnEnter(Screen::Maze), spawn)
        .add_systems(Update, glide.in_set(Turn::Glide));
}

/// The player and the autopilot make the same moves through this.
#[derive(SystemParam)]
pub(super) struct Legs<'w> {
    pub run: ResMut<'w, Run>,
    trace: Res<'w, Trace>,
}

impl Legs<'_> {
    /// Returns whether the way was open.
    pub(super) fn step(&mut self, direction: Direction) -> bool {
        let to = self.run.walk.step(direction);
        if let Some(to) = to {
            self.trace.write(&Line::Moved { to });
        }
        to.is_some()
    }
}

/// How far along the walk the lamb is drawn. The walk itself never waits for it.
#[derive(Resource, Default)]
pub(super) struct Glide {
    moves: f64,
    /// The nearest whole number of moves, and the cell that they lead to.
    pub passed: usize,
    cell: Cell,
}

fn spawn(mut commands: Commands) {
    commands.spawn((Lamb::default(), DespawnOnExit(Screen::Maze)));
}

fn reset(begin: On<Begin>, mut glide: ResMut<Glide>) {
    let passed = begin.run.walk.moves().len();
    *glide = Glide {
        moves: passed as f64,
        passed,
        cell: begin.run.walk.at(),
    };
}

fn glide(
    mut glide: ResMut<Glide>,
    mut lamb: Single<&mut Place, With<Lamb>>,
    (run, pilot): (Res<Run>, Res<Pilot>),
    (time, theme): (Res<Time>, Res<Theme>),
    mut cues: MessageWriter<Cue>,
) {
    let moves = run.walk.moves();
    let lag = moves.len() as f64 - glide.moves;
    let speed = pilot.pace().map_or(STROLL.max(lag * CATCH_UP), |pace| {
        pace.max((lag - 1.0) * CATCH_UP)
    });
    let advance = if theme.reduced_motion {
        lag
    } else {
        speed * time.delta_secs_f64()
    };
    glide.moves = (glide.moves + advance).min(moves.len() as f64);

    let passed = glide.moves.round() as usize;
    if passed > glide.passed {
        glide.cell = moves[glide.passed..passed]
            .iter()
            .fold(glide.cell, |cell, &way| cell.towards(way));
        glide.passed = passed;
        cues.write(Cue(Effect::Step));
    }
    let beyond = (glide.moves - passed as f64) as f32;
    let heading = moves
        .get(glide.moves as usize)
        .map_or(IVec2::ZERO, |way| way.offset().into());
    let at = centre_of(glide.cell) + heading.as_vec2() * beyond;
    lamb.reborrow()
        .map_unchanged(|place| &mut place.at)
        .set_if_neq(at);
}
