//! The mouse and fingers: taps, swipes, drags, the wheel and pinches.
//!
//! It stands in for Bevy's `PointerInputPlugin`, which loses a tap that begins and ends in one
//! frame. Here the mouse or a lone finger is the one pointer, and its presses wait in the queue.

use bevy::camera::NormalizedRenderTarget;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::window::{NormalizedWindowRef, WindowEvent, WindowRef};

use super::dispatch::Press;
use super::swipe::{SWIPE, Swiper};
use super::{Device, InputSet, Presses};
use crate::game::prelude::*;

/// Logical pixels that a pointer may slip and still tap.
pub(crate) const SLOP: f32 = 12.0;

const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const WHEEL_NOTCH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>()
        .init_resource::<DragHandle>()
        .add_systems(Update, read_pointers.in_set(InputSet::Read));
}

/// The middle and the radius, in physical pixels, of what a drag takes hold of if it starts there.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct DragHandle(pub Option<(Vec2, f32)>);

/// Continuous pointer motion, in physical pixels.
#[derive(Message, Clone, Copy)]
pub(crate) enum Gesture {
    Hover(Vec2),
    /// The mouse with its button down, or two fingers together.
    Drag(Vec2),
    /// A lone pointer that went down at `from` has been dragged to `at`.
    Stroke {
        from: Vec2,
        at: Vec2,
    },
    /// A lone pointer that went down on the [`DragHandle`] has been dragged here.
    Lead(Vec2),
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
    swiper: Swiper,
    can_tap: bool,
    is_on_handle: bool,
}

#[derive(Default)]
struct Pointers {
    cursor: Vec2,
    contacts: Vec<Contact>,
    handle: DragHandle,
    scale: f32,
    now: f64,
    window: Option<NormalizedWindowRef>,
    /// Where and when the last tap ended.
    last_tap: Option<(Vec2, f64)>,
    presses: Vec<Press>,
    gestures: Vec<Gesture>,
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    window: Single<(Entity, &Window)>,
    (time, handle): (Res<Time<Real>>, Res<DragHandle>),
    mut pointers: Local<Pointers>,
    mut presses: ResMut<Presses>,
    mut gestures: MessageWriter<Gesture>,
) {
    pointers.scale = window.1.scale_factor();
    pointers.window = WindowRef::Primary.normalize(Some(window.0));
    pointers.handle = *handle;
    pointers.now = time.elapsed_secs_f64();
    for event in events.read() {
        if let Some(used) = pointers.read(event) {
            pointers.presses.push(Press::Used(used));
        }
    }
    gestures.write_batch(pointers.gestures.drain(..));
    for press in pointers.presses.drain(..) {
        presses.push(press);
    }
}

impl Pointers {
    fn pick(&mut self, action: PointerAction, position: Vec2) {
        let Some(window) = self.window else { return };
        let target = NormalizedRenderTarget::Window(window);
        self.presses.push(Press::Pointer {
            input: PointerInput::new(PointerId::Mouse, Location { target, position }, action),
            is_second_click: self.last_tap.is_some_and(|(at, time)| {
                at.distance(position) < SWIPE && self.now - time < DOUBLE_CLICK_SECONDS
            }),
        });
    }

    /// Ends the press with no click.
    fn cancel(&mut self, at: Vec2) {
        self.pick(PointerAction::Cancel, at);
        self.pick(PointerAction::Release(PointerButton::Primary), at);
    }

