//! The names of controls, keys and buttons, for the footer and the Controls page.

use super::{NEW_MAZE, QUIT};
use crate::game::input::Control;
use crate::rules::Direction;

pub(crate) const CONTROLS: &str = "Controls";
pub(crate) const RESET: &str = "Reset all";
pub(crate) const CONTROLS_RESET: &str = "The controls are back to their defaults.";
pub(crate) const REBIND_HELP: &str = "Choose one, then press its new key or pad button.";
pub(crate) const PRESS_ONE: &str = "Press one…";
pub(crate) const FIXED_KEYS: &str = "Arrows, Enter, Esc, the D-pad, A and B keep their jobs.";
pub(crate) const ARROWS: &str = "Arrows";
pub(crate) const ENTER: &str = "Enter";
pub(crate) const ESCAPE: &str = "Esc";
pub(crate) const D_PAD: &str = "D-pad";
pub(crate) const PAD_CONFIRM: &str = "A";
pub(crate) const PAD_BACK: &str = "B";
pub(crate) const CHOOSE: &str = "Choose";
pub(crate) const SELECT: &str = "Select";
pub(crate) const MOVE: &str = "Move";
pub(crate) const STEER: &str = "Steer";
pub(crate) const FINISH: &str = "Finish";
pub(crate) const FINISH_FOR_ME: &str = "Finish for me";
pub(crate) const TAKE_OVER: &str = "Take over";
pub(crate) const ZOOM: &str = "Zoom";
pub(crate) const SWIPE_HELP: &str = "Swipe to run, tap to step, pinch to zoom.";

pub(crate) fn control(control: Control) -> &'static str {
    match control {
        Control::Move(Direction::Up) => "Up",
        Control::Move(Direction::Down) => "Down",
        Control::Move(Direction::Left) => "Left",
        Control::Move(Direction::Right) => "Right",
        Control::Run => "Run",
        Control::Hint => "Hint",
        Control::Nudge => "Nudge",
        Control::Autopilot => "Autopilot",
        Control::Slower => "Slower",
        Control::Faster => "Faster",
        Control::Pause => "Pause",
        Control::Restart => "Restart",
        Control::New => NEW_MAZE,
        Control::Undo => "Undo",
        Control::Quit => QUIT,
        Control::ZoomIn => "Zoom in",
        Control::ZoomOut => "Zoom out",
        Control::Whole => "Whole maze",
        Control::Inspect => "Inspect",
        Control::Edit => "Edit",
        Control::Mute => "Mute",
        Control::FullScreen => "Full screen",
    }
}

/// The key and the pad button of a control.
pub(crate) fn bindings(key: &str, button: &str) -> String {
    if button.is_empty() {
        key.into()
    } else {
        format!("{key}  ·  pad {button}")
    }
}
