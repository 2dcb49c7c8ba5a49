//! A recorded growth adds up to its code's maze, and its working state is true at every step.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::any_code;
use crate::rules::lab::{CellState, GrowthEvent, GrowthLog, GrowthRefusal};
use crate::rules::testing::cases;
use crate::rules::{Algorithm, Cell, Direction, Ends, MazeCode};

fn record(code: &str) -> Result<GrowthLog, GrowthRefusal> {
    GrowthLog::record(&code.parse().unwrap())
}

fn connected(log: &GrowthLog, step: usize, from: Cell) -> HashSet<Cell> {
    let onward = |&cell: &Cell| {
        let is_open = move |side: &Direction| log.exits(step, cell) & side.bit() != 0;
        let sides = Direction::ALL.into_iter().filter(is_open);
        sides.map(move |side| cell.towards(side))
    };
    pathfinding::prelude::bfs_reach(from, onward).collect()
}

fn check_working_state(log: &GrowthLog, code: &MazeCode, step: usize) {
    let (moment, size) = (log.moment(step), code.size());
    let state = |cell| log.state(step, cell);
    let count = |wanted| size.cells().filter(|&cell| state(cell) == wanted).count();
    let working = match code.algorithm() {
        Algorithm::Prim => count(CellState::Frontier),
        Algorithm::Backtracker => count(CellState::Stack),
        Algorithm::Wilson | Algorithm::Hunt => count(CellState::Walk),
        Algorithm::Kruskal | Algorithm::Eller => {
            let members = || {
                size.cells()
                    .filter(|&cell| matches!(state(cell), CellState::Set(_)))
            };
            let mut seen = Vec::new();
            for cell in members() {
                if !seen.contains(&state(cell)) {
                    seen.push(state(cell));
                    let set = connected(log, step, cell);
                    let same = |other| state(other) == state(cell);
                    assert!(members().all(|other| set.contains(&other) == same(other)));
                }
            }
            seen.len()
        }
        Algorithm::Division => {
            if matches!(moment.event, GrowthEvent::Picked | GrowthEvent::DoorOpened) {
                assert_eq!(connected(log, step, Cell::new(0, 0)).len(), size.area());
                assert_eq!(state(moment.cell.unwrap()), CellState::Chamber);
                assert!(count(CellState::Chamber) >= 4);
            }
            assert!(moment.working > 0 || count(CellState::Outside) == 0);
            return;
        }
    };
    assert_eq!(moment.working, working);
    if moment.event == GrowthEvent::Widened {
        for cell in size.cells().filter(|&cell| state(cell) != CellState::Done) {
            let beside = |side| state(cell.towards(side)) == CellState::Done;
            let borders_the_maze = Direction::ALL.into_iter().any(beside);
            assert_eq!(state(cell) == CellState::Frontier, borders_the_maze);
        }
    }
}

proptest! {
    #![proptest_config(cases(140))]

    #[test]
    fn the_last_step_is_the_codes_maze(code in any_code()) {
        let (log, maze) = (GrowthLog::record(&code).unwrap(), code.generate());
        prop_assert_eq!(log.maze(), &maze);
        let mut passages = 0;
        for cell in code.size().cells() {
            prop_assert_eq!(log.exits(log.last_step(), cell), maze.grid().exits(cell));
            prop_assert_eq!(log.state(usize::MAX, cell), CellState::Done);
            passages += maze.grid().exits(cell).count_ones() as usize;
        }
        let count = |event| (0..=log.last_step()).filter(|&at| log.moment(at).event == event).count();
        prop_assert_eq!(count(GrowthEvent::Looped), passages / 2 + 1 - code.size().area());
        prop_assert_eq!(count(GrowthEvent::EndsPlaced), usize::from(code.ends() == Ends::Farthest));
    }

    #[test]
    fn the_working_state_is_true_at_every_step(code in any_code()) {
        let log = GrowthLog::record(&code).unwrap();
        (0..=log.last_step()).for_each(|step| check_working_state(&log, &code, step));
    }

    #[test]
    fn changed_names_every_cell_that_differs(code in any_code(), far: Index) {
        let log = GrowthLog::record(&code).unwrap();
        let look = |step, cell| (log.exits(step, cell), log.state(step, cell));
        for from in 0..=log.last_step() {
            for to in [from + 1, far.index(log.last_step() + 1)] {
                let changed: Vec<_> = log.changed(from, to).collect();
                prop_assert!(changed.len() <= code.size().area());
                for cell in code.size().cells().filter(|cell| !changed.contains(cell)) {
                    prop_assert_eq!(look(from, cell), look(to, cell));
                }
            }
        }
    }
}

#[test]
fn each_generator_tells_its_own_events() {
    use GrowthEvent::*;
    for (name, own) in [
        ("prim", &[Began, Picked, Joined, Widened][..]),
        ("backtracker", &[Began, Pushed, Carved, Stuck, Popped]),
        ("kruskal", &[Picked, Merged, Kept]),
        (
            "wilson",
            &[Began, WalkBegan, Walked, Erased, Arrived, Carved],
        ),
        ("eller", &[RowBegan, Merged, Kept, Dropped]),
        ("hunt", &[Began, Carved, Stuck, Hunted, Joined]),
        ("division", &[Picked, Divided, DoorOpened]),
    ] {
        let log = record(&format!("{name}-13x8-1")).unwrap();
        let events: Vec<_> = (0..=log.last_step())
            .map(|at| log.moment(at).event)
            .collect();
        let [Blank, told @ .., Finished] = &events[..] else {
            panic!("{name} has the wrong first or last step");
        };
        assert!(told.iter().all(|event| own.contains(event)), "{name}");
        assert!(own.iter().all(|event| told.contains(event)), "{name}");
    }
}

#[test]
fn a_merge_renumbers_only_the_smaller_set() {
    let log = record("kruskal-13x8-1").unwrap();
    for step in (1..log.last_step()).filter(|&at| log.moment(at).event == GrowthEvent::Merged) {
        let moment = log.moment(step);
        let size_of = |cell: Option<Cell>| connected(&log, step - 1, cell.unwrap()).len();
        let smaller = size_of(moment.cell).min(size_of(moment.other));
        let is_renumbered = |&cell: &Cell| log.state(step, cell) != log.state(step - 1, cell);
        let cells = log.maze().grid().size().cells();
        assert_eq!(cells.filter(is_renumbered).count(), smaller);
    }
}

#[test]
fn items_and_mud_are_left_out() {
    let [plain, furnished] = ["prim-9x9-1-loops50", "prim-9x9-1-loops50-gates2-mud20"].map(record);
    assert_eq!(furnished.unwrap().maze(), plain.unwrap().maze());
}

#[test]
fn dead_ends_are_counted_after_the_loops() {
    let share = |code| record(code).unwrap().dead_end_share();
    assert_eq!(
        [share("prim-2x2-1"), share("prim-9x9-1-loops100")].map(|each| (each * 100.0) as u8),
        [50, 0]
    );
}

#[test]
fn what_would_take_too_long_is_refused() {
    let too_large = |max_side| Some(GrowthRefusal::TooLarge { max_side });
    assert_eq!(record("prim-2x513-1").err(), too_large(512));
    assert_eq!(record("wilson-257x2-1").err(), too_large(256));
    assert!(record("prim-2x512-1").is_ok() && record("wilson-256x2-1").is_ok());
    let cut_short = GrowthLog::record_within(&"wilson-100x100-1".parse().unwrap(), 1000);
    assert_eq!(cut_short.err(), Some(GrowthRefusal::TooLong));
}
