//! The Lab's Options page, and what its buttons do.

use std::sync::Arc;

use super::choice::{Choice, StepChoice};
use super::config::LabConfig;
use super::cursor::LabCursor;
use super::maze::LabMaze;
use super::practice::StartPractice;
use crate::game::input::Perform;
use crate::game::prelude::*;
use crate::game::round::{LabMode, MazeSource, OfferExport, Origin, StartMaze};
use crate::game::services::FileRequest;
use crate::game::ui::prelude::*;
use crate::game::words::{self, lab as says};
use crate::rules::lab::{Example, Sketch};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::LabOptions, build);
    app.add_observer(carry_out);
}

#[derive(Event, Clone, Copy)]
enum LabRequest {
    Example(Example),
    EmptyField,
    /// Closes the page, and then does what the control's key would.
    Use(Control),
    Export,
    Play,
}

fn carry_out(
    request: On<LabRequest>,
    (mut config, mut maze): (ResMut<LabConfig>, ResMut<LabMaze>),
    (mut cursor, mut pages): (ResMut<LabCursor>, ResMut<PageStack>),
    mut commands: Commands,
) {
    match (*request, maze.shown(&config)) {
        (LabRequest::Example(example), _) => {
            maze.open(Arc::new(example.maze()));
            (config.setups, config.compares) = (example.setups().into(), true);
            (config.shows_growth, cursor.mode) = (false, LabMode::Watching);
            commands.write_message(Notice(says::example(example).1.into()));
            pages.pop();
        }
        (LabRequest::EmptyField, _) => {
            let field = Sketch::empty(maze.options().size).maze();
            cursor.enter(LabMode::Editing, field.start());
            config.shows_growth = false;
            maze.open(Arc::new(field));
            pages.pop();
        }
        (LabRequest::Use(control), _) => {
            pages.pop();
            commands.trigger(Perform(Action::Use(control)));
        }
        (LabRequest::Export, MazeSource::Code(code)) => commands.trigger(OfferExport {
            maze: Arc::new(code.generate()),
            code: Some(code),
        }),
        (LabRequest::Export, MazeSource::Drawn(maze)) => {
            commands.trigger(OfferExport { maze, code: None })
        }
        (LabRequest::Export | LabRequest::Play, MazeSource::Level(_)) => {}
        (LabRequest::Play, MazeSource::Code(code)) => {
            commands.trigger(StartMaze::of(code, Origin::Custom))
        }
        (LabRequest::Play, MazeSource::Drawn(maze)) => commands.trigger(StartMaze::drawn(maze)),
    }
}

fn rows(choices: &'static [Choice]) -> impl Bundle {
    let row = |&choice: &Choice| {
        let is_of_second = matches!(choice, Choice::Estimate(1) | Choice::Weight(1));
        let is_shown = Shown::when(move |world| {
            let config = world.resource::<LabConfig>();
            !is_of_second || (config.compares && config.setups[1].method.uses_estimate())
        });
        let value = live(move |world| choice.value(world));
        let step = observe(move |adjust: On<Adjust>, mut commands: Commands| {
            commands.trigger(StepChoice(choice, adjust.by))
        });
        (stepper(choice.name(), value, step), is_shown)
    };
    (grid(1, 7.0), each(choices.iter().map(row)))
}

fn build(mut sheet: Sheet) {
    use Choice::{
        Columns, Compare, Estimate, Generator, Lattice, Loops, Method, Moves, Outline, Rows, Weight,
    };
    let small = ButtonStyle::INSET.with_type_size(14.0);
    let asks =
        move |label: &'static str, request: LabRequest| button(small, label, triggers(request));
    let example = move |example| asks(says::example(example).0, LabRequest::Example(example));
    let examples = SpawnIter(Example::ALL.into_iter().map(example));
    let buttons = children![
        asks(words::new_maze(), LabRequest::Use(Control::New)),
        asks(says::empty_field(), LabRequest::EmptyField),
        asks(
            words::control(Control::Undo),
            LabRequest::Use(Control::Undo)
        ),
        button(small, words::files::open(), writes(FileRequest::Open)),
        asks(words::files::export(), LabRequest::Export),
    ];
    let learn = children![
        button(small, says::course(), opens(Page::Course)),
        button(small, says::predict(), triggers(StartPractice(None))),
        button(small, says::all_searches(), opens(Page::AllSearches)),
        button(small, says::hand_out(), opens(Page::Handouts)),
    ];
    let body = children![
        (grid(2, 7.0), learn),
        rows(&[Choice::Subject, Method(0), Estimate(0), Weight(0)]),
        rows(&[Moves, Compare, Estimate(1), Weight(1)]),
        note(says::examples(), 15.0),
        (grid(2, 7.0), Children::spawn(examples)),
        note(says::the_maze(), 15.0),
        rows(&[Generator, Columns, Rows, Loops, Lattice, Outline]),
        (grid(2, 7.0), buttons),
        rows(&[Choice::World]),
    ];
    let foot = children![
        button(
            ButtonStyle::INSET,
            says::play_it(),
            triggers(LabRequest::Play)
        ),
        button(ButtonStyle::PRIMARY, words::done(), goes_back())
    ];
    sheet.spawn(card(460.0, says::options(), body, foot));
}
