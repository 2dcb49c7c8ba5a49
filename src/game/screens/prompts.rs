//! What can be pressed now, on the device last used.

use super::lookups::{page, scoreboard, screen, settings};
use crate::game::board::View;
use crate::game::input::{Aim, Device, Keymap, Stroke};
use crate::game::prelude::*;
use crate::game::round::{AnswerForm, LabMode, LabStatus, SteeredBy};
use crate::game::ui::layout::Layout;
use crate::game::words::{self, lab as says};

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

impl Prompt {
    fn doing(mut self, action: Action) -> Self {
        self.action = Some(action);
        self
    }
}

struct PromptWriter<'a> {
    world: &'a World,
    device: Device,
}

impl PromptWriter<'_> {
    /// A prompt that does nothing when it is clicked.
    fn legend(&self, key: &str, button: &str, label: &'static str) -> Prompt {
        let key = match self.device {
            Device::Keyboard => key,
            Device::Pad(_) => button,
            Device::Mouse | Device::Touch => "",
        };
        let (key, action) = (key.into(), None);
        Prompt { key, label, action }
    }

    fn arrows(&self, label: &'static str) -> Prompt {
        self.legend(words::arrows(), words::d_pad(), label)
    }

    fn confirm(&self, label: &'static str) -> Prompt {
        self.legend(words::ENTER, words::PAD_CONFIRM, label)
            .doing(Action::Confirm)
    }

    fn back(&self, label: &'static str) -> Prompt {
        self.legend(words::ESCAPE, words::PAD_BACK, label)
            .doing(Action::Back)
    }

    fn labelled(&self, control: Control, label: &'static str) -> Prompt {
        let settings = settings(self.world);
        let button = match (control.button(settings), control.shares_button_with()) {
            ("", Some(twin)) => twin.button(settings),
            (own, _) => own,
        };
        let key = self.world.resource::<Keymap>().key_for(control, settings);
        self.legend(&key, button, label).doing(Action::Use(control))
    }

    fn control(&self, control: Control) -> Prompt {
        self.labelled(control, words::control(control))
    }

    /// Confirm also waits, for a device on which Wait has no binding.
    fn wait(&self) -> Prompt {
        let own = self.control(Control::Wait);
        if own.key.is_empty() {
            self.confirm(own.label)
        } else {
            own
        }
    }

    fn hint(&self) -> Prompt {
        match scoreboard(self.world).puzzle {
            Some(puzzle) if puzzle.offers_way_back => {
                self.labelled(Control::Hint, words::go_back())
            }
            _ => self.control(Control::Hint),
        }
    }

    fn on_page(&self, page: Page) -> Vec<Prompt> {
        let mut items = vec![self.arrows(words::choose()), self.confirm(words::select())];
        match page {
            Page::Title => {}
            Page::Loading => items = vec![self.back(words::cancel())],
            Page::Paused => items.extend([self.back(words::resume()), self.control(Control::Quit)]),
            Page::Caught => {
                items.extend([Control::Undo, Control::Restart].map(|it| self.control(it)))
            }
            Page::Results => items.push(self.back(words::menu_label())),
            _ => items.push(self.back(words::back())),
        }
        items
    }

    /// Three, except in a puzzle, so that the autopilot's button stays under the finger.
    fn buttons(&self) -> Vec<Prompt> {
        let autopilot = |label| self.labelled(Control::Autopilot, label);
        let first = match (scoreboard(self.world).steered_by, screen(self.world)) {
            (SteeredBy::Autopilot, _) => {
                return vec![
                    self.control(Control::Slower),
                    autopilot(words::take_over()),
                    self.control(Control::Faster),
                ];
            }
            (_, Screen::Maze) => {
                let puzzle = scoreboard(self.world).puzzle;
                let undo = puzzle.map(|_| self.control(Control::Undo));
                let wait = puzzle.filter(|it| it.has_wolf).map(|_| self.wait());
                let help = [
                    self.control(Control::Nudge),
                    self.hint(),
                    autopilot(words::finish()),
                ];
                return undo.into_iter().chain(wait).chain(help).collect();
            }
            (SteeredBy::Nobody, _) => self.confirm(words::start()),
            (SteeredBy::Player, _) => self.control(Control::Pause),
        };
        let quit = self
            .legend("", "", words::quit())
            .doing(Action::Use(Control::Quit));
        vec![first, self.control(Control::Autopilot), quit]
    }

    fn in_lab(&self, as_buttons: bool, wide: bool) -> Vec<Prompt> {
        let status = self.world.resource::<LabStatus>();
        let pause = words::control(Control::Pause);
        let label = if status.is_playing {
            pause
        } else {
            says::play()
        };
        let play = self.labelled(Control::Pause, label);
        let step = |label, direction| {
            self.legend("", "", label)
                .doing(Action::Move(direction, Stroke::Tap, Aim::Straight))
        };
        let done = self.back(words::done());
        match status.mode {
            LabMode::Practising => {
                let (form, label) = status.wanted;
                let choose = self.arrows(words::choose());
                let items = match (form, as_buttons) {
                    (AnswerForm::Nothing, _) => vec![self.confirm(label)],
                    (_, true) if matches!(self.device, Device::Mouse | Device::Touch) => Vec::new(),
                    _ => vec![choose, self.confirm(label)],
                };
                items
                    .into_iter()
                    .chain([self.back(words::back())])
                    .collect()
            }
            LabMode::Watching if as_buttons => vec![
                step(says::step_back(), Direction::Left),
                play,
                step(says::step_label(), Direction::Right),
            ],
            LabMode::Inspecting if as_buttons => vec![
                self.labelled(Control::Slower, says::step_back()),
                done,
                self.labelled(Control::Faster, says::step_label()),
            ],
            LabMode::Editing if as_buttons => vec![self.control(Control::Undo), done],
            LabMode::Watching => {
                let mut items = vec![
                    play,
                    self.legend(says::sideways(), says::sideways(), says::step_label()),
                    self.confirm(says::options()),
                    self.back(words::back()),
                ];
                let speed = self.legend(says::upright(), says::upright(), words::speed_label());
                let more = [
                    speed,
                    self.pair([Control::Slower, Control::Faster], says::jump()),
                    self.control(Control::Inspect),
                    self.control(Control::Edit),
                ];
                items.splice(2..2, more.into_iter().filter(|_| wide));
                items
            }
            LabMode::Inspecting => vec![
                self.arrows(words::move_label()),
                self.pair([Control::Slower, Control::Faster], says::step_label()),
                self.pair([Control::ZoomIn, Control::ZoomOut], words::zoom()),
                done,
            ],
            LabMode::Editing => vec![
                self.arrows(words::move_label()),
                self.confirm(says::draw()),
                self.pair([Control::Slower, Control::Faster], says::tool()),
                self.control(Control::Undo),
                done,
            ],
        }
    }

    fn in_editor(&self, as_buttons: bool, wide: bool) -> Vec<Prompt> {
        let keys = [
            self.arrows(words::move_label()),
            self.confirm(says::draw()),
            self.pair([Control::Slower, Control::Faster], says::tool()),
        ];
        let buttons = [
            self.control(Control::Undo),
            self.control(Control::Redo),
            self.labelled(Control::Pause, words::try_it()),
            self.back(says::options()),
        ];
        let shown = if as_buttons {
            keys.len()
        } else {
            2 * usize::from(!wide)
        };
        keys.into_iter().skip(shown).chain(buttons).collect()
    }

    fn in_race(&self, as_buttons: bool) -> Vec<Prompt> {
        let [one, other] = words::racers()[0];
        let moves = match self.device {
            _ if as_buttons => Vec::new(),
            Device::Keyboard if scoreboard(self.world).has_two_players => {
                vec![self.legend(words::WASD, "", one), self.arrows(other)]
            }
            _ => vec![self.arrows(words::move_label())],
        };
        moves
            .into_iter()
            .chain([self.control(Control::Restart), self.control(Control::Pause)])
            .collect()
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
        let plays = board.steered_by != SteeredBy::Autopilot;
        let steer = match (plays, maze) {
            (false, _) => words::take_over(),
            (_, true) => words::move_label(),
            _ => words::steer(),
        };
        let (is_puzzle, has_wolf) = (
            board.puzzle.is_some(),
            board.puzzle.is_some_and(|it| it.has_wolf),
        );
        let finish = if is_puzzle && plays {
            words::finish()
        } else if maze && plays {
            words::finish_for_me()
        } else {
            words::control(Control::Autopilot)
        };
        let pause = match self.device {
            Device::Keyboard if maze => self.back(words::control(Control::Pause)),
            _ => self.control(Control::Pause),
        };
        let (waits, walks) = (board.steered_by == SteeredBy::Nobody, maze && plays);
        let zoom = self.pair([Control::ZoomIn, Control::ZoomOut], words::zoom());
        let mut run = self.control(Control::Run);
        run.action = None;
        let has_room = wide || !(board.can_undo || is_puzzle);
        let candidates = [
            (true, self.arrows(steer)),
            (waits, self.confirm(words::start())),
            (walks && has_wolf, self.wait()),
            (walks && is_puzzle, self.control(Control::Undo)),
            (walks && wide && !is_puzzle, run),
            (walks, self.hint()),
            (walks && wide && !zooms, self.control(Control::Nudge)),
            (!plays, self.control(Control::Slower)),
            (!plays, self.control(Control::Faster)),
            (true, self.labelled(Control::Autopilot, finish)),
            (zooms && wide, zoom),
            (zooms && wide, self.control(Control::Whole)),
            (plays && has_room, self.control(Control::Restart)),
            (board.can_undo && !is_puzzle, self.control(Control::Undo)),
            (true, pause),
        ];
        let offered = candidates.into_iter().filter(|candidate| candidate.0);
        offered.map(|candidate| candidate.1).collect()
    }
}

pub(super) fn current(world: &World) -> Prompts {
    let (device, layout) = (*world.resource::<Device>(), *world.resource::<Layout>());
    let (writer, page) = (PromptWriter { world, device }, page(world));
    let pointing = matches!(writer.device, Device::Mouse | Device::Touch);
    let as_buttons = page == Page::Closed && (pointing || layout.is_narrow());
    let mut items = match page {
        Page::Closed => match screen(world) {
            Screen::Editor => writer.in_editor(as_buttons, layout.is_wide()),
            Screen::Race => writer.in_race(as_buttons),
            Screen::Lab => writer.in_lab(as_buttons, layout.is_wide()),
            _ if as_buttons => writer.buttons(),
            _ => writer.keys(layout.is_wide()),
        },
        // On a narrow window a card needs all the height.
        _ if layout.is_narrow() && page != Page::Title => Vec::new(),
        Page::Journey if layout.short => Vec::new(),
        _ => writer.on_page(page),
    };
    items.retain(|prompt| as_buttons || !prompt.key.is_empty());
    Prompts { as_buttons, items }
}
