//! A fair race: two starts that are far apart and have the same cost to go.

use std::collections::BTreeMap;

use super::distances::{DistanceField, Metric};
use super::{Cell, Maze, Size};
use crate::language::tr;

/// Both lambs have to be seen at once.
pub(crate) const MAX_RACE_SIDE: u32 = 48;
/// Among items each start takes a search, so only this many are tried.
const MOST_SEARCHES: usize = 160;

/// Why a maze can't be raced in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RaceError {
    #[error("{}", tr!("A race takes mazes of up to {most} cells a side, and this one is {size}.", most = MAX_RACE_SIDE, size = .0))]
    TooLarge(Size),
    #[error("{}", tr!("A race can have biscuits, gates and mud, but no ice, portals, one-way passages or wolf."))]
    Puzzle,
    #[error("{}", tr!("No route leads home in that maze, so there is nothing to race for."))]
    NoRoute,
}

/// What can be told without making the maze.
pub(crate) fn check(across: Size, is_puzzle: bool) -> Result<(), RaceError> {
    match (is_puzzle, across.has_sides_in(1..=MAX_RACE_SIDE)) {
        (true, _) => Err(RaceError::Puzzle),
        (_, false) => Err(RaceError::TooLarge(across)),
        _ => Ok(()),
    }
}

/// The maze as each of two racers has it. Without items, home may move to the middle of the route.
pub(crate) fn courses(maze: &Maze) -> Result<[Maze; 2], RaceError> {
    check(maze.grid().tessellation().across(), maze.is_puzzle())?;
    let route = maze.solve().into_route().filter(|route| route.steps() > 0);
    let route = route.ok_or(RaceError::NoRoute)?.into_cells();
    let mut homes = vec![route[route.len() - 1]];
    homes.extend(maze.items().is_empty().then(|| route[route.len() / 2]));
    let choices = homes.into_iter().filter_map(|home| {
        let maze = maze.clone().with_goal(home).ok()?;
        Some((best_pair(&maze), maze))
    });
    let ((_, starts), maze) = choices
        .max_by_key(|choice| choice.0.0)
        .ok_or(RaceError::NoRoute)?;
    Ok(starts.map(|start| maze.clone().with_start(start)))
}

/// Two cells of one cost, with a score that grows with that cost and, far more, with their gap.
/// Where no two have the same cost, both racers share the maze's start.
fn best_pair(maze: &Maze) -> (u64, [Cell; 2]) {
    let cells = maze.grid().tessellation();
    let gap = |one, other| {
        let ([x, y], [to_x, to_y]) = (cells.centre(one), cells.centre(other));
        (10.0 * (x - to_x).hypot(y - to_y)) as u64
    };
    let pairs = by_cost(maze).into_iter().filter_map(|(cost, group)| {
        let farthest = |from| group.iter().copied().max_by_key(|&cell| gap(from, cell));
        let one = farthest(group[0])?;
        let mut pair = [one, farthest(one)?];
        // The first player's half of a tablet is the left one.
        pair.sort_by_key(|&cell| (10.0 * cells.centre(cell)[0]) as u32);
        Some((u64::from(cost) * gap(pair[0], pair[1]).pow(4), pair))
    });
    let best = pairs.filter(|pair| pair.0 > 0).max_by_key(|pair| pair.0);
    best.unwrap_or((0, [maze.start(); 2]))
}

/// Cells that could be a start, by what it costs to finish from them.
fn by_cost(maze: &Maze) -> BTreeMap<u32, Vec<Cell>> {
    let (grid, has_items) = (maze.grid(), !maze.items().is_empty());
    let field = DistanceField::to(grid, maze.goals()[0], Metric::Cost);
    let stride = if has_items {
        grid.floor().count().div_ceil(MOST_SEARCHES)
    } else {
        1
    };
    let is_free = |&cell: &Cell| {
        maze.items().iter().all(|item| item.cell != cell)
            && ![0, u32::MAX].contains(&field.at(cell))
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for cell in grid.floor().step_by(stride).filter(is_free) {
        let search = || Some(maze.search_from(cell).ok()?.finish(grid).route()?.cost() as u32);
        if let Some(cost) = if has_items {
            search()
        } else {
            Some(field.at(cell))
        } {
            groups.entry(cost).or_default().push(cell);
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MazeCode;

    #[test]
    fn both_racers_have_the_same_cost_to_go_from_different_cells() {
        let kinds = [
            "",
            "-loops30-mud25",
            "-hex",
            "-round",
            "-triangle-loops20",
            "-heart",
            "-loops30-biscuits3",
            "-gates2",
            "-hex-loops30-biscuits2-gates1-mud15",
        ];
        for (kind, seed) in kinds
            .into_iter()
            .flat_map(|kind| (0..6).map(move |seed| (kind, seed)))
        {
            let code: MazeCode = format!("wilson-17x11-{seed}{kind}").parse().unwrap();
            let [one, other] = courses(&code.generate()).unwrap();
            let cost = |maze: &Maze| maze.solve().route().unwrap().cost() as u32;
            assert!(cost(&one) == cost(&other) && cost(&one) > 5, "{code}");
            assert!(
                one.start() != other.start() && one.goals() == other.goals(),
                "{code}"
            );
            assert!(
                !kind.is_empty() || one.start().distance(other.start()) >= 14,
                "{code}"
            );
        }
    }

    #[test]
    fn a_puzzle_and_a_large_maze_are_refused() {
        let refusal = |code: &str| courses(&code.parse::<MazeCode>().unwrap().generate()).err();
        assert_eq!(refusal("wilson-6x5-1-wolf"), Some(RaceError::Puzzle));
        assert_eq!(
            refusal("prim-49x4-1"),
            Some(RaceError::TooLarge(Size::new(49, 4)))
        );
    }
}
