//! Choosing a maze that is worth five minutes.

use crate::rules::{Algorithm, MazeCode, Search, Size};

const CANDIDATES: usize = 12;

/// Of a few mazes of this size, the one whose route has the most forks to get wrong.
pub(crate) fn good_maze(size: Size, mut seed: impl FnMut() -> u64) -> Option<MazeCode> {
    // Wilson's mazes have no grain that gives the route away.
    let candidates =
        (0..CANDIDATES).filter_map(|_| MazeCode::new(Algorithm::Wilson, size, seed()).ok());
    candidates.max_by_key(forks_on_route)
}

fn forks_on_route(code: &MazeCode) -> Option<usize> {
    let maze = code.generate();
    let mut search = Search::new(maze.grid(), maze.start(), maze.goals()).ok()?;
    let route = search
        .advance(maze.grid(), usize::MAX, &mut |_| ())?
        .into_route()?;
    let is_fork = |&&cell: &&_| maze.grid().exits(cell).count_ones() > 2;
    Some(route.cells().iter().filter(is_fork).count())
}
