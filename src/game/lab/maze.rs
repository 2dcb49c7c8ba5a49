//! The Lab's maze: opening the Lab on one, New and Undo.

use std::time::Duration;

use super::config::LabConfig;
use super::schedule::LabSet;
use crate::game::prelude::*;
use crate::game::round::{MazeSource, RoundBegan, StartLab};
use crate::rules::CodeOptions;
use crate::rules::lab::Editor;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LabMaze(Editor::new(None, &[])))
        .add_observer(open)
        .add_systems(Update, new_or_undo.in_set(LabSet::FreeInput))
        .add_systems(
            Update,
            (offer_undo, tell_of_lost_items).in_set(LabSet::Record),
        );
}

/// It outlives the screen, so that a drawing is still there after it has been played.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct LabMaze(pub Editor);

impl LabMaze {
    /// The maze on the screen, which is the code's while the generator is shown.
    pub(super) fn shown(&self, config: &LabConfig) -> MazeSource {
        if self.is_generated() || config.shows_growth {
            MazeSource::Code(self.code().clone())
        } else {
            MazeSource::Drawn(self.maze().clone())
        }
    }
}

fn open(
    request: On<StartLab>,
    (mut maze, mut config): (ResMut<LabMaze>, ResMut<LabConfig>),
    page: Res<State<Page>>,
    mut commands: Commands,
) {
    match &request.maze {
        Some(source) if let Some(reason) = source.unfit_for_lab() => {
            commands.write_message(Notice(reason));
            // A link has no page to stay on.
            if *page.get() != Page::Loading {
                return;
            }
        }
        Some(MazeSource::Code(code)) => maze.generate(code.options()),
        Some(MazeSource::Drawn(drawn)) => maze.open(drawn.clone()),
        Some(MazeSource::Level(level)) => maze.open(level.maze.clone()),
        None => {}
    }
    // This write also has the log recorded anew.
    config.shows_growth &= request.maze.is_none();
    if let Some(options) = request.options {
        config.0 = options;
    }
    commands.trigger(RoundBegan {
        screen: Screen::Lab,
        home: Page::Title,
        elapsed: Duration::ZERO,
        line: TraceEvent::Lab { step: 0 },
    });
}

fn new_or_undo(
    mut actions: MessageReader<Action>,
    (mut maze, mut config): (ResMut<LabMaze>, ResMut<LabConfig>),
    mut seeds: ResMut<Seeds>,
) {
    for action in actions.read() {
        match action {
            // A drawing that comes back must not be hidden by the generator.
            Action::Use(Control::Undo) if maze.undo() => config.shows_growth &= maze.is_generated(),
            Action::Use(Control::New) => {
                let (seed, options) = (seeds.next(), maze.options());
                maze.generate(CodeOptions { seed, ..options });
            }
            _ => {}
        }
    }
}

fn offer_undo(maze: Res<LabMaze>, mut was_drawn: Local<bool>, mut notices: MessageWriter<Notice>) {
    if std::mem::replace(&mut *was_drawn, maze.is_drawn()) && maze.covers_drawing() {
        notices.write(Notice(words::lab::drawing_kept().into()));
    }
}

fn tell_of_lost_items(
    maze: Res<LabMaze>,
    mut had_items: Local<bool>,
    mut notices: MessageWriter<Notice>,
) {
    if std::mem::replace(&mut *had_items, !maze.maze().items().is_empty()) && maze.is_first_stroke()
    {
        notices.write(Notice(words::lab::items_removed().into()));
    }
}
