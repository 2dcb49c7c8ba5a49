//! The hedges: their layout, their rules, and the pilots among them.

use proptest::prelude::*;
use proptest::sample::select;

use super::finish;
use crate::rules::rng::Rng;
use crate::rules::snake::bfs::patience;
use crate::rules::snake::{
    Ending, Field, MAX_SIDE, MIN_SIDE, MoveResult, Pilot, Snake, SnakeAutopilot, play_out,
};
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, Size};

const HEDGED: [Field; 3] = [Field::Pillars, Field::Cross, Field::Rooms];
const WIDE: Size = Size::new(20, 10);

fn any_board() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![MIN_SIDE..24, MIN_SIDE..=MAX_SIDE];
    (side(), side()).prop_map(|(width, height)| Size::new(width, height))
}

/// Often large enough for hedges, and small enough to fill quickly.
fn hedged_board() -> impl Strategy<Value = Size> {
    (8..18_u32, 8..18_u32).prop_map(|(width, height)| Size::new(width, height))
}

fn free_cells(size: Size, field: Field) -> Vec<Cell> {
    let is_free = |&cell: &Cell| !field.is_hedge(size, cell);
    size.cells().filter(is_free).collect()
}

fn faces_hedge(snake: &Snake, way: Direction) -> bool {
    let ahead = snake.size().neighbour(snake.head(), way);
    ahead.is_some_and(|cell| snake.field().is_hedge(snake.size(), cell))
}

fn open_ways(snake: &Snake) -> Vec<Direction> {
    let is_open = |&way: &Direction| {
        snake.destination(way).is_some() && Some(way.opposite()) != snake.heading()
    };
    Direction::ALL.into_iter().filter(is_open).collect()
}

#[test]
fn the_default_board_has_these_hedges_either_way_up() {
    // The top left quarter of each. The rest is its mirror image.
    let quarters = [
        "..........|..........|....##....|....##....|..........",
        "..........|..........|........##|........##|....######",
        "........##|........##|..........|..........|####..####",
    ];
    for (field, quarter) in HEDGED.into_iter().zip(quarters) {
        let rows: Vec<_> = quarter.split('|').map(str::as_bytes).collect();
        for cell @ Cell { x, y } in WIDE.cells() {
            let is_hedge = rows[y.min(9 - y) as usize][x.min(19 - x) as usize] == b'#';
            assert_eq!(field.is_hedge(WIDE, cell), is_hedge, "{field:?} {cell:?}");
            assert_eq!(field.is_hedge(Size::new(10, 20), Cell::new(y, x)), is_hedge);
        }
        assert!(!field.is_hedge(WIDE, Cell::new(20, 4)));
    }
}

#[test]
fn the_saved_names_are_fixed() {
    let names = Field::ALL.map(Field::name);
    assert_eq!(names, ["open", "pillars", "cross", "rooms"]);
}

#[test]
fn a_seed_keeps_its_game_in_the_open_field() {
    let steps = Pilot::ALL.map(|pilot| {
        [Size::new(20, 10), Size::new(9, 7)].map(|size| {
            let mut snake = Snake::in_field(size, Field::Open, 2026);
            finish(&mut snake, pilot);
            snake.steps()
        })
    });
    assert_eq!(steps, [[2901, 644], [9171, 724]]);
}

#[test]
fn one_autopilot_serves_every_field_in_turn() {
    let mut autopilot = SnakeAutopilot::new(Pilot::Weave);
    for field in Field::ALL {
        let mut snake = Snake::in_field(WIDE, field, 1);
        let ending = play_out(&mut snake, |snake| autopilot.next_move(snake));
        assert_eq!(ending, Ending::Won, "{field:?}");
    }
}

#[test]
#[ignore = "prints the figures in docs/snake.md"]
fn measure_the_fields() {
    const GAMES: u64 = 200;
    for pilot in Pilot::ALL {
        for field in Field::ALL {
            let (mut wins, mut steps, mut score) = (0_u32, 0, 0);
            for seed in 0..GAMES {
                let mut snake = Snake::in_field(WIDE, field, seed);
                let ending = finish(&mut snake, pilot);
                assert_ne!(ending, Ending::Stuck);
                if ending == Ending::Won {
                    wins += 1;
                    steps += snake.steps();
                }
                score += snake.score();
            }
            let steps = steps as f64 / f64::from(wins);
            let score = f64::from(score) / GAMES as f64;
            println!("{pilot:?} in {field:?}: {wins} wins, {steps:.0} steps, score {score:.1}");
        }
    }
}

