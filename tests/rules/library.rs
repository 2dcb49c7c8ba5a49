//! What a program of someone else's can ask of a maze.

use clew::rules::{
    Cell, Direction, Item, Maze, MazeCode, Move, PlayState, SearchError, Side, Solution, WallError,
    advance,
};
use serde_json::{from_value, json};

const CODES: [&str; 6] = [
    "prim-9x7-1-loops40-mud20",
    "kruskal-12x9-2-biscuits3-gates2",
    "wilson-8x6-3-wolf",
    "prim-12x10-4-hex-heart",
    "wilson-11x6-5-triangle",
    "backtracker-9x9-6-round",
];

fn generated(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

#[test]
fn everything_comes_back_from_serde_as_it_went() {
    for code in CODES {
        let maze = generated(code);
        assert_eq!(json!(from_value::<MazeCode>(json!(code)).unwrap()), code);
        assert_eq!(from_value::<Maze>(json!(maze)).unwrap(), maze);
        assert_eq!(
            from_value::<Vec<Item>>(json!(maze.items())).unwrap(),
            maze.items()
        );
        let mut state = PlayState::start(&maze);
        for chosen in maze.solve().route().unwrap().moves(maze.grid()) {
            let chosen: Move = from_value(json!(chosen)).unwrap();
            state = from_value(json!(advance(&maze, state, chosen).unwrap().to)).unwrap();
        }
        assert!(state.is_won(&maze) && (0..maze.items().len()).all(|index| state.has_item(index)));
    }
}

#[test]
fn the_serde_forms_are_fixed() {
    let maze = generated("kruskal-12x9-2-gates1");
    assert_eq!(
        json!([Move::from(Direction::Left), Move::Wait]),
        json!([{"go": 3}, "wait"])
    );
    assert_eq!(json!(maze.items()[0])["kind"], json!({"key": "circle"}));
    assert_eq!(
        json!(PlayState::start(&maze)),
        json!({"at": [0, 0], "inventory": 0, "wolf": null})
    );
    assert!(
        from_value::<Side>(json!(6)).is_err()
            && from_value::<Maze>(json!({"format": "clew-maze"})).is_err()
    );
}

#[test]
fn the_rest_of_a_best_route_is_a_best_route_and_no_state_can_crash_the_solver() {
    for maze in CODES.map(generated) {
        let route = maze.solve().into_route().unwrap();
        let (mut state, mut left) = (PlayState::start(&maze), route.cost() as u32);
        for chosen in route.moves(maze.grid()) {
            let step = advance(&maze, state, chosen).unwrap();
            (state, left) = (step.to, left - u32::from(step.cost));
            assert_eq!(
                maze.solve_from(state).unwrap().route().unwrap().cost() as u32,
                left
            );
        }
        for (number, cell) in (0..).zip(maze.grid().floor().chain([Cell::new(99, 99)])) {
            let wolf = [json!(null), json!([number % 9, 2]), json!([200, 200])];
            for (wolf, inventory) in wolf
                .iter()
                .flat_map(|wolf| [0, number, 0xFFFF].map(|it| (wolf, it)))
            {
                let state =
                    from_value(json!({"at": cell, "inventory": inventory, "wolf": wolf})).unwrap();
                let route = maze.solve_from(state).ok().and_then(Solution::into_route);
                let moves = route.iter().flat_map(|route| route.moves(maze.grid()));
                let end = moves.fold(state, |state, chosen| {
                    advance(&maze, state, chosen).unwrap().to
                });
                assert!(route.is_none() || end.is_won(&maze));
            }
        }
    }
    let foreign =
        generated(CODES[0]).solve_from(from_value(json!({"at": [0, 0], "inventory": 1})).unwrap());
    assert_eq!(foreign, Err(SearchError::ForeignState));
}

#[test]
fn a_wall_is_built_and_taken_away_on_every_lattice() {
    for maze in [0, 3, 4, 5].map(|index| generated(CODES[index])) {
        let (one, far) = (maze.start(), maze.goals()[0]);
        let other = maze.grid().neighbours(one).next().unwrap();
        let walled = maze
            .with_wall(one, other, true)
            .unwrap()
            .with_wall(other, one, true)
            .unwrap();
        assert!(walled.grid().neighbours(other).all(|cell| cell != one));
        assert_eq!(walled.with_wall(one, other, false).unwrap(), maze);
        for cell in [far, one, Cell::new(u32::MAX, 0)] {
            assert_eq!(
                maze.with_wall(one, cell, false),
                Err(WallError::NotNeighbours(one, cell))
            );
        }
    }
}

#[test]
fn tiles_distances_and_sides_agree_with_the_grid() {
    for maze in CODES.map(generated) {
        let (grid, goal) = (maze.grid(), maze.goals()[0]);
        let field = grid.distances_to(goal).unwrap();
        let doubled = |cell: Cell| Cell::new(2 * cell.x + 1, 2 * cell.y + 1);
        let on_tiles = grid
            .wall_tiles()
            .and_then(|tiles| tiles.distances_to(doubled(goal)));
        for cell in grid.floor().filter(|&cell| cell != goal) {
            let nearest = grid
                .neighbours(cell)
                .filter_map(|next| field.get(next))
                .min();
            assert_eq!(field.get(cell), nearest.map(|it| it + 1));
            assert!(
                on_tiles
                    .iter()
                    .all(|tiles| tiles.get(doubled(cell)) == field.get(cell).map(|it| 2 * it))
            );
            assert_eq!(grid.cell_at(grid.centre(cell).unwrap()), Some(cell));
            let lines: Vec<_> = grid.sides(cell).map(|side| side.1).collect();
            for (line, next) in lines.iter().zip(lines.iter().cycle().skip(1)) {
                let (end, start) = (line[line.len() - 1], next[0]);
                assert!(
                    (end[0] - start[0]).hypot(end[1] - start[1]) < 0.001,
                    "{cell}"
                );
            }
        }
        let off = Cell::new(500, 0);
        assert!(
            field.get(off).is_none()
                && grid.centre(off).is_none()
                && grid.sides(off).next().is_none()
        );
    }
}
