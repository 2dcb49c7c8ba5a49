//! Taps, holds, runs, the stick and swipes.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::rules::Direction::{Down, Right};
use clew::rules::{Cell, Direction, Maze};

use crate::driver::{Driver, arrow, d_pad};
use crate::route;

/// A maze that starts with `length` open cells to the right, and has `also` true of it.
fn corridor(length: u32, also: impl Fn(&Maze) -> bool) -> Driver {
    let fits = |code: &String| {
        let maze = route::maze(code);
        (0..length).all(|x| maze.grid().step(Cell::new(x, 0), Right).is_some()) && also(&maze)
    };
    Driver::maze(
        &(0..100_000)
            .map(|seed| format!("division-16x9-{seed}"))
            .find(fits)
            .unwrap(),
    )
}

fn opens_down(maze: &Maze, x: u32) -> bool {
    maze.grid().step(Cell::new(x, 0), Down).is_some()
}

#[test]
fn ten_quick_taps_are_ten_moves() {
    for frames_between in [0, 1, 2] {
        let mut game = Driver::maze("backtracker-12x9-3");
        for way in &game.way_home()[..10] {
            game.mash([arrow(*way)]);
            game.frames(frames_between);
        }
        game.frames(1);
        assert_eq!(game.moves().len(), 10);
    }
}

#[test]
fn a_press_moves_the_drawn_lamb_in_the_same_frame() {
    let mut game = corridor(1, |_| true);
    let before = game.lamb().center();
    game.mash([KeyCode::KeyD]);
    game.frames(1);
    assert!(game.lamb().center().x > before.x);
}

#[test]
fn a_wall_stops_the_lamb() {
    let mut game = Driver::maze("prim-8x8-1");
    let (maze, way_home) = (game.current_maze(), game.way_home());
    let mut inner_walls = 0;
    for (steps, &way) in way_home.iter().enumerate() {
        let at = game.at();
        let is_wall = |&side: &Direction| maze.grid().step(at, side).is_none();
        let walls: Vec<_> = Direction::ALL.into_iter().filter(is_wall).collect();
        game.walk(&walls);
        assert_eq!(game.moves().len(), steps, "through a wall of {at}");
        if (1..7).contains(&at.x) && (1..7).contains(&at.y) {
            inner_walls += walls.len();
        }
        game.walk(&[way]);
    }
    assert!(inner_walls >= 4);
}

#[test]
fn holding_repeats_after_a_quarter_of_a_second() {
    let mut game = corridor(8, |_| true);
    game.hold(KeyCode::ArrowRight);
    game.seconds(0.24);
    assert_eq!(game.moves().len(), 1);
    game.seconds(0.26);
    assert_eq!(game.moves().len(), 4);
    game.release(KeyCode::ArrowRight);
    game.seconds(1.0);
    assert_eq!(game.moves().len(), 4);
}

#[test]
fn a_turn_pressed_just_before_a_corner_is_taken_there() {
    for cells_early in [1, 2] {
        let corner = 3 + cells_early;
        let mut game = corridor(8, |maze| {
            (3..=corner).all(|x| opens_down(maze, x) == (x == corner))
        });
        game.hold(KeyCode::ArrowRight);
        game.until(|game| game.at().x == 3);
        game.mash([KeyCode::ArrowDown]);
        game.seconds(0.4);
        assert!(
            game.moves().contains(&Cell::new(corner, 1)),
            "{:?}",
            game.moves()
        );
    }
}

#[test]
fn shift_the_shoulder_and_a_swipe_each_run_to_the_next_fork() {
    let runs: [fn(&mut Driver, Direction); 3] = [
        |game, way| {
            game.hold(KeyCode::ShiftLeft);
            game.walk(&[way]);
        },
        |game, way| {
            game.plug(true);
            game.set_button(GamepadButton::RightTrigger, 1.0);
            game.button(d_pad(way));
        },
        |game, way| {
            let (from, by) = (
                Vec2::splat(300.0),
                if way == Right {
                    Vec2::new(60.0, 9.0)
                } else {
                    Vec2::new(9.0, 60.0)
                },
            );
            game.touch(1, TouchPhase::Started, from);
            game.touch(1, TouchPhase::Moved, from + by);
            game.touch(1, TouchPhase::Ended, from + by);
            game.frames(2);
        },
    ];
    for run in runs {
        let (code, fork) = route::long_first_corridor();
        let mut game = Driver::maze(&code);
        let way = game.way_home()[0];
        run(&mut game, way);
        assert_eq!(game.at(), fork);
    }
}

#[test]
fn a_slightly_angled_stick_keeps_to_its_axis() {
    let mut game = corridor(8, |maze| opens_down(maze, 0) && opens_down(maze, 2));
    game.plug(true);
    game.stick(0.15, -0.1);
    game.seconds(0.5);
    assert!(game.moves().is_empty());
    game.stick(0.9, -0.3);
    game.stick(0.0, 0.0);
    assert_eq!(game.moves(), [Cell::new(1, 0)]);
    for _ in 0..10 {
        game.stick(0.74, -0.66);
        game.stick(0.66, -0.74);
    }
    assert!(game.moves().len() > 2 && game.moves().iter().all(|cell| cell.y == 0));
}

#[test]
fn a_wobbling_stick_is_one_step_in_a_menu() {
    let mut game = Driver::title();
    game.plug(true);
    for _ in 0..4 {
        game.stick(0.66, -0.74);
        game.stick(0.74, -0.66);
    }
    game.stick(0.0, 0.0);
    assert_eq!(game.events("focus").len(), 2);
}

#[test]
fn a_direction_stops_repeating_when_its_pad_is_unplugged_or_connects_again() {
    let holds: [fn(&mut Driver); 2] = [
        |game| game.set_button(d_pad(Right), 1.0),
        |game| game.stick(1.0, 0.0),
    ];
    for hold in holds {
        for connected in [true, false] {
            let mut game = corridor(8, |_| true);
            game.plug(true);
            hold(&mut game);
            // With the keyboard in use, unplugging does not pause the game.
            game.mash([KeyCode::ShiftLeft]);
            game.frames(1);
            game.plug(connected);
            game.seconds(1.0);
            assert_eq!((game.screen().as_str(), game.moves().len()), ("maze", 1));
        }
    }
}

#[test]
fn a_pad_is_ignored_while_another_window_has_the_focus() {
    let mut game = corridor(4, |_| true);
    game.plug(true);
    // With no window manager, a window is told of losing a focus that it never had.
    game.focus(false);
    game.button(d_pad(Right));
    assert_eq!(game.moves().len(), 1);

    game.focus(true);
    game.focus(false);
    let menus = game.lines_about_menus();
    game.button(GamepadButton::South);
    game.stick(0.0, -1.0);
    game.stick(0.0, 0.0);
    game.focus(true);
    assert_eq!(
        (game.screen(), game.lines_about_menus()),
        ("paused".into(), menus)
    );
    game.button(GamepadButton::South);
    assert_eq!(game.screen(), "maze");
}
