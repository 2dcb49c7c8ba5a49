//! A sketch stays a valid maze, and undo retraces it.

use proptest::prelude::*;

use super::{any_edit, any_maze};
use crate::rules::lab::{Edit, Editor, Ground, Sketch};
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, MazeCode, Size};

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn the_maze_shows_each_edit_and_undo_takes_back_a_stroke(
        maze in any_maze(),
        strokes in prop::collection::vec(prop::collection::vec(any_edit(), 0..5), 0..12),
    ) {
        let mut editor = Editor::new(Some(&maze), &[]);
        let mut sketch = Sketch::of(&maze);
        prop_assert_eq!(&sketch.maze(), &maze);
        let mut history = Vec::new();
        for stroke in strokes {
            let (at_first, mut changed) = (sketch.maze(), false);
            for edit in stroke {
                let before = sketch.maze();
                let applied = sketch.apply(edit);
                prop_assert_eq!(applied, sketch.maze() != before);
                prop_assert_eq!(applied, editor.edit(|sketch| sketch.apply(edit)));
                changed |= applied;
            }
            editor.end_stroke();
            history.extend(changed.then_some(at_first));
        }
        let drawn = sketch.maze();
        for cell in drawn.grid().size().cells() {
            let is_block = |cell| sketch.ground(cell) == Ground::Block;
            let cost = if sketch.ground(cell) == Ground::Mud { 3 } else { 1 };
            prop_assert_eq!(drawn.grid().is_solid(cell), is_block(cell));
            prop_assert_eq!(drawn.grid().cost(cell).get(), cost);
            for side in Direction::ALL {
                let (next, wall) = (cell.towards(side), sketch.has_wall(cell, side.into()));
                prop_assert_eq!(wall, sketch.has_wall(next, side.opposite().into()));
                let shut = wall || is_block(cell) || is_block(next);
                prop_assert_eq!(drawn.grid().step(cell, side).is_none(), shut);
            }
        }
        while let Some(earlier) = history.pop() {
            prop_assert!(editor.undo());
            prop_assert_eq!(&**editor.maze(), &earlier);
        }
        prop_assert!(!editor.undo());
    }
}

#[test]
fn erasing_a_block_brings_back_its_thin_walls() {
    let maze = "prim-5x5-1".parse::<MazeCode>().unwrap().generate();
    let mut sketch = Sketch::of(&maze);
    for ground in [Ground::Block, Ground::Floor] {
        for cell in [Cell::new(2, 2), Cell::new(2, 3)] {
            assert!(sketch.apply(Edit::Ground { cell, ground }));
        }
    }
    assert_eq!(sketch.maze(), maze);
}

#[test]
fn the_ends_stay_apart_and_off_blocks_and_the_border_stays() {
    let field = Sketch::empty(Size::new(3, 3)).maze();
    let mut editor = Editor::new(Some(&field), &[]);
    let [start, middle, goal] = [0, 1, 2].map(|at| Cell::new(at, at));
    let block = |cell| Edit::Ground {
        cell,
        ground: Ground::Block,
    };
    assert!(editor.edit(|sketch| sketch.apply(block(middle))));
    let border = Edit::Wall {
        cell: start,
        side: Direction::Up.into(),
        present: false,
    };
    let ends = [start, middle, goal, Cell::new(3, 0)]
        .map(|cell| [Edit::Start(cell), Edit::Goal(cell), block(cell)]);
    for &edit in ends.as_flattened().iter().chain([&border]) {
        assert!(!editor.edit(|sketch| sketch.apply(edit)), "{edit:?}");
    }
    assert!(editor.undo() && **editor.maze() == field);
}

#[test]
fn an_empty_field_keeps_to_the_limits() {
    let maze = Sketch::empty(Size::new(0, 9999)).maze();
    assert_eq!(maze.grid().size(), Size::new(2, 512));
}
