//! The queue between devices and actions, which keeps every press and their order.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Action, Binding, Control, Intake, Stroke};
use crate::formats::save::Settings;
use crate::game::services::Saved;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<Gate>()
        .init_resource::<Listening>()
        .add_systems(Update, dispatch.in_set(Intake::Dispatch));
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
    },
}

impl Presses {
    pub(super) fn push(&mut self, press: Press) {
        self.0.push_back(press);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Acts ahead of the presses that wait: for an on-screen button, whose own press came before them.
pub(crate) fn perform(world: &mut World, action: Action) {
    world
        .resource_mut::<Presses>()
        .0
        .push_front(Press::Fixed(action));
}

/// While it is shut presses wait, so that they reach the page that they were meant for.
#[derive(Resource, Default)]
pub(crate) struct Gate {
    pub shut: bool,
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

fn dispatch(
    mut presses: ResMut<Presses>,
    mut actions: ResMut<Messages<Action>>,
    gate: Res<Gate>,
    listening: Res<Listening>,
    saved: Res<Saved>,
) {
    // A system that has only just started to run must not see the last page's actions.
    actions.clear();
    if gate.shut {
        return;
    }
    while let Some(press) = presses.0.front() {
        let meant = meaning(press.clone(), *listening, &saved.settings);
        // Anything else may change the page or the run, so it gets a frame to itself.
        let is_routine = meant.iter().all(|action| match action {
            Action::Move(..) => true,
            Action::Type(_) | Action::Erase => *listening == Listening::Text,
            _ => false,
        });
        if is_routine || actions.is_empty() {
            presses.0.pop_front();
            actions.write_batch(meant);
        }
        if !is_routine {
            break;
        }
    }
}

fn meaning(press: Press, listening: Listening, settings: &Settings) -> Vec<Action> {
    let (binding, text, run) = match press {
        Press::Fixed(action) => return vec![action],
        Press::Bound { binding, text, run } => (binding, text, run),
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
            actions.push(Action::Move(
                direction,
                if run { Stroke::Run } else { Stroke::Tap },
            ));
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
