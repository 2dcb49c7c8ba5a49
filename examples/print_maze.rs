//! Prints a maze with its route: `cargo run --no-default-features --example print_maze [CODE]`

use std::error::Error;

use clew::rules::{Cell, ItemKind, MazeCode};

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1);
    let code: MazeCode = code
        .as_deref()
        .unwrap_or("prim-16x8-7-biscuits2-gates1")
        .parse()?;
    let maze = code.generate();
    let tiles = maze.grid().wall_tiles().ok_or("only squares have tiles")?;
    let route = maze.solve().into_route().ok_or("there is no route")?;

    let symbol = |cell: Cell| match maze
        .items()
        .iter()
        .find(|item| item.cell == cell)
        .map(|item| item.kind)
    {
        _ if cell == maze.start() => "S ",
        _ if maze.goals().contains(&cell) => "E ",
        Some(ItemKind::Key(_)) => "k ",
        Some(ItemKind::Gate(_)) => "G ",
        Some(_) => "b ",
        None if route.cells().contains(&cell) => ". ",
        None => "  ",
    };
    for y in 0..tiles.size().height {
        // A cell's own tile has odd coordinates. The others are walls, or gaps in them.
        let tile = |x| match (x % 2, y % 2) {
            _ if tiles.is_solid(Cell::new(x, y)) => "##",
            (1, 1) => symbol(Cell::new(x / 2, y / 2)),
            _ => "  ",
        };
        println!("{}", (0..tiles.size().width).map(tile).collect::<String>());
    }
    println!("{code}: {} steps", route.steps());
    Ok(())
}
