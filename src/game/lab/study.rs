//! What is being studied: a maze, and the searches or the generator to watch on it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::Turn;
use crate::game::input::{Action, Control};
use crate::game::round::{Plan, RoundBegan, StartLab};
use crate::game::services::{Notice, Seeds};
use crate::game::state::{Page, Screen};
use crate::game::trace::Line;
use crate::game::words;
use crate::rules::lab::{self, Example, Method, Setup, Sketch};
use crate::rules::{Maze, MazeCode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>()
        .add_observer(open)
        .add_systems(Update, shortcuts.in_set(Turn::Steer));
}

/// It outlives the screen, so that a drawing is still there after it has been played.
#[derive(Resource)]
pub(super) struct Study {
    /// The maze, unless that is drawn. Either way, what the generator grows.
    pub code: MazeCode,
    pub maze: Arc<Maze>,
    /// Whether the maze is other than its code says.
    pub is_drawn: bool,
    pub sketch: Sketch,
    /// A drawing that another maze replaced, for Undo.
    replaced: Option<Sketch>,
    pub shows_growth: bool,
    pub setups: [Setup; 2],
    pub compares: bool,
}

impl Default for Study {
    fn default() -> Self {
        let code = lab::first_maze();
        let maze = Arc::new(code.generate());
        Self {
            sketch: Sketch::of(&maze),
            code,
            maze,
            is_drawn: false,
            replaced: None,
            shows_growth: false,
            setups: [Setup::default(), Setup::of(Method::Dijkstra)],
            compares: false,
        }
    }
}

impl Study {
    fn replace(&mut self, maze: Arc<Maze>, is_drawn: bool) {
        let old = std::mem::replace(&mut self.sketch, Sketch::of(&maze));
        if self.is_drawn {
            self.replaced = Some(old);
        }
        (self.maze, self.is_drawn) = (maze, is_drawn);
    }

    pub(super) fn grow(&mut self, code: MazeCode) {
        self.replace(Arc::new(code.generate()), false);
        self.code = code;
    }

    pub(super) fn take(&mut self, maze: Arc<Maze>) {
        self.replace(maze, true);
        self.shows_growth = false;
    }

    pub(super) fn show(&mut self, example: Example) {
        self.take(Arc::new(example.maze()));
        (self.setups, self.compares) = (example.setups().into(), true);
    }

    /// Makes the maze what the sketch now shows.
    pub(super) fn redraw(&mut self) {
        (self.maze, self.is_drawn) = (Arc::new(self.sketch.maze()), true);
    }

    fn undo(&mut self) {
        if self.sketch.undo() {
            self.redraw();
        } else if let Some(earlier) = self.replaced.take() {
            self.sketch = earlier;
            self.redraw();
        }
    }

    pub(super) fn plan(&self) -> Plan {
        if self.is_drawn && !self.shows_growth {
            Plan::Drawn(self.maze.clone())
        } else {
            Plan::Code(self.code.clone())
        }
    }

    /// The searches that are shown.
    pub(super) fn searches(&self) -> &[Setup] {
        &self.setups[..=usize::from(self.compares)]
    }
}

fn open(
    request: On<StartLab>,
    mut study: ResMut<Study>,
    page: Res<State<Page>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    match request.0.clone() {
        Some(plan) if !lab::fits(plan.size()) => {
            notices.write(Notice(words::too_large_for_lab(plan.size())));
            // A link has no page to stay on.
            if *page.get() != Page::Loading {
                return;
            }
        }
        Some(Plan::Code(code)) => study.grow(code),
        Some(Plan::Drawn(maze)) => study.take(maze),
        None => {}
    }
    // This write also has the tape recorded anew.
    study.shows_growth &= request.0.is_none();
    commands.trigger(RoundBegan {
        screen: Screen::Lab,
        elapsed: Duration::ZERO,
        line: Line::Lab { step: 0 },
    });
}

fn shortcuts(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut seeds: ResMut<Seeds>,
) {
    for action in actions.read() {
        match action {
            Action::Use(Control::Undo) => study.undo(),
            Action::Use(Control::New) => {
                let code = study.code.clone().with_seed(seeds.next());
                study.grow(code);
            }
            _ => {}
        }
    }
}
