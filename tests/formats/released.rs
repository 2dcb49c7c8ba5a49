//! Files that a release wrote. Every later one must open them whole, so never write them anew.

use clew::formats::Format;
use clew::rules::{Cell, Grid, Maze};

use crate::support::{drawn, maze, read, steps};

const PLAIN: &str = "wilson-8x6-5-loops30";

#[test]
fn the_first_versions_json_keeps_its_items_and_mud() {
    assert_eq!(
        read(include_bytes!("../fixtures/maze-1.json")),
        maze(&format!("{PLAIN}-biscuits2-gates1-mud20"))
    );
}

#[test]
fn the_second_versions_json_keeps_its_puzzle() {
    assert_eq!(
        read(include_bytes!("../fixtures/maze-2.json")),
        maze("wilson-8x6-5-biscuits1-ice-wolf-portals1-oneway")
    );
}

#[test]
fn the_first_versions_texts_and_picture_keep_their_walls() {
    assert_eq!(
        read(include_bytes!("../fixtures/maze-1-lines.txt")),
        maze(PLAIN)
    );
    let blocks = read(include_bytes!("../fixtures/maze-1-blocks.txt"));
    assert_eq!(steps(&blocks), steps(&maze(PLAIN)).map(|steps| 2 * steps));
    // The picture also has a gap beside each end.
    let picture = read(include_bytes!("../fixtures/maze-1.png"));
    let gaps = [Cell::new(1, 0), Cell::new(15, 12)];
    let is_solid = |cell| blocks.grid().is_solid(cell) && !gaps.contains(&cell);
    let grid = Grid::from_blocks(blocks.grid().size(), is_solid).unwrap();
    assert_eq!(
        Ok(picture),
        Maze::new(grid, blocks.start(), blocks.goals().to_vec())
    );
}

#[test]
fn json_is_laid_out_as_it_was() {
    let code = format!("{PLAIN}-biscuits2-gates1-mud20");
    let json = drawn(&maze(&code), Format::Json, |drawing| {
        (drawing.solution, drawing.caption) = (true, Some(code.clone()));
    });
    assert_eq!(
        String::from_utf8(json).unwrap(),
        include_str!("../fixtures/maze-1.json")
    );
}

#[test]
fn an_svg_keeps_its_maze() {
    assert_eq!(read(include_bytes!("../fixtures/maze-2.svg")), maze(PLAIN));
    let puzzle = maze("wilson-8x6-5-biscuits1-ice-wolf-portals1-oneway");
    assert_eq!(
        read(include_bytes!("../fixtures/maze-2-puzzle.svg")),
        puzzle
    );
}

#[test]
fn the_first_releases_svg_opens_with_its_gaps_close_together() {
    let svg = include_bytes!("../fixtures/maze-1-far.svg");
    assert_eq!(read(svg), maze("prim-12x10-5-far"));
}
