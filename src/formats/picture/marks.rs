//! Finds the coloured spots that mark a picture's start and goals.

use std::collections::BTreeMap;

use super::crop::Crop;
use super::fit::GridAxis;
use super::pixels::{Hue, PixelClasses};
use crate::formats::bitmap::Bitmap;
use crate::formats::context::ReadContext;
use crate::formats::ends::{MAX_GOALS, ParsedMaze};
use crate::language::tr;
use crate::rules::Cell;

/// Green starts and gold, red or blue ends. With no green, red starts and blue ends.
pub(super) fn find(
    pixels: &PixelClasses,
    crop: Crop,
    axes: [GridAxis; 2],
    found: &mut ParsedMaze,
    context: &mut ReadContext,
) {
    let marks = |hue: Hue| {
        let layer = pixels.hues[hue as usize].as_ref();
        let mut cells = layer.map_or(Vec::new(), |layer| fullest_blocks(layer, crop, axes));
        cells.retain(|&cell| !found.grid.is_solid(cell));
        middle_of_spot(&cells)
            .filter(|_| hue != Hue::Gold)
            .map_or(cells, |middle| vec![middle])
    };
    let (sentence, start, goal_hues): (_, _, &[_]) =
        match (&marks(Hue::Green)[..], &marks(Hue::Red)[..]) {
            (&[start], _) => (
                tr!("The green mark at {start} is the start.", start),
                start,
                &[Hue::Gold, Hue::Red, Hue::Blue],
            ),
            ([], &[start]) if marks(Hue::Blue).len() == 1 => (
                tr!("The red mark at {start} is the start.", start),
                start,
                &[Hue::Blue],
            ),
            _ => return,
        };
    context.assume(sentence);
    let mut candidates = goal_hues.iter().map(|&hue| (hue, marks(hue)));
    // Red and blue also draw routes, so only one spot of them is a mark.
    if let Some((hue, goals)) =
        candidates.find(|(hue, goals)| goals.len() == 1 || (*hue == Hue::Gold && !goals.is_empty()))
    {
        let goal = goals[0];
        context.assume(match hue {
            Hue::Gold => tr!("The gold mark at {goal} is a goal.", goal),
            Hue::Red => tr!("The red mark at {goal} is a goal.", goal),
            _ => tr!("The blue mark at {goal} is a goal.", goal),
        });
        found.goals = goals;
    }
    found.start = Some(start);
}

/// The blocks that have the most of a hue. A mark spills a little into those round it.
fn fullest_blocks(hue: &Bitmap, crop: Crop, [across, down]: [GridAxis; 2]) -> Vec<Cell> {
    let mut counts = BTreeMap::<(u32, u32), usize>::new();
    for Cell { x, y } in hue.ones().filter_map(|pixel| crop.place_of(pixel)) {
        if counts.len() <= MAX_GOALS {
            *counts
                .entry((down.block_of(y), across.block_of(x)))
                .or_default() += 1;
        }
    }
    let most = counts.values().copied().max().unwrap_or(0);
    let full = counts.into_iter().filter(|&(_, count)| count * 2 > most);
    full.map(|((y, x), _)| Cell::new(x, y)).collect()
}

/// Where corridors are many cells wide, one round or square mark covers many cells.
fn middle_of_spot(cells: &[Cell]) -> Option<Cell> {
    let (xs, ys) = (cells.iter().map(|it| it.x), cells.iter().map(|it| it.y));
    let (left, top) = (xs.clone().min()?, ys.clone().min()?);
    let (width, height) = (xs.max()? - left + 1, ys.max()? - top + 1);
    let middle = Cell::new(left + width / 2, top + height / 2);
    let is_compact = cells.len() * 3 >= 2 * (width.max(height) as usize).pow(2);
    (is_compact && cells.len() >= 9 && cells.contains(&middle)).then_some(middle)
}
