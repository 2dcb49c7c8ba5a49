//! Files that a release wrote. Every later one must open them whole, so never write them anew.

use clew::rules::{Cell, Grid, Maze};

use crate::support::{maze, read, steps};

const PLAIN: &str = "wilson-8x6-5-loops30";

#[test]
fn the_first_versions_json_keeps_its_items_and_mud() {
    assert_eq!(
        read(include_bytes!("../fixtures/maze-1.json")),
        maze(&format!("{PLAIN}-biscuits2-gates1-mud20"))
    );
}

#[test]
fn its_texts_and_its_picture_keep_their_walls() {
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
