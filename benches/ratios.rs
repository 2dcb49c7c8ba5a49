//! Prints the tables of `docs/performance.md`: ratios to the peers, scaling, and slice times.
//!
//! Each time is the mean over five seeds of the best of three runs, with the two sides taking turns.
//! Arguments choose among `peers`, `scaling` and `slices`.

#[path = "mazes/peers.rs"]
mod peers;

use std::env;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use amaze::generators::RecursiveBacktracker6;
use clew::rules::{Algorithm, Cell, Direction, Ends, Maze, MazeBuilder, MazeCode, Search, Size};

const SEEDS: u64 = 5;
const RUNS: usize = 3;
const SIDE: u32 = 1000;
const PROCESS_SIDE: u32 = 2000;
const GAME_SIDE: u32 = 4096;
const SLICE: usize = 20_000;
/// With this argument and a seed, this program is the peer of `clew solve`.
const PEER_PROCESS: &str = "peer-process";

fn main() -> io::Result<()> {
    let words: Vec<_> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if let [command, seed] = &words[..]
        && command == PEER_PROCESS
    {
        return peer_process(seed.parse().map_err(io::Error::other)?);
    }
    let wanted = |table: &str| words.is_empty() || words.iter().any(|word| word == table);
    if wanted("peers") {
        println!("| Work | Clew | Peer | Peer's time | Ratio |\n|---|--:|---|--:|--:|");
        compare_generators();
        compare_searches();
        compare_processes()?;
    }
    if wanted("scaling") {
        scaling();
    }
    if wanted("slices") {
        slices();
    }
    Ok(())
}

