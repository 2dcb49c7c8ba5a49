//! The second racer's thread of beads, and who still needs each item.

use super::racer::{Racer, outfits};
use crate::formats::save::ThreadColour;
use crate::game::board::{Board, Landmark, Place, depth, tinted};
use crate::game::maze::glide::{Glide, Reached};
use crate::game::maze::marks::{Mark, Marks};
use crate::game::maze::sets::MazeSet;
use crate::game::prelude::*;
use crate::game::ui::layout::visible_if;

const BEADS_A_STEP: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let systems = (string_beads, show_needs).run_if(in_state(Screen::Race));
    app.add_systems(Update, systems.in_set(MazeSet::Mark));
}

/// The way back to the start: each cell, with the beads that lead into it.
#[derive(Component)]
pub(super) struct Beads {
    cells: Vec<(Cell, Vec<Entity>)>,
    colour: ThreadColour,
}

impl Beads {
    pub(super) fn starting_at(start: Cell, colour: ThreadColour) -> Self {
        Self {
            cells: vec![(start, Vec::new())],
            colour,
        }
    }
}

fn string_beads(
    mut reached: MessageReader<Reached>,
    racer: Single<(Entity, &mut Beads)>,
    (board, theme): (Single<(Entity, &Board)>, Res<Theme>),
    mut commands: Commands,
) {
    let (racer, mut beads) = racer.into_inner();
    let mut theme = *theme;
    theme.outfit.thread = beads.colour;
    for Reached { hop, .. } in reached.read().filter(|reached| reached.runner == racer) {
        if let Some(index) = beads.cells.iter().position(|it| it.0 == hop.to.at) {
            for bead in beads.cells.drain(index + 1..).flat_map(|it| it.1) {
                commands.entity(bead).despawn();
            }
            continue;
        }
        let [from, to] = [hop.from.at, hop.to.at].map(|cell| board.1.centre(0, cell));
        let bead = |nth| {
            let at = from.lerp(to, nth as f32 / BEADS_A_STEP as f32);
            let place = Place::new(at, 0.2, depth::THREAD + 0.5).at_least(5.0);
            let looks = (Art::Disc, place, tinted(theme.colour(Role::Thread)));
            let bead = (Name::new("bead"), looks, ChildOf(board.0));
            commands.spawn(bead).id()
        };
        beads
            .cells
            .push((hop.to.at, (1..=BEADS_A_STEP).map(bead).collect()));
    }
}

/// Each racer has to fetch every item. One that only one of them still needs has that lamb beside it.
fn show_needs(
    racers: Query<(&Racer, &Glide)>,
    mut landmarks: Query<(&Landmark, &Place, &mut Visibility)>,
    theme: Res<Theme>,
    mut marks: Marks,
) {
    let mut shown = Vec::new();
    for (landmark, place, mut visibility) in &mut landmarks {
        let Landmark::Item(index) = *landmark else {
            continue;
        };
        let needing: Vec<_> = racers
            .iter()
            .filter(|racer| !racer.1.state.inventory.has(index))
            .collect();
        visibility.set_if_neq(visible_if(!needing.is_empty()));
        if let [(racer, _)] = needing[..] {
            let place =
                Place::new(place.at + Vec2::new(0.26, -0.26), 0.55, depth::STARS).at_least(16.0);
            shown.push(Mark::new(
                Art::Lamb(outfits(theme.outfit)[racer.0]),
                place,
                Color::WHITE,
            ));
        }
    }
    marks.show(shown);
}
