//! The mouse and fingers: taps, swipes, drags, the wheel and pinches.
//!
//! It reads the window's events in order, so that a tap counts even if it all falls in one frame.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::dispatch::Press;
use super::{Action, Device, Intake, Presses, Stroke};
use crate::rules::Direction;

/// Logical pixels that a pointer may slip and still tap.
const SLOP: f32 = 12.0;
/// Logical pixels that make a swipe.
const SWIPE: f32 = 26.0;
const WHEEL_NOTCH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>()
        .add_systems(Update, read_pointers.in_set(Intake::Read));
}

/// Continuous pointer motion, in physical pixels.
#[derive(Message, Clone, Copy)]
pub(crate) enum Gesture {
    Hover(Vec2),
    /// One finger moved. It scrolls a page; on a board it is a swipe instead.
    Slide(Vec2),
    /// The mouse with its button down, or two fingers together.
    Drag(Vec2),
    /// A lone pointer that went down at `from` has been dragged to `at`.
    Stroke {
        from: Vec2,
        at: Vec2,
    },
    Lift,
    /// Notches of the wheel, positive away from the player.
    Wheel {
        notches: f32,
        at: Vec2,
    },
    Pinch {
        factor: f32,
        at: Vec2,
    },
}

/// A finger, or the mouse with its button down. Positions are logical.
struct Contact {
    finger: Option<u64>,
    at: Vec2,
    /// Where it went down, for as long as it has been the only one.
    alone_from: Option<Vec2>,
    /// Where the current swipe is measured from.
    anchor: Vec2,
    swiped: Option<Direction>,
    can_tap: bool,
}

#[derive(Default)]
struct Pointers {
    cursor: Vec2,
    contacts: Vec<Contact>,
    scale: f32,
    actions: Vec<Action>,
    gestures: Vec<Gesture>,
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut pointers: Local<Pointers>,
    mut presses: ResMut<Presses>,
    mut gestures: MessageWriter<Gesture>,
    mut device: ResMut<Device>,
) {
    pointers.scale = window.scale_factor();
    for event in events.read() {
        if let Some(used) = pointers.read(event) {
            device.set_if_neq(used);
        }
    }
    gestures.write_batch(pointers.gestures.drain(..));
    for action in pointers.actions.drain(..) {
        presses.push(Press::Fixed(action));
    }
}

impl Pointers {
    /// Returns the device, if the event was a deliberate use of one.
    fn read(&mut self, event: &WindowEvent) -> Option<Device> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                // The first position only says where the mouse happens to lie.
                if moved.delta.is_some_and(|delta| delta != Vec2::ZERO) {
                    self.gestures.push(Gesture::Hover(self.cursor * self.scale));
                }
                self.shift(None, moved.position);
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() {
                    self.land(None, self.cursor);
                } else {
                    // Not sooner: the footer changes with the device, under the very click.
                    return self.lift(None, true).then_some(Device::Mouse);
                }
            }
            WindowEvent::MouseWheel(wheel) => self.gestures.push(Gesture::Wheel {
                notches: match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / (WHEEL_NOTCH * self.scale),
                },
                at: self.cursor * self.scale,
            }),
            WindowEvent::TouchInput(touch) => {
                let finger = Some(touch.id);
                match touch.phase {
                    TouchPhase::Started => self.land(finger, touch.position),
                    TouchPhase::Moved => self.shift(finger, touch.position),
                    TouchPhase::Ended | TouchPhase::Canceled => {
                        self.lift(finger, touch.phase == TouchPhase::Ended);
                        return Some(Device::Touch);
                    }
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => self.contacts.clear(),
            _ => {}
        }
        None
    }

    fn land(&mut self, finger: Option<u64>, at: Vec2) {
        self.lift(finger, false);
        let alone = self.contacts.is_empty();
        for other in &mut self.contacts {
            (other.can_tap, other.alone_from) = (false, None);
        }
        self.contacts.push(Contact {
            finger,
            at,
            anchor: at,
            swiped: None,
            can_tap: alone,
            alone_from: alone.then_some(at),
        });
    }

    fn shift(&mut self, finger: Option<u64>, to: Vec2) {
        let other = self
            .contacts
            .iter()
            .find(|contact| contact.finger != finger);
        let other = other.map(|contact| contact.at);
        let Some(contact) = self
            .contacts
            .iter_mut()
            .find(|contact| contact.finger == finger)
        else {
            return;
        };
        let from = std::mem::replace(&mut contact.at, to);
        let delta = (to - from) * self.scale;
        let travel = to - contact.anchor;
        contact.can_tap &= travel.length() < SLOP;
        if let Some(landed) = contact.alone_from.filter(|_| !contact.can_tap) {
            self.gestures.push(Gesture::Stroke {
                from: landed * self.scale,
                at: to * self.scale,
            });
        }
        if let Some(other) = other {
            self.gestures.push(Gesture::Drag(delta / 2.0));
            self.gestures.push(Gesture::Pinch {
                factor: to.distance(other).max(SLOP) / from.distance(other).max(SLOP),
                at: to.midpoint(other) * self.scale,
            });
        } else if finger.is_some() && contact.alone_from.is_some() {
            self.gestures.push(Gesture::Slide(delta));
            if travel.abs().max_element() >= SWIPE {
                // A finger that turns without lifting swipes again.
                let direction = super::directions_of(travel)[0];
                contact.anchor = to;
                if contact.swiped.replace(direction) != Some(direction) {
                    self.actions.push(Action::Move(direction, Stroke::Swipe));
                }
            }
        } else if !contact.can_tap {
            self.gestures.push(Gesture::Drag(delta));
        }
    }

    /// Returns whether that made a tap.
    fn lift(&mut self, finger: Option<u64>, may_tap: bool) -> bool {
        let Some(index) = self
            .contacts
            .iter()
            .position(|contact| contact.finger == finger)
        else {
            return false;
        };
        let contact = self.contacts.remove(index);
        self.gestures.push(Gesture::Lift);
        let tapped = may_tap && contact.can_tap;
        if tapped {
            self.actions.push(Action::Tap(contact.at * self.scale));
        }
        tapped
    }
}
