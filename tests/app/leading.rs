//! Drawing the thread by a drag that starts on the lamb.

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::rules::{Cell, Direction};

use crate::driver::Driver;
use crate::route;

/// A maze of squares that is seen whole, and where its cells are.
struct Tracer {
    game: Driver,
    origin: Vec2,
    side: f32,
}

impl Tracer {
    fn new(code: &str) -> Self {
        let mut game = Driver::maze(code);
        game.wait(0.6);
        let side = game
            .named::<bevy_ecs_tilemap::prelude::TilemapGridSize>("walls")
            .x;
        let origin = game.lamb().center() - UVec2::new(game.at().x, game.at().y).as_vec2() * side;
        Self { game, origin, side }
    }

    fn place(&self, cell: Cell) -> Vec2 {
        self.origin + UVec2::new(cell.x, cell.y).as_vec2() * self.side
    }

    fn route(&self) -> Vec<Cell> {
        self.game
            .current_maze()
            .solve()
            .route()
            .unwrap()
            .cells()
            .to_vec()
    }

    fn trace(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.game
            .touch(0, TouchPhase::Started, self.place(self.game.at()));
        for cell in cells {
            self.game.touch(0, TouchPhase::Moved, self.place(cell));
            self.game.frames(2);
        }
        self.game.touch(0, TouchPhase::Ended, Vec2::ZERO);
        self.game.wait(1.0);
    }
}

#[test]
fn a_finger_that_cuts_every_corner_leads_the_lamb_home() {
    for seed in 0..4 {
        let mut tracer = Tracer::new(&format!("backtracker-12x9-{seed}"));
        let route = tracer.route();
        tracer.trace(route.iter().step_by(2).chain(route.last()).copied());
        assert_eq!(tracer.game.moves(), route[1..], "seed {seed}");
    }
}

#[test]
fn tracing_backwards_walks_back() {
    let mut tracer = Tracer::new("wilson-12x9-3");
    let out = tracer.route()[..9].to_vec();
    tracer.trace(out.iter().chain(out[3..].iter().rev()).copied());
    assert_eq!((tracer.game.at(), tracer.game.moves().len()), (out[3], 13));
}

#[test]
fn a_finger_that_crosses_a_wall_leaves_the_lamb_behind() {
    let (code, beyond) = (0..)
        .find_map(|seed| {
            let code = format!("backtracker-12x9-{seed}");
            let (maze, beyond) = (route::maze(&code), Cell::new(1, 0));
            (route::between(&maze, maze.start(), beyond).len() > 4).then_some((code, beyond))
        })
        .unwrap();
    let mut tracer = Tracer::new(&code);
    tracer.trace([beyond]);
    assert!(tracer.game.moves().is_empty());
}

#[test]
fn a_held_mouse_leads_too() {
    let mut tracer = Tracer::new("wilson-12x9-3");
    let route = tracer.route();
    tracer.game.move_mouse(tracer.place(route[0]));
    tracer.game.mouse_button(ButtonState::Pressed);
    for &cell in &route {
        tracer.game.move_mouse(tracer.place(cell));
    }
    tracer.game.frames(4);
    assert_eq!(tracer.game.moves(), route[1..]);
}

#[test]
fn on_ice_a_drag_makes_one_move_each_time_that_it_leaves_the_lamb() {
    let mut tracer = Tracer::new("wilson-8x6-58-ice");
    let route = tracer.route();
    tracer.trace(route.clone());
    assert_eq!(tracer.game.moves(), route[1..]);
}

#[test]
fn the_board_holds_still_under_a_finger_until_it_nears_the_edge() {
    let mut tracer = Tracer::new("division-200x200-1-loops100");
    let (start, mut finger) = (tracer.game.lamb().center(), tracer.game.lamb().center());
    tracer.game.touch(0, TouchPhase::Started, start);
    let (mut farthest, mut way) = (0, tracer.game.way_home().into_iter());
    while finger.x < 1200.0 && finger.y < 620.0 {
        finger += [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][way.next().unwrap() as usize]
            * tracer.side;
        tracer.game.touch(0, TouchPhase::Moved, finger);
        tracer.game.frames(1);
        if finger.x < 900.0 && finger.y < 500.0 {
            tracer.game.wait(0.4);
            assert!(tracer.game.lamb().center().distance(finger) < 2.0);
            farthest += 1;
        }
    }
    tracer.game.wait(1.5);
    let at = tracer.game.at();
    assert!(
        farthest > 5 && tracer.game.lamb().center().distance(tracer.place(at)) > tracer.side / 2.0
    );
}

#[test]
fn a_pad_rumbles_at_a_wall_unless_that_is_switched_off() {
    let mut game = Driver::maze("prim-9x9-1");
    game.plug(true);
    let rumbles = |game: &mut Driver| {
        game.set_button(crate::driver::d_pad(Direction::Up), 1.0);
        let count = game
            .app
            .world_mut()
            .resource_mut::<Messages<GamepadRumbleRequest>>()
            .drain()
            .count();
        game.set_button(crate::driver::d_pad(Direction::Up), 0.0);
        count
    };
    assert_eq!(rumbles(&mut game), 1);
    game.button(GamepadButton::Start);
    for label in ["Settings", "Vibration", "Done", "Resume"] {
        game.choose_by_pad(label);
    }
    assert_eq!(rumbles(&mut game), 0);
}
