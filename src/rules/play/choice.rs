//! Choosing a maze that is worth five minutes.

use crate::rules::{Algorithm, CodeOptions, MazeCode, Shape, Size};

const CANDIDATES: usize = 12;

/// Of a few mazes of this size and shape, the one whose route has the most forks to get wrong.
pub(crate) fn good_maze(
    size: Size,
    shape: &Shape,
    mut seed: impl FnMut() -> u64,
) -> Option<MazeCode> {
    // Wilson's mazes have no grain that gives the route away.
    let candidates = (0..CANDIDATES).filter_map(|_| {
        let (shape, plain) = (
            shape.clone(),
            CodeOptions::new(Algorithm::Wilson, size, seed()),
        );
        CodeOptions { shape, ..plain }.build().ok()
    });
    candidates.max_by_key(forks_on_route)
}

fn forks_on_route(code: &MazeCode) -> Option<usize> {
    let maze = code.generate();
    let route = maze.solve().into_route()?;
    let is_fork = |&&cell: &&_| maze.grid().exits(cell).count_ones() > 2;
    Some(route.cells().iter().filter(is_fork).count())
}
