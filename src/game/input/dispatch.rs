//! The queue between devices and actions, which keeps every press and their order.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::window::RequestRedraw;

use super::{Action, Aim, Binding, Control, Device, InputSet, Stroke};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<InputLock>()
        .init_resource::<Listening>()
        .add_observer(perform)
        .add_systems(Update, dispatch.in_set(InputSet::Dispatch));
}

/// Presses that have not become actions yet.
#[derive(Resource, Default)]
pub(super) struct Presses(VecDeque<Press>);

#[derive(Clone)]
pub(super) enum Press {
    /// It means the same everywhere.
    Fixed(Action),
    /// Its meaning depends on the page that is up when its turn comes.
    Bound {
        binding: Binding,
        text: Option<char>,
        run: bool,
        aim: Aim,
    },
    /// For Bevy's picking.
    Pointer {
        input: PointerInput,
        is_second_click: bool,
    },
    /// A pointer becomes the device in use only after its click, as the footer changes with it.
    Used(Device),
}

impl Presses {
    pub(super) fn push(&mut self, press: Press) {
        self.0.push_back(press);
    }

    pub(super) fn has_actions(&self) -> bool {
        let is_action = |press| matches!(press, &Press::Fixed(_) | &Press::Bound { .. });
        self.0.iter().any(is_action)
    }
}

/// Acts ahead of the presses that wait: for an on-screen button, whose own press came before them.
#[derive(Event, Clone)]
pub(crate) struct Perform(pub Action);

fn perform(perform: On<Perform>, mut presses: ResMut<Presses>) {
    presses.0.push_front(Press::Fixed(perform.0.clone()));
}

/// While it is locked presses wait, so that they reach the page that they were meant for.
#[derive(Resource, Default)]
pub(crate) struct InputLock {
    pub is_locked: bool,
}

/// What keys and buttons are taken to mean.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Listening {
    #[default]
    Controls,
    /// Letters are text.
    Text,
    /// The next key or button is to be bound.
    Capture,
}

/// Hands presses to Bevy's picking, which acts on them at the start of the next frame.
#[derive(SystemParam)]
struct Picking<'w, 's> {
    inputs: MessageWriter<'w, PointerInput>,
    page: Res<'w, State<Page>>,
    last_pressed_on: Local<'s, Page>,
}

impl Picking<'_, '_> {
    /// The second click of a double click was meant for the page of the first, or for none.
    fn write(&mut self, input: PointerInput, is_second_click: bool) {
        if input.button_just_pressed(PointerButton::Primary) {
            if is_second_click && *self.last_pressed_on != *self.page.get() {
                return;
            }
            *self.last_pressed_on = *self.page.get();
        }
        self.inputs.write(input);
    }
}

fn dispatch(
    mut presses: ResMut<Presses>,
    mut actions: ResMut<Messages<Action>>,
    mut picking: Picking,
    mut device: ResMut<Device>,
    (lock, listening, settings): (Res<InputLock>, Res<Listening>, Res<Saved<Settings>>),
    mut next_frame: MessageWriter<RequestRedraw>,
) {
    // A system that has only just started to run must not see the last page's actions.
    actions.clear();
    if !presses.0.is_empty() {
        next_frame.write(RequestRedraw);
    }
    while !lock.is_locked
        && let Some(press) = presses.0.pop_front()
    {
        let meant = meaning(press.clone(), *listening, &settings);
        // Anything but a move or a letter may change the page or the run, so it has its own frame.
        let needs_own_frame = match &press {
            Press::Pointer { input, .. } => matches!(
                input.action,
                PointerAction::Press(_) | PointerAction::Release(_)
            ),
            _ => meant.iter().any(|action| match action {
                Action::Move(..) => false,
                Action::Type(_) | Action::Erase => *listening != Listening::Text,
                _ => true,
            }),
        };
        if needs_own_frame && !actions.is_empty() {
            presses.0.push_front(press);
            break;
        }
        match press {
            Press::Pointer {
                input,
                is_second_click,
            } => picking.write(input, is_second_click),
            Press::Used(used) => _ = device.set_if_neq(used),
            _ => _ = actions.write_batch(meant),
        }
        if needs_own_frame {
            break;
        }
    }
}

fn meaning(press: Press, listening: Listening, settings: &Settings) -> Vec<Action> {
    let (binding, text, run, aim) = match press {
        Press::Fixed(action) => return vec![action],
        Press::Bound {
            binding,
            text,
            run,
            aim,
        } => (binding, text, run, aim),
        Press::Pointer { .. } | Press::Used(_) => return Vec::new(),
    };
    let on_pad = matches!(binding, Binding::Button(_));
    match listening {
        Listening::Capture => return vec![Action::Captured(binding)],
        Listening::Text if !on_pad => return text.map(Action::Type).into_iter().collect(),
        _ => {}
    }
    let mut actions = Vec::new();
    match binding.control(settings) {
        Some(Control::Move(direction)) => {
            let stroke = if run { Stroke::Run } else { Stroke::Tap };
            actions.push(Action::Move(direction, stroke, aim));
        }
        Some(control) => {
            if control != Control::Run {
                actions.push(Action::Use(control));
            }
            let twin = Control::all().find(|twin| twin.shares_button_with() == Some(control));
            actions.extend(twin.filter(|_| on_pad).map(Action::Use));
        }
        None => {}
    }
    // A digit pressed on a number field starts to type into it.
    actions.extend(text.filter(char::is_ascii_digit).map(Action::Type));
    actions
}
