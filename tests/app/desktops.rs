//! What only some desktops send.

use bevy::input::gestures::PinchGesture;
use bevy::prelude::*;

use crate::driver::Driver;
use crate::lab::lab;

#[test]
fn a_pinch_on_a_trackpad_zooms() {
    let mut game = Driver::maze("prim-60x60-1");
    game.wait(2.0);
    let before = game.lamb().width();
    game.window_event(PinchGesture(0.5));
    game.wait(0.5);
    assert!(game.lamb().width() > 1.3 * before);
}

#[test]
fn an_arrow_whose_release_is_lost_under_cmd_does_not_go_on() {
    for cmd_comes_first in [true, false] {
        let (mut game, mut keys) = (
            lab("prim-13x8-2"),
            [KeyCode::SuperLeft, KeyCode::ArrowRight],
        );
        keys.rotate_left(usize::from(!cmd_comes_first));
        for key in keys {
            game.hold(key);
        }
        game.wait(if cmd_comes_first { 1.0 } else { 0.1 });
        game.release(KeyCode::SuperLeft);
        game.wait(2.0);
        assert_eq!(game.last("lab")["step"], 1);
    }
}