proptest! {
    #![proptest_config(cases(192))]

    #[test]
    fn a_square_of_four_cells_can_slide_over_every_free_cell_with_no_dead_end(
        size in any_board(), field in select(&HEDGED),
    ) {
        let square = |Cell { x, y }| {
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| Cell::new(x, y))
        };
        let corners = Size::new(size.width - 1, size.height - 1);
        let fits = |&corner: &Cell| square(corner).iter().all(|&cell| !field.is_hedge(size, cell));
        let (mut seen, mut covered) = (vec![false; size.area()], vec![false; size.area()]);
        let mut pending = vec![Cell::new(0, 0)];
        while let Some(corner) = pending.pop() {
            if std::mem::replace(&mut seen[size.index(corner)], true) {
                continue;
            }
            for cell in square(corner) {
                covered[size.index(cell)] = true;
            }
            let before = pending.len();
            let ways = Direction::ALL.into_iter();
            pending.extend(ways.filter_map(|way| corners.neighbour(corner, way)).filter(fits));
            prop_assert!(pending.len() >= before + 2, "a dead end at {corner:?}");
        }
        for cell in size.cells() {
            prop_assert_ne!(covered[size.index(cell)], field.is_hedge(size, cell));
        }
    }

    #[test]
    fn a_game_starts_clear_of_the_hedges_and_entering_one_is_a_crash(
        size in any_board(), field in select(&HEDGED), seed: u64,
    ) {
        let mut snake = Snake::in_field(size, field, seed);
        prop_assert_eq!(snake.field(), field);
        if size.width.min(size.height) >= 10 {
            prop_assert!(snake.capacity() < size.area());
            prop_assert_eq!(open_ways(&snake).len(), 4);
        }
        let mut person = Rng::new(seed);
        for _ in 0..200 {
            let cells = [snake.head(), snake.biscuit().unwrap()];
            prop_assert!(cells.iter().all(|&cell| !field.is_hedge(size, cell)));
            let way = Direction::ALL[person.below(4) as usize];
            let is_hedge = faces_hedge(&snake, way);
            prop_assert!(snake.step(way) == MoveResult::Crashed || !is_hedge);
        }
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn weave_fills_every_free_cell(size in hedged_board(), field in select(&HEDGED), seed: u64) {
        let mut snake = Snake::in_field(size, field, seed);
        prop_assert_eq!(finish(&mut snake, Pilot::Weave), Ending::Won);
        let mut body = Vec::from(snake.body().clone());
        body.sort_by_key(|&cell| size.index(cell));
        prop_assert_eq!(body, free_cells(size, field));
    }

    #[test]
    fn after_a_person_a_pilot_crashes_only_when_it_must_or_gives_up_and_then_not_into_a_hedge(
        size in hedged_board(), field in select(&HEDGED), pilot in select(&Pilot::ALL), seed: u64,
    ) {
        let mut snake = Snake::in_field(size, field, seed);
        let mut autopilot = SnakeAutopilot::new(pilot);
        let mut person = Rng::new(seed);
        let (mut score, mut last_meal) = (0, 0);
        let ending = play_out(&mut snake, |snake| {
            if snake.score() > score {
                (score, last_meal) = (snake.score(), snake.steps());
            }
            let (way, open) = (autopilot.next_move(snake), open_ways(snake));
            if open.is_empty() {
                return way;
            }
            let has_given_up = snake.steps() - last_meal >= 2 * u64::from(patience(size));
            assert!(open.contains(&way) || has_given_up && !faces_hedge(snake, way));
            if snake.steps() < 300 && person.below(5) == 0 {
                return open[person.below(open.len() as u32) as usize];
            }
            way
        });
        prop_assert_ne!(ending, Ending::Stuck);
    }
}
