//! Small mazes that each make one point.

use super::{Method, Setup};
use crate::rules::items::MUD;
use crate::rules::{Grid, Item, Maze, MazeCode, Size};

/// The maze that the Lab opens on: A* tries a wrong way first, and later finds a cheaper way to a
/// cell that is already open.
pub(crate) fn first_maze() -> MazeCode {
    let code = "backtracker-13x8-31-loops50".parse();
    code.expect("the code is valid")
}

/// A maze, and two searches to compare on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Example {
    /// Greedy search follows a winding way that keeps looking closer. A* steps aside first.
    GreedyFooled,
    /// A* with a weight of 3 expands fewer cells than plain A*, and loses the shortest route.
    Overestimate,
    /// Dijkstra and A* find routes of one cost, and A* expands far fewer cells.
    LessWork,
    /// Breadth-first search wades through mud in the fewest moves. Dijkstra goes round for less.
    MudDetour,
}

impl Example {
    pub(crate) const ALL: [Self; 4] = [
        Self::GreedyFooled,
        Self::Overestimate,
        Self::LessWork,
        Self::MudDetour,
    ];

    /// The search that does worse, and then the one that does better.
    pub(crate) fn setups(self) -> (Setup, Setup) {
        let a_star = Setup::default();
        let weighted = Setup {
            weight_tenths: 30,
            ..a_star
        };
        match self {
            Self::GreedyFooled => (Setup::of(Method::Greedy), a_star),
            Self::Overestimate => (weighted, a_star),
            Self::LessWork => (Setup::of(Method::Dijkstra), a_star),
            Self::MudDetour => (Setup::of(Method::BreadthFirst), Setup::of(Method::Dijkstra)),
        }
    }

    pub(crate) fn maze(self) -> Maze {
        drawn(match self {
            Self::GreedyFooled => &[
                ".............",
                "..##########.",
                "....#...#....",
                ".S..#.#.#.#.E",
                "....#.#.#.#..",
                "....#.#.#.#..",
                "....#.#.#.#..",
                "......#...#..",
            ],
            Self::Overestimate => &[
                ".............",
                ".............",
                "..#########..",
                ".S........#E.",
                "..........#..",
                "..........#..",
                "..........#..",
                ".............",
            ],
            Self::LessWork => &[
                ".............",
                ".............",
                ".......#.....",
                "....S..#...E.",
                ".......#.....",
                ".............",
                ".............",
                ".............",
            ],
            Self::MudDetour => &[
                ".............",
                ".....~~~.....",
                "....~~~~~....",
                ".S.~~~~~~~.E.",
                "...~~~~~~~...",
                "....~~~~~....",
                "....~~~~~....",
                ".....~~~.....",
            ],
        })
    }
}

/// A maze from its picture: `#` is a block, `~` mud, `S` the start, `E` the goal, and `k`
/// the key to the gate `G`.
pub(super) fn drawn(rows: &[&str]) -> Maze {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let picture = rows.concat();
    let symbol = |cell| picture.as_bytes()[size.index(cell)];
    let mut grid = Grid::from_blocks(size, |cell| symbol(cell) == b'#').expect("it is small");
    for cell in size.cells().filter(|&cell| symbol(cell) == b'~') {
        grid.set_cost(cell, MUD);
    }
    let find = |end| size.cell(picture.find(end).expect("it has both ends"));
    let maze = Maze::new(grid, find('S'), vec![find('E')]).expect("the ends are floor");
    let [key, gate] = ['k', 'G'].map(|symbol| picture.find(symbol).map(|index| size.cell(index)));
    maze.with_items(Item::list([key.as_slice(), &[], gate.as_slice()]))
        .expect("there is no way round the gate")
}
