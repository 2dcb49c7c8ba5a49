//! What can be pressed now, on the device last used.

use bevy::prelude::*;

use super::{scoreboard, screen, settings};
use crate::game::board::View;
use crate::game::input::{Action, Control, Device, Stroke};
use crate::game::round::{LabMode, Lead};
use crate::game::state::{Page, Screen};
use crate::game::ui::layout::{Layout, Width};
use crate::game::words::{self, lab as says};
use crate::rules::Direction;

#[derive(Clone, PartialEq)]
pub(super) struct Prompt {
    /// The key or pad button. It is empty for a pointer, and for what the device has no binding.
    pub key: String,
    pub label: &'static str,
    /// What a click or a tap on the prompt does.
    pub action: Option<Action>,
}

/// Everything that the footer shows.
#[derive(Clone, PartialEq)]
pub(super) struct Prompts {
    /// Large buttons in place of a line of keys.
    pub as_buttons: bool,
    pub items: Vec<Prompt>,
}

struct Namer<'a> {
    world: &'a World,
    device: Device,
}

impl Namer<'_> {
    fn fixed(
        &self,
        key: &str,
        button: &str,
        label: &'static str,
        action: Option<Action>,
    ) -> Prompt {
        let key = match self.device {
            Device::Keyboard => key,
            Device::Pad(_) => button,
            Device::Mouse | Device::Touch => "",
        };
        Prompt {
            key: key.into(),
            label,
            action,
        }
    }

    fn arrows(&self, label: &'static str) -> Prompt {
        self.fixed(words::ARROWS, words::D_PAD, label, None)
    }

    fn confirm(&self, label: &'static str) -> Prompt {
        self.fixed(
            words::ENTER,
            words::PAD_CONFIRM,
            label,
            Some(Action::Confirm),
        )
    }

    fn back(&self, label: &'static str) -> Prompt {
        self.fixed(words::ESCAPE, words::PAD_BACK, label, Some(Action::Back))
    }

    fn labelled(&self, control: Control, label: &'static str) -> Prompt {
        let settings = settings(self.world);
        let button = match (control.button(settings), control.shares_button_with()) {
            ("", Some(twin)) => twin.button(settings),
            (own, _) => own,
        };
        self.fixed(
            control.key(settings),
            button,
            label,
            Some(Action::Use(control)),
        )
    }

    fn control(&self, control: Control) -> Prompt {
        self.labelled(control, words::control(control))
    }

    fn on_page(&self, page: Page) -> Vec<Prompt> {
        let mut items = vec![self.arrows(words::CHOOSE), self.confirm(words::SELECT)];
        match page {
            Page::Title => {}
            Page::Loading => items = vec![self.back(words::CANCEL)],
            Page::Paused => items.extend([self.back(words::RESUME), self.control(Control::Quit)]),
            Page::Results => items.push(self.back(words::MENU)),
            _ => items.push(self.back(words::BACK)),
        }
        items
    }

    fn buttons(&self, narrow: bool) -> Vec<Prompt> {
        let quit = self.fixed("", "", words::QUIT, Some(Action::Use(Control::Quit)));
        let autopilot = self.control(Control::Autopilot);
        let mut items = match (scoreboard(self.world).lead, screen(self.world)) {
            (Lead::Autopilot, _) => {
                let take_over = self.labelled(Control::Autopilot, words::TAKE_OVER);
                return vec![
                    self.control(Control::Slower),
                    take_over,
                    self.control(Control::Faster),
                ];
            }
            (_, Screen::Maze) => {
                let finish = self.labelled(Control::Autopilot, words::FINISH);
                return vec![
                    self.control(Control::Nudge),
                    self.control(Control::Hint),
                    finish,
                ];
            }
            (Lead::Waiting, _) => vec![self.confirm(words::START), autopilot],
            (Lead::Player, _) => vec![autopilot],
        };
        items.extend(narrow.then_some(quit));
        items
    }

    fn in_lab(&self, as_buttons: bool, wide: bool) -> Vec<Prompt> {
        let board = scoreboard(self.world);
        let play = self.labelled(
            Control::Pause,
            if board.is_playing {
                words::control(Control::Pause)
            } else {
                words::PLAY
            },
        );
        let step = |label, direction| {
            self.fixed("", "", label, Some(Action::Move(direction, Stroke::Tap)))
        };
        let done = self.back(words::DONE);
        match board.lab {
            LabMode::Watching if as_buttons => vec![
                step(says::STEP_BACK, Direction::Left),
                play,
                step(says::STEP, Direction::Right),
            ],
            LabMode::Inspecting if as_buttons => vec![
                self.labelled(Control::Slower, says::STEP_BACK),
                done,
                self.labelled(Control::Faster, says::STEP),
            ],
            LabMode::Editing if as_buttons => vec![self.control(Control::Undo), done],
            LabMode::Watching => {
                let mut items = vec![
                    play,
                    self.fixed(says::SIDEWAYS, says::SIDEWAYS, says::STEP, None),
                    self.confirm(says::OPTIONS),
                    self.back(words::BACK),
                ];
                let speed = self.fixed(says::UPRIGHT, says::UPRIGHT, says::SPEED, None);
                let more = [
                    speed,
                    self.pair([Control::Slower, Control::Faster], says::JUMP),
                    self.control(Control::Inspect),
                    self.control(Control::Edit),
                ];
                items.splice(2..2, more.into_iter().filter(|_| wide));
                items
            }
            LabMode::Inspecting => vec![
                self.arrows(words::MOVE),
                self.pair([Control::Slower, Control::Faster], says::STEP),
                self.pair([Control::ZoomIn, Control::ZoomOut], words::ZOOM),
                done,
            ],
            LabMode::Editing => vec![
                self.arrows(words::MOVE),
                self.confirm(says::DRAW),
                self.pair([Control::Slower, Control::Faster], says::TOOL),
                self.control(Control::Undo),
                done,
            ],
        }
    }

    fn pair(&self, controls: [Control; 2], label: &'static str) -> Prompt {
        Prompt {
            key: controls.map(|control| self.control(control).key).join("  "),
            label,
            action: None,
        }
    }

    fn keys(&self, wide: bool) -> Vec<Prompt> {
        let (board, maze) = (scoreboard(self.world), screen(self.world) == Screen::Maze);
        let zooms = maze && !self.world.resource::<View>().is_whole();
        let plays = board.lead != Lead::Autopilot;
        let steer = match (plays, maze) {
            (false, _) => words::TAKE_OVER,
            (_, true) => words::MOVE,
            _ => words::STEER,
        };
        let finish = if maze && plays {
            words::FINISH_FOR_ME
        } else {
            words::control(Control::Autopilot)
        };
        let pause = match self.device {
            Device::Keyboard if maze => self.back(words::control(Control::Pause)),
            _ => self.control(Control::Pause),
        };
        let candidates = [
            (true, self.arrows(steer)),
            (board.lead == Lead::Waiting, self.confirm(words::START)),
            (
                maze && plays && wide,
                Prompt {
                    action: None,
                    ..self.control(Control::Run)
                },
            ),
            (maze && plays, self.control(Control::Hint)),
            (
                maze && plays && wide && !zooms,
                self.control(Control::Nudge),
            ),
            (!plays, self.control(Control::Slower)),
            (!plays, self.control(Control::Faster)),
            (true, self.labelled(Control::Autopilot, finish)),
            (
                zooms && wide,
                self.pair([Control::ZoomIn, Control::ZoomOut], words::ZOOM),
            ),
            (zooms && wide, self.control(Control::Whole)),
            (
                plays && (wide || !board.can_undo),
                self.control(Control::Restart),
            ),
            (board.can_undo, self.control(Control::Undo)),
            (true, pause),
        ];
        candidates
            .into_iter()
            .filter(|candidate| candidate.0)
            .map(|candidate| candidate.1)
            .collect()
    }
}

pub(super) fn current(world: &World) -> Prompts {
    let namer = Namer {
        world,
        device: *world.resource::<Device>(),
    };
    let (page, layout) = (
        *world.resource::<State<Page>>().get(),
        *world.resource::<Layout>(),
    );
    let pointing = matches!(namer.device, Device::Mouse | Device::Touch);
    let as_buttons = page == Page::Closed && (pointing || layout.is_narrow());
    let mut items = match page {
        Page::Closed if screen(world) == Screen::Lab => {
            namer.in_lab(as_buttons, layout.width == Width::Wide)
        }
        _ if as_buttons => namer.buttons(layout.is_narrow()),
        Page::Closed => namer.keys(layout.width == Width::Wide),
        // On a narrow window a card needs all the height.
        _ if layout.is_narrow() && page != Page::Title => Vec::new(),
        _ => namer.on_page(page),
    };
    items.retain(|prompt| as_buttons || !prompt.key.is_empty());
    Prompts { as_buttons, items }
}
