//! Gamepads: buttons, the left stick, rumble, and being unplugged.

use std::time::Duration;

use bevy::input::gamepad::{
    GamepadButtonStateChangedEvent, GamepadConnectionEvent, GamepadRumbleIntensity,
    GamepadRumbleRequest,
};
use bevy::platform::collections::HashMap;

use super::dispatch::Press;
use super::held::Holder;
use super::keyboard::WindowFocus;
use super::{Action, Aim, Binding, Control, Device, Held, InputSet, Presses, Stroke};
use crate::game::prelude::*;
use crate::game::services::Vibrate;
use crate::rules::Heading;

/// How far the stick must lean to count, and how far back it must come to stop counting.
const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// How much the other axis must lead before the stick changes axis: about 12 degrees past 45.
const SWITCH: f32 = 1.5;

/// The buttons that can be bound, under their Xbox names.
const BINDABLE: [(GamepadButton, &str); 10] = [
    (GamepadButton::North, "Y"),
    (GamepadButton::West, "X"),
    (GamepadButton::LeftTrigger, "LB"),
    (GamepadButton::RightTrigger, "RB"),
    (GamepadButton::LeftTrigger2, "LT"),
    (GamepadButton::RightTrigger2, "RT"),
    (GamepadButton::LeftThumb, "L3"),
    (GamepadButton::RightThumb, "R3"),
    (GamepadButton::Select, "Select"),
    (GamepadButton::Start, "Start"),
];

pub(super) fn plugin(app: &mut App) {
    let read = (read_buttons, read_sticks, watch_connections).chain();
    app.add_systems(Update, read.in_set(InputSet::Read))
        .add_systems(Update, rumble.in_set(FrameSet::Present));
}

fn stroke(pad: &Gamepad, settings: &Settings) -> Stroke {
    let run = Control::Run.button(settings);
    let running = BINDABLE
        .iter()
        .any(|&(button, name)| name == run && (pad.pressed(button) || pad.just_pressed(button)));
    if running { Stroke::Run } else { Stroke::Tap }
}

fn read_buttons(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    mut presses: ResMut<Presses>,
    mut held: ResMut<Held>,
    mut device: ResMut<Device>,
    (settings, focus): (Res<Saved<Settings>>, Res<WindowFocus>),
) {
    // A pad speaks to every program at once, and is meant for the one in front.
    for event in events.read().filter(|_| *focus != WindowFocus::Lost) {
        let holder = Holder::Button(event.entity, event.button);
        let (true, Ok(pad)) = (event.state.is_pressed(), pads.get(event.entity)) else {
            held.release(holder);
            continue;
        };
        device.set_if_neq(Device::Pad(event.entity));
        let stroke = stroke(pad, &settings);
        let mut step = |direction| {
            Press::Fixed(Action::Move(
                direction,
                stroke,
                held.press(holder, direction),
            ))
        };
        presses.push(match event.button {
            GamepadButton::DPadUp => step(Direction::Up),
            GamepadButton::DPadDown => step(Direction::Down),
            GamepadButton::DPadLeft => step(Direction::Left),
            GamepadButton::DPadRight => step(Direction::Right),
            GamepadButton::South => Press::Fixed(Action::Confirm),
            GamepadButton::East => Press::Fixed(Action::Back),
            other => {
                let Some(&(_, name)) = BINDABLE.iter().find(|entry| entry.0 == other) else {
                    continue;
                };
                let binding = Binding::Button(name.to_owned());
                let aim = match binding.control(&settings) {
                    Some(Control::Move(direction)) => held.press(holder, direction),
                    _ => Aim::Straight,
                };
                Press::Bound {
                    binding,
                    text: None,
                    run: stroke == Stroke::Run,
                    aim,
                }
            }
        });
    }
}

fn read_sticks(
    pads: Query<(Entity, &Gamepad)>,
    mut leaning: Local<HashMap<Entity, Direction>>,
    mut presses: ResMut<Presses>,
    mut held: ResMut<Held>,
    mut device: ResMut<Device>,
    (settings, focus): (Res<Saved<Settings>>, Res<WindowFocus>),
) {
    leaning.retain(|&entity, _| pads.contains(entity));
    for (entity, pad) in pads.iter().filter(|_| *focus != WindowFocus::Lost) {
        let before = leaning.get(&entity).copied();
        let (stick, now) = (pad.left_stick(), lean(pad.left_stick(), before));
        if now.is_some() {
            held.lean = Some(Heading::along([stick.x, -stick.y]));
        }
        match now {
            now if now == before => {}
            Some(direction) => {
                leaning.insert(entity, direction);
                device.set_if_neq(Device::Pad(entity));
                let aim = held.press(Holder::Stick(entity), direction);
                let stroke = stroke(pad, &settings);
                presses.push(Press::Fixed(Action::Move(direction, stroke, aim)));
            }
            None => {
                leaning.remove(&entity);
                held.release(Holder::Stick(entity));
            }
        }
    }
}

/// The direction that a stick means, given the one that it meant a moment ago.
fn lean(stick: Vec2, before: Option<Direction>) -> Option<Direction> {
    let along = |direction: Direction| {
        let (dx, dy) = direction.offset();
        stick.x * dx as f32 - stick.y * dy as f32
    };
    let strongest = Direction::ALL
        .into_iter()
        .max_by(|&a, &b| along(a).total_cmp(&along(b)))?;
    match before {
        Some(kept) if stick.length() > RELEASE && along(kept) * SWITCH >= along(strongest) => {
            before
        }
        _ => (stick.length() > ENGAGE).then_some(strongest),
    }
}

fn watch_connections(
    mut events: MessageReader<GamepadConnectionEvent>,
    pads: Query<&Gamepad>,
    mut presses: ResMut<Presses>,
    mut held: ResMut<Held>,
    mut device: ResMut<Device>,
) {
    for event in events.read() {
        // Bevy also resets a pad that connects again, and reports no release.
        held.release_where(|holder| match holder {
            Holder::Button(pad, button) => !pads.get(pad).is_ok_and(|pad| pad.pressed(button)),
            Holder::Stick(pad) => !pads.contains(pad),
            Holder::Key(_) => false,
        });
        if event.disconnected() && *device == Device::Pad(event.gamepad) {
            *device = Device::Keyboard;
            presses.push(Press::Fixed(Action::Interrupt));
        }
    }
}

fn rumble(
    mut asked: MessageReader<Vibrate>,
    (device, settings): (Res<Device>, Res<Saved<Settings>>),
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    if let (1.., Device::Pad(gamepad), true) = (asked.read().count(), *device, settings.vibration) {
        requests.write(GamepadRumbleRequest::Add {
            gamepad,
            duration: Duration::from_millis(70),
            intensity: GamepadRumbleIntensity::weak_motor(0.5),
        });
    }
}