    /// Returns the device, if the event was a deliberate use of one.
    fn read(&mut self, event: &WindowEvent) -> Option<Device> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                // The first position only says where the mouse happens to lie.
                let delta = moved.delta.unwrap_or_default();
                if delta != Vec2::ZERO {
                    self.gestures.push(Gesture::Hover(self.cursor * self.scale));
                }
                if self.contacts.is_empty() {
                    self.pick(PointerAction::Move { delta }, self.cursor);
                }
                self.shift(None, moved.position);
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() {
                    self.land(None, self.cursor);
                } else {
                    return self.lift(None, true).then_some(Device::Mouse);
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / (WHEEL_NOTCH * self.scale),
                };
                let at = self.cursor * self.scale;
                self.gestures.push(Gesture::Wheel { notches, at });
                let (unit, x, y, phase) = (MouseScrollUnit::Line, 0.0, notches, wheel.phase);
                self.pick(PointerAction::Scroll { unit, x, y, phase }, self.cursor);
            }
            // A trackpad on macOS. Others send the wheel.
            WindowEvent::PinchGesture(pinch) if pinch.0.is_finite() => {
                let (factor, at) = ((1.0 + pinch.0).clamp(0.5, 2.0), self.cursor * self.scale);
                self.gestures.push(Gesture::Pinch { factor, at });
            }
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
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                if let Some(contact) = std::mem::take(&mut self.contacts).first() {
                    self.cancel(contact.at);
                }
            }
            _ => {}
        }
        None
    }

    fn land(&mut self, finger: Option<u64>, at: Vec2) {
        self.lift(finger, false);
        let alone = self.contacts.is_empty();
        if alone {
            self.pick(PointerAction::Move { delta: Vec2::ZERO }, at);
            self.pick(PointerAction::Press(PointerButton::Primary), at);
        } else {
            self.cancel(at);
        }
        for other in &mut self.contacts {
            (other.can_tap, other.alone_from) = (false, None);
        }
        self.contacts.push(Contact {
            finger,
            at,
            swiper: Swiper::at(at),
            can_tap: alone,
            alone_from: alone.then_some(at),
            is_on_handle: self
                .handle
                .0
                .is_some_and(|(middle, radius)| middle.distance(at * self.scale) <= radius),
        });
    }

    fn shift(&mut self, finger: Option<u64>, to: Vec2) {
        let is_this = |contact: &Contact| contact.finger == finger;
        let other = self.contacts.iter().find(|it| !is_this(it)).map(|it| it.at);
        let Some(contact) = self.contacts.iter_mut().find(|it| is_this(it)) else {
            return;
        };
        let from = std::mem::replace(&mut contact.at, to);
        let delta = (to - from) * self.scale;
        let travel = to - contact.swiper.anchor;
        contact.can_tap &= travel.length() < SLOP;
        if let Some(landed) = contact.alone_from.filter(|_| !contact.can_tap) {
            let (from, at) = (landed * self.scale, to * self.scale);
            self.gestures.push(Gesture::Stroke { from, at });
        }
        let is_alone = contact.alone_from.is_some();
        if let Some(other) = other {
            self.gestures.push(Gesture::Drag(delta / 2.0));
            self.gestures.push(Gesture::Pinch {
                factor: to.distance(other).max(SLOP) / from.distance(other).max(SLOP),
                at: to.midpoint(other) * self.scale,
            });
        } else if contact.is_on_handle && is_alone {
            if !contact.can_tap {
                self.gestures.push(Gesture::Lead(to * self.scale));
            }
        } else if finger.is_some() && is_alone {
            self.presses
                .extend(contact.swiper.follow(to).map(Press::Fixed));
        } else if !contact.can_tap {
            self.gestures.push(Gesture::Drag(delta));
        }
        if is_alone {
            self.pick(PointerAction::Move { delta: to - from }, to);
        }
    }

    /// Returns whether that made a tap.
    fn lift(&mut self, finger: Option<u64>, may_tap: bool) -> bool {
        let Some(index) = self.contacts.iter().position(|it| it.finger == finger) else {
            return false;
        };
        let contact = self.contacts.remove(index);
        self.gestures.push(Gesture::Lift);
        let tapped = may_tap && contact.can_tap;
        if tapped {
            self.pick(PointerAction::Release(PointerButton::Primary), contact.at);
        } else {
            self.cancel(contact.at);
        }
        self.last_tap = tapped.then_some((contact.at, self.now));
        tapped
    }
}
