//! Leading the lamb by a finger that traces the passages.

use super::advance::{Move, PlayState, Step, advance};
use crate::rules::{Cell, Maze, Side};

/// Enough to go round the end of a wall, and too few to solve anything for the player.
const MOST_MOVES: usize = 4;

/// The fewest steps that bring the lamb to a cell that a finger has entered, if that is near.
pub(crate) fn steps_to(maze: &Maze, from: PlayState, target: Cell) -> Option<Vec<Step>> {
    let mut ways = vec![(from, Vec::new())];
    for _ in 0..MOST_MOVES {
        for (state, steps) in std::mem::take(&mut ways) {
            for side in Side::each(maze.grid().exits(state.at)) {
                let Ok(step) = advance(maze, state, Move::Go(side)) else {
                    continue;
                };
                let steps = [&steps[..], &[step]].concat();
                if step.to.at == target {
                    return Some(steps);
                }
                ways.push((step.to, steps));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MazeCode;

    #[test]
    fn the_lamb_is_led_by_the_shortest_way_and_only_to_what_is_near() {
        for code in [
            "wilson-7x6-1",
            "prim-7x6-2-loops40",
            "wilson-6x6-3-hex",
            "wilson-7x7-4-round",
        ] {
            let maze = code.parse::<MazeCode>().unwrap().generate();
            for target in maze.grid().floor().filter(|&cell| cell != maze.start()) {
                let direct = Maze::new(maze.grid().clone(), maze.start(), vec![target]).unwrap();
                let fewest = direct.solve().route().unwrap().steps();
                let steps = steps_to(&direct, PlayState::start(&direct), target);
                let expected = (fewest <= MOST_MOVES).then_some(fewest);
                assert_eq!(
                    steps.map(|steps| steps.len()),
                    expected,
                    "{code} {target:?}"
                );
            }
        }
    }
}
