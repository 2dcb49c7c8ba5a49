//! The names of controls, keys and buttons, for the footer and the Controls page.

use super::{new_maze, quit};
use crate::game::input::Control;
use crate::language::tr;
use crate::rules::Direction;

labels! {
    controls = "Controls";
    reset = "Reset all";
    controls_reset = "The controls are back to their defaults.";
    rebind_help = "Choose one, then press its new key or pad button.";
    press_one = "Press one…";
    fixed_keys = "Arrows, Enter, Esc, the D-pad, A and B keep their jobs.";
    arrows = "Arrows";
    d_pad = "D-pad";
    choose = "Choose";
    select = "Select";
    move_label = "Move";
    steer = "Steer";
    finish = "Finish";
    finish_for_me = "Finish for me";
    take_over = "Take over";
    go_back = "Go back";
    zoom = "Zoom";
}

pub(crate) const ENTER: &str = "Enter";
pub(crate) const ESCAPE: &str = "Esc";
pub(crate) const PAD_CONFIRM: &str = "A";
pub(crate) const PAD_BACK: &str = "B";

pub(crate) fn control(control: Control) -> &'static str {
    match control {
        Control::Move(Direction::Up) => tr!("Up"),
        Control::Move(Direction::Down) => tr!("Down"),
        Control::Move(Direction::Left) => tr!("Left"),
        Control::Move(Direction::Right) => tr!("Right"),
        Control::Run => tr!("Run"),
        Control::Wait => tr!("Wait"),
        Control::Hint => tr!("Hint"),
        Control::Nudge => tr!("Nudge"),
        Control::Locate => tr!("Find home"),
        Control::Autopilot => tr!("Autopilot"),
        Control::Slower => tr!("Slower"),
        Control::Faster => tr!("Faster"),
        Control::Pause => tr!("Pause"),
        Control::Restart => tr!("Restart"),
        Control::New => new_maze(),
        Control::Undo => tr!("Undo"),
        Control::Redo => tr!("Redo"),
        Control::Quit => quit(),
        Control::ZoomIn => tr!("Zoom in"),
        Control::ZoomOut => tr!("Zoom out"),
        Control::Whole => tr!("Whole maze"),
        Control::Inspect => tr!("Inspect"),
        Control::Edit => tr!("Edit"),
        Control::Mute => tr!("Mute"),
        Control::FullScreen => tr!("Full screen"),
    }
}

/// The key and the pad button of a control.
pub(crate) fn bindings(key: &str, button: &str) -> String {
    if button.is_empty() {
        key.into()
    } else {
        tr!("{key}  ·  pad {button}", key, button)
    }
}
