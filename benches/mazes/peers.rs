//! The same work done by other crates, each set up to be as quick as it can.

#[cfg(feature = "peers")]
use clew::rules::Algorithm;
use clew::rules::{Cell, Direction, Grid};
use pathfinding::directed::astar::astar;

/// A* from the `pathfinding` crate with the Manhattan estimate, and no allocation of our own.
/// Returns the route and the number of cells expanded.
pub fn search(
    from: Cell,
    goal: Cell,
    step: impl Fn(Cell, Direction) -> Option<Cell>,
) -> (Vec<Cell>, usize) {
    let mut expanded = 0;
    let step = &step;
    let found = astar(
        &from,
        |&cell| {
            expanded += 1;
            let directions = Direction::ALL.into_iter();
            directions.filter_map(move |direction| Some((step(cell, direction)?, 1)))
        },
        |cell| cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y),
        |&cell| cell == goal,
    );
    (found.expect("mazes are connected").0, expanded)
}

/// [`search`] from corner to corner of one of our grids.
pub fn search_grid(grid: &Grid) -> (Vec<Cell>, usize) {
    let goal = Cell::new(grid.size().width - 1, grid.size().height - 1);
    search(Cell::new(0, 0), goal, |cell, to| grid.step(cell, to))
}

/// irrgarten's backtracker, with the same kind of random generator as ours.
#[cfg(feature = "peers")]
pub fn irrgarten(side: u32, seed: u64) -> irrgarten::Maze {
    use irrgarten_rand::{SeedableRng, rngs::SmallRng};

    let tiles = 2 * side as usize + 1;
    let maze = irrgarten::Maze::new(tiles, tiles).expect("the size is odd");
    maze.generate(&mut SmallRng::seed_from_u64(seed))
}

/// knossos's version of an algorithm.
#[cfg(feature = "peers")]
pub fn knossos(algorithm: Algorithm, side: u32, seed: u64) -> knossos::maze::OrthogonalMaze {
    use knossos::maze;

    let theirs: Box<dyn maze::Algorithm> = match algorithm {
        Algorithm::Prim => Box::new(maze::Prim::new()),
        Algorithm::Eller => Box::new(maze::Eller),
        Algorithm::Hunt => Box::new(maze::HuntAndKill::new()),
        Algorithm::Division => Box::new(maze::RecursiveDivision),
        other => panic!("no benchmark of knossos's {other}"),
    };
    maze::OrthogonalMazeBuilder::new()
        .width(side as usize)
        .height(side as usize)
        .algorithm(theirs)
        .seed(Some(seed))
        .build()
}

/// The algorithms that amaze has for squares, each with a side at which it takes under a second.
#[cfg(feature = "peers")]
pub const AMAZE_SIDES: [(Algorithm, u32); 6] = [
    (Algorithm::Backtracker, 1000),
    (Algorithm::Prim, 1000),
    (Algorithm::Kruskal, 1000),
    (Algorithm::Eller, 1000),
    (Algorithm::Wilson, 100),
    (Algorithm::Hunt, 100),
];

#[cfg(feature = "peers")]
pub fn amaze(algorithm: Algorithm, side: u32, seed: u64) -> amaze::preamble::Wall4Grid {
    use amaze::generators::{
        Eller4, HuntAndKill4, Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4, Wilson4,
    };

    fn generate<G: MazeGenerator2D>(side: u32, seed: u64) -> amaze::preamble::Wall4Grid {
        G::new_from_seed(seed).generate(side as usize, side as usize)
    }
    match algorithm {
        Algorithm::Backtracker => generate::<RecursiveBacktracker4>(side, seed),
        Algorithm::Prim => generate::<Prim4>(side, seed),
        Algorithm::Kruskal => generate::<Kruskal4>(side, seed),
        Algorithm::Eller => generate::<Eller4>(side, seed),
        Algorithm::Wilson => generate::<Wilson4>(side, seed),
        Algorithm::Hunt => generate::<HuntAndKill4>(side, seed),
        other => panic!("amaze has no {other}"),
    }
}