fn code(algorithm: Algorithm, side: u32, seed: u64) -> MazeCode {
    MazeCode::new(algorithm, Size::new(side, side), seed).expect("the size is allowed")
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Prints one row. The two closures are given a seed and return their own time.
fn compare(
    (work, peer): (&str, &str),
    mut ours: impl FnMut(u64) -> f64,
    mut theirs: impl FnMut(u64) -> f64,
) {
    let (mut our_time, mut their_time) = (0.0, 0.0);
    for seed in 1..=SEEDS {
        let (mut our_best, mut their_best) = (f64::MAX, f64::MAX);
        for _ in 0..RUNS {
            our_best = our_best.min(ours(seed));
            their_best = their_best.min(theirs(seed));
        }
        our_time += our_best / SEEDS as f64;
        their_time += their_best / SEEDS as f64;
    }
    let ratio = their_time / our_time;
    println!("| {work} | {our_time:.1} ms | {peer} | {their_time:.1} ms | {ratio:.1}x |");
}

fn compare_generators() {
    use Algorithm::{Backtracker, Division, Eller, Hunt, Kruskal, Prim, Wilson};
    let row = |algorithm: Algorithm, peer, side, theirs: &dyn Fn(u64) -> f64| {
        let name = if side == SIDE {
            algorithm.name().into()
        } else {
            format!("{algorithm}, {side} a side")
        };
        compare(
            (&name, peer),
            |seed| milliseconds(|| code(algorithm, side, seed).generate()),
            theirs,
        );
    };
    for algorithm in [Backtracker, Prim, Kruskal, Wilson] {
        row(algorithm, "irrgarten's backtracker", SIDE, &|seed| {
            milliseconds(|| peers::irrgarten(SIDE, seed))
        });
    }
    for algorithm in [Eller, Hunt, Division] {
        row(algorithm, "knossos", SIDE, &|seed| {
            milliseconds(|| peers::knossos(algorithm, SIDE, seed))
        });
    }
    for (algorithm, side) in peers::AMAZE_SIDES {
        row(algorithm, "amaze", side, &|seed| {
            milliseconds(|| peers::amaze(algorithm, side, seed))
        });
    }
}

fn compare_searches() {
    for algorithm in [Algorithm::Backtracker, Algorithm::Prim] {
        let mazes: Vec<_> = (1..=SEEDS)
            .map(|seed| code(algorithm, SIDE, seed).generate())
            .collect();
        let maze = |seed| &mazes[seed as usize - 1];
        compare(
            (&format!("A* in a {algorithm} maze"), "pathfinding"),
            |seed| milliseconds(|| maze(seed).solve()),
            |seed| milliseconds(|| peers::search_grid(maze(seed).grid())),
        );
    }
    let looped = |seed| {
        code(Algorithm::Backtracker, SIDE, seed)
            .with_loops(25)
            .expect("a percentage")
            .generate()
    };
    let mazes: Vec<_> = (1..=SEEDS).map(looped).collect();
    let maze = |seed| &mazes[seed as usize - 1];
    let ours = |maze: &Maze| {
        Search::with_diagonals(maze.grid(), maze.start(), maze.goals())
            .map(|it| it.finish(maze.grid()))
    };
    compare(
        ("A* with diagonals, and `loops25`", "pathfinding"),
        |seed| milliseconds(|| ours(maze(seed))),
        |seed| milliseconds(|| search_diagonally(maze(seed))),
    );
}

/// `pathfinding`'s A* with the octile estimate, in whole numbers whose ratio is near the square root of 2.
fn search_diagonally(maze: &Maze) -> Option<(Vec<Cell>, u32)> {
    const COSTS: [u32; 2] = [70, 99];
    let (grid, goal) = (maze.grid(), maze.goals()[0]);
    let successors = |&cell: &Cell| {
        let round = move |one, other| grid.step(grid.step(cell, one)?, other);
        let corner = move |side: usize| {
            let (one, other) = (Direction::ALL[side], Direction::ALL[(side + 1) % 4]);
            Some((round(one, other).and_then(|_| round(other, one))?, COSTS[1]))
        };
        grid.neighbours(cell)
            .map(|next| (next, COSTS[0]))
            .chain((0..4).filter_map(corner))
    };
    let estimate = |cell: &Cell| {
        let (across, down) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
        across.min(down) * COSTS[1] + across.abs_diff(down) * COSTS[0]
    };
    pathfinding::directed::astar::astar(&maze.start(), successors, estimate, |&cell| cell == goal)
}

fn compare_processes() -> io::Result<()> {
    let run = |command: &mut Command| {
        command.stdout(Stdio::null());
        milliseconds(|| assert!(command.status().is_ok_and(|status| status.success())))
    };
    let this_program = env::current_exe()?;
    compare(
        ("`clew solve`, whole process", "irrgarten and pathfinding"),
        |seed| {
            let code = code(Algorithm::Backtracker, PROCESS_SIDE, seed).to_string();
            run(Command::new(env!("CARGO_BIN_EXE_clew")).args(["solve", &code, "--json"]))
        },
        |seed| run(Command::new(&this_program).args([PEER_PROCESS, &seed.to_string()])),
    );
    compare(
        (
            "`clew solve` on hexagons, whole process",
            "amaze, generating only",
        ),
        |seed| {
            let code = format!("{}-hex", code(Algorithm::Backtracker, SIDE, seed));
            run(Command::new(env!("CARGO_BIN_EXE_clew")).args(["solve", &code]))
        },
        |seed| {
            milliseconds(|| {
                RecursiveBacktracker6::new_from_seed(seed).generate(SIDE as usize, SIDE as usize)
            })
        },
    );
    Ok(())
}

/// Generates, searches from cell to cell and not from tile to tile, and prints the route.
fn peer_process(seed: u64) -> io::Result<()> {
    let maze = peers::irrgarten(PROCESS_SIDE, seed);
    let goal = Cell::new(PROCESS_SIDE - 1, PROCESS_SIDE - 1);
    let (path, expanded) = peers::search(Cell::new(0, 0), goal, |Cell { x, y }, direction| {
        let (next_x, next_y) = match direction {
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Right => (x + 1, y),
            Direction::Down => (x, y + 1),
            Direction::Left => (x.checked_sub(1)?, y),
        };
        let between = maze[(x + next_x + 1) as usize][(y + next_y + 1) as usize];
        (between == 0).then_some(Cell::new(next_x, next_y))
    });
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    serde_json::to_writer(&mut out, &(path.len() - 1, expanded, path))?;
    out.flush()
}

/// Nanoseconds a cell, at three sizes.
fn scaling() {
    println!("\n| ns a cell | 100 a side | 1,000 | 4,096 |\n|---|--:|--:|--:|");
    let row = |name: &str, time: &dyn Fn(u32, u64) -> f64| {
        let figures = [(100, 100), (SIDE, SEEDS), (GAME_SIDE, 2)].map(|(side, seeds)| {
            let total: f64 = (1..=seeds).map(|seed| time(side, seed)).sum();
            format!("{:.1}", total * 1e6 / seeds as f64)
        });
        println!("| {name} | {} |", figures.join(" | "));
    };
    for &algorithm in Algorithm::ALL {
        row(algorithm.name(), &|side, seed| {
            milliseconds(|| code(algorithm, side, seed).generate()) / f64::from(side * side)
        });
    }
    for kind in [
        "backtracker-hex",
        "prim-triangle",
        "kruskal-hex",
        "wilson-round",
        "hunt-round",
    ] {
        row(kind, &|side, seed| {
            let code = kind.replace('-', &format!("-{side}x{side}-{seed}-"));
            let (code, mut maze) = (code.parse::<MazeCode>().expect("a code"), None);
            let time = milliseconds(|| maze = Some(code.generate()));
            let grid = maze.as_ref().expect("it was generated").grid();
            let row = |y| (0..grid.size().width).filter(move |&x| !grid.is_solid(Cell::new(x, y)));
            time / (0..grid.size().height).flat_map(row).count() as f64
        });
    }
    row("A*, a cell expanded", &|side, seed| {
        let maze = code(Algorithm::Backtracker, side, seed).generate();
        let mut expanded = 0;
        milliseconds(|| expanded = maze.solve().expanded()) / expanded as f64
    });
}

/// How long one slice takes in the game's largest maze, with loops and farthest ends.
fn slices() {
    println!("\n| Slice, ms | Median | 99th percentile | Longest |\n|---|--:|--:|--:|");
    let mut last_maze = None;
    for &algorithm in Algorithm::ALL {
        let code = code(algorithm, GAME_SIDE, 1).with_ends(Ends::Farthest);
        let mut builder = MazeBuilder::new(&code.with_loops(25).expect("a percentage"));
        last_maze = Some(time_slices(algorithm.name(), || builder.advance(SLICE)));
    }
    let maze = last_maze.expect("there are algorithms");
    let mut search = Search::new(maze.grid(), maze.start(), maze.goals()).expect("valid ends");
    time_slices("A*", || search.advance(maze.grid(), SLICE, &mut |_| ()));
}

fn time_slices<T>(name: &str, mut slice: impl FnMut() -> Option<T>) -> T {
    let mut times = Vec::new();
    let mut result = None;
    loop {
        times.push(milliseconds(|| result = slice()));
        if let Some(result) = result {
            times.sort_by(f64::total_cmp);
            let [median, high, longest] =
                [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
            println!("| {name} | {median:.2} | {high:.2} | {longest:.2} |");
            return result;
        }
    }
}
