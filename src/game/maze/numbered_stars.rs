//! A puzzle's hint: a numbered star where each of the next moves ends, and dots along a slide.

use super::autopilot::WalkingAutopilot;
use super::hint::Hint;
use super::marks::{Mark, Marks};
use super::pathfinder::Pathfinder;
use super::runner::Runner;
use super::sets::MazeSet;
use crate::game::board::{Place, centre_of, depth};
use crate::game::prelude::*;
use crate::rules::play::{RemainingRoute, Step, Walk};

/// A route may be longer than the board has cells, so only this many moves are shown.
const MOST_STARS: usize = 9;
const DOTS_A_CELL: u32 = 5;
/// Where stars go that share a cell with each other, or with something else.
const CORNERS: [[f32; 2]; 4] = [[-0.24, -0.24], [0.24, -0.24], [-0.24, 0.24], [0.24, 0.24]];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(MazeSet::Mark));
}

fn draw(
    player: Single<(&Runner, &Hint, &Pathfinder)>,
    walking_autopilots: Query<(), WalkingAutopilot>,
    theme: Res<Theme>,
    mut marks: Marks,
) {
    let (walk, hint, finder) = *player;
    let count = match hint {
        _ if *hint == Hint::Whole || !walking_autopilots.is_empty() => MOST_STARS,
        Hint::Nudge { .. } => 1,
        _ => 0,
    };
    let next = |route: &RemainingRoute| route.puzzle_steps().take(count).collect();
    let steps: Vec<_> = finder.shortest().map(next).unwrap_or_default();
    let dot = |at| {
        let place = Place::new(at, 0.07, depth::STARS).at_least(4.0);
        Mark::new(Art::Disc, place, theme.colour(Role::StarLip))
    };
    let dots = steps.iter().flat_map(|&step| dots(step)).map(dot);
    let stars = (0..steps.len()).filter_map(|index| star(&steps, index, walk));
    marks.show(dots.chain(stars).collect());
}

/// None for a move of one cell, whose star is beside the last.
fn dots(step: Step) -> impl Iterator<Item = Vec2> {
    let cells = step.from.at.distance(step.landing);
    let count = cells * DOTS_A_CELL * u32::from(cells > 1 || step.portal_exit().is_some());
    let [from, to] = [step.from.at, step.landing].map(centre_of);
    (2..count).map(move |dot| from.lerp(to, dot as f32 / count as f32))
}

fn star(steps: &[Step], index: usize, walk: &Walk) -> Option<Mark> {
    let (maze, cell) = (walk.maze(), steps[index].landing);
    let sharing = |steps: &[Step]| steps.iter().filter(|step| step.landing == cell).count();
    let is_taken = [Some(walk.at()), walk.state().wolf()].contains(&Some(cell))
        || maze.twin(cell).is_some()
        || maze.goals().contains(&cell)
        || maze.items().iter().any(|item| item.cell == cell);
    let (offset, size) = if is_taken || sharing(steps) > 1 {
        (*CORNERS.get(sharing(&steps[..index]))?, 0.44)
    } else {
        ([0.0; 2], 0.6)
    };
    let place = Place::new(centre_of(cell) + Vec2::from(offset), size, depth::NUMBERS);
    Some(Mark {
        number: Some(index + 1),
        ..Mark::new(Art::Star, place.at_least(22.0), Color::WHITE)
    })
}
