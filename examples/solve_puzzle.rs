//! Solves a puzzle, and says at each turn how many other moves would still have won:
//! `cargo run --no-default-features --example solve_puzzle [CODE]`

use std::error::Error;

use clew::rules::{Direction, MazeCode, Move, PlayState, advance};

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1);
    let maze = code
        .as_deref()
        .unwrap_or("wilson-8x6-3-wolf")
        .parse::<MazeCode>()?
        .generate();
    let route = maze.solve().into_route().ok_or("it can't be won")?;
    let all_moves = || {
        Direction::ALL
            .into_iter()
            .map(Move::from)
            .chain([Move::Wait])
    };

    let mut state = PlayState::start(&maze);
    for (turn, chosen) in (1..).zip(route.moves(maze.grid())) {
        let others = all_moves().filter(|&other| other != chosen);
        let steps = others.filter_map(|other| advance(&maze, state, other).ok());
        let winning = steps.filter(|step| {
            maze.solve_from(step.to)
                .is_ok_and(|rest| rest.route().is_some())
        });
        let count = winning.count();

        state = advance(&maze, state, chosen)?.to;
        let wolf = state
            .wolf()
            .map(|wolf| format!(", wolf at {wolf}"))
            .unwrap_or_default();
        println!(
            "{turn:>3}. lamb at {}{wolf} (other moves that win: {count})",
            state.cell()
        );
    }
    println!("Won: {}", state.is_won(&maze));
    Ok(())
}
