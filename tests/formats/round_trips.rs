//! What is written reads back the same.

use std::num::NonZeroU8;

use clew::formats::{self, Drawing, Format};
use clew::rules::{Cell, Direction, Grid, Maze, Size};
use proptest::prelude::*;

use crate::support::{cases, codes, drawn, maze, read, steps, text};

fn block(cell: Cell) -> Cell {
    Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// Scattered solid cells, with no outer wall.
fn fields() -> impl Strategy<Value = Maze> {
    (3..12_u32, 3..12_u32, prop::collection::vec(0..4, 144)).prop_map(|(width, height, dice)| {
        let (start, goal) = (Cell::new(0, 1), Cell::new(width - 1, height - 2));
        let is_solid = |cell: Cell| {
            cell == Cell::new(1, 0)
                || (dice[(cell.y * 12 + cell.x) as usize] == 0 && cell != start && cell != goal)
        };
        Maze::new(
            Grid::from_blocks(Size::new(width, height), is_solid).unwrap(),
            start,
            vec![goal],
        )
        .unwrap()
    })
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn blocks_read_back_at_twice_the_scale(code in codes(2, 20), solution: bool) {
        let maze = maze(&code);
        let copy = read(text(&maze, Format::Blocks, solution));
        prop_assert_eq!(copy.start(), block(maze.start()));
        prop_assert_eq!(copy.goals(), [block(maze.goals()[0])]);
        let Size { width, height } = maze.grid().size();
        for cell in (0..width * height).map(|index| Cell::new(index % width, index / width)) {
            for direction in Direction::ALL {
                let step = |cell| copy.grid().step(cell, direction);
                let expected = maze.grid().step(cell, direction).map(block);
                prop_assert_eq!(step(block(cell)).and_then(step), expected);
            }
        }
    }

    #[test]
    fn a_drawn_route_joins_the_ends_and_changes_nothing_else(code in codes(2, 20)) {
        let maze = maze(&code);
        let solved = text(&maze, Format::Blocks, true);
        let length = 2 * steps(&maze).unwrap();
        prop_assert_eq!(solved.replace('.', " "), text(&maze, Format::Blocks, false));
        prop_assert_eq!(solved.matches('.').count(), length - 1);
        prop_assert_eq!(steps(&read(solved.replace(' ', "#"))), Some(length));
    }

    #[test]
    fn lines_and_json_read_back_whole(code in codes(2, 20), solution: bool) {
        let maze = maze(&code);
        for format in [Format::Lines, Format::Json] {
            prop_assert_eq!(&read(text(&maze, format, solution)), &maze);
        }
    }

    #[test]
    fn json_keeps_items_and_mud(code in codes(10, 16), biscuits in 0..7, gates in 0..4, mud in 0..50) {
        let maze = maze(&format!("{code}-biscuits{biscuits}-gates{gates}-mud{mud}"));
        prop_assert_eq!(read(text(&maze, Format::Json, true)), maze);
    }

    #[test]
    fn a_picture_reads_back_like_its_blocks(code in codes(2, 12), cell in 2..20_u32, wall in 2..10_u32, solution: bool) {
        let maze = maze(&code);
        let cell = if cell == 3 { 4 } else { cell };
        let picture = read(drawn(&maze, Format::Png, |drawing| {
            (drawing.cell_size, drawing.wall_thickness) = (Some(cell), Some(wall.min(cell / 2)));
            drawing.solution = solution;
        }));
        let blocks = read(text(&maze, Format::Blocks, false));
        prop_assert_eq!(picture.grid().size(), blocks.grid().size());
        prop_assert_eq!((picture.start(), picture.goals()), (blocks.start(), blocks.goals()));
        prop_assert_eq!(steps(&picture), steps(&blocks));
    }

    #[test]
    fn solid_cells_survive_every_format(field in fields(), solution: bool) {
        for format in [Format::Blocks, Format::Lines, Format::Json, Format::Png] {
            let copy = read(drawn(&field, format, |drawing| drawing.solution = solution));
            prop_assert_eq!(&copy, &field, "{:?}", format);
        }
    }
}

#[test]
fn json_keeps_any_cost_and_several_goals() {
    let mut grid = maze("eller-5x4-1").grid().clone();
    grid.set_cost(Cell::new(2, 3), NonZeroU8::MAX);
    let maze = Maze::new(
        grid,
        Cell::new(4, 0),
        vec![Cell::new(1, 1), Cell::new(0, 3)],
    )
    .unwrap();
    assert_eq!(read(text(&maze, Format::Json, false)), maze);
}

#[test]
fn text_refuses_what_it_cannot_hold() {
    for code in ["prim-9x9-1-mud20", "prim-9x9-1-biscuits2"] {
        for format in [Format::Blocks, Format::Lines] {
            let mut bytes = Vec::new();
            let error =
                formats::write(&maze(code), format, &Drawing::default(), &mut bytes).unwrap_err();
            assert!(error.to_string().ends_with("mud, so choose JSON.") && bytes.is_empty());
        }
    }
}
