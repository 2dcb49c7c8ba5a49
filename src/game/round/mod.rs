//! A round's life, once for all modes: start, pause, restart, undo, end and the clock.

mod requests;
mod scoreboard;
mod shelf;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use requests::{
    CancelMaze, OfferExport, Origin, Plan, StartLab, StartMaze, StartSnake, StudyThisMaze,
};
pub(super) use scoreboard::{Figure, LabMode, Lead, Pace, Progress, Scoreboard, Summary};
pub(super) use shelf::{Runs, Shelf, Shelved, add_shelf};

use super::input::{Action, Control, Gate};
use super::services::Cue;
use super::state::{Page, Screen, Show, Stage};
use super::trace::{Line, Trace};
use crate::synth::Effect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Scoreboard>()
        .init_resource::<Summary>()
        .init_resource::<Progress>()
        .init_resource::<Unannounced>()
        .add_observer(begin)
        .add_observer(end)
        .add_systems(
            Update,
            (
                (tick, pause)
                    .run_if(in_state(Page::Closed))
                    .run_if(not(in_state(Screen::Lab)))
                    .in_set(Stage::Decide),
                announce.in_set(Stage::Decide),
                announce_restart.in_set(Show::Draw),
            ),
        );
}

/// A mode has its run ready.
#[derive(Event)]
pub(super) struct RoundBegan {
    pub screen: Screen,
    pub elapsed: Duration,
    pub line: Line,
}

/// A mode's run is over.
#[derive(Event)]
pub(super) struct RoundEnded(pub Summary);

/// How long this run has been played. It stands still while any page is open.
#[derive(Resource, Default)]
pub(super) struct Clock(pub Duration);

/// Trace lines that wait until their screen takes input.
#[derive(Resource, Default)]
pub(super) struct Unannounced {
    screen: bool,
    round: Option<Line>,
}

/// Whether the lamb may move. Not even an autopilot does before the trace has told of its round.
pub(super) fn is_running(page: Res<State<Page>>, unannounced: Res<Unannounced>) -> bool {
    *page.get() == Page::Closed && unannounced.round.is_none()
}

fn begin(
    began: On<RoundBegan>,
    mut clock: ResMut<Clock>,
    mut unannounced: ResMut<Unannounced>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (page, mut next_page): (Res<State<Page>>, ResMut<NextState<Page>>),
) {
    clock.0 = began.elapsed;
    unannounced.round = Some(began.line.clone());
    if *screen.get() != began.screen {
        next_screen.set(began.screen);
        unannounced.screen = true;
    }
    if *page.get() != Page::Closed {
        next_page.set(Page::Closed);
        unannounced.screen = true;
    }
}

fn end(
    ended: On<RoundEnded>,
    mut summary: ResMut<Summary>,
    mut page: ResMut<NextState<Page>>,
    mut cues: MessageWriter<Cue>,
    clock: Res<Clock>,
    trace: Res<Trace>,
) {
    *summary = ended.0.clone();
    page.set(Page::Results);
    cues.write(Cue(if summary.won {
        Effect::Win
    } else {
        Effect::Lose
    }));
    trace.write(&Line::Ended {
        outcome: if summary.won { "won" } else { "lost" },
        steps: summary.steps,
        seconds: clock.0.as_millis() as f64 / 1000.0,
    });
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    // A longer gap is a sleeping computer or a hidden tab, not play.
    clock.0 += time.delta().min(Duration::from_secs(1));
}

fn pause(mut actions: MessageReader<Action>, mut page: ResMut<NextState<Page>>) {
    for action in actions.read() {
        if matches!(
            action,
            Action::Back | Action::Use(Control::Pause) | Action::Interrupt
        ) {
            page.set(Page::Paused);
        }
    }
}

fn announce(
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    gate: Res<Gate>,
    mut unannounced: ResMut<Unannounced>,
    trace: Res<Trace>,
) {
    unannounced.screen |= page.is_changed() || screen.is_changed();
    if gate.shut || !std::mem::take(&mut unannounced.screen) {
        return;
    }
    let name = match (page.get(), screen.get()) {
        (Page::Closed, Screen::Snake) => "snake",
        (Page::Closed, Screen::Lab) => "lab",
        (Page::Export, _) => "export",
        (Page::LabOptions, _) => "lab_options",
        (Page::Closed, _) => "maze",
        (Page::Title, _) => "title",
        (Page::Journey, _) => "journey",
        (Page::Replay, _) => "replay",
        (Page::Custom, _) => "custom",
        (Page::Entry, _) => "entry",
        (Page::SnakeWelcome, _) => "snake_welcome",
        (Page::Settings, _) => "settings",
        (Page::Controls, _) => "controls",
        (Page::Loading, _) => "loading",
        (Page::Paused, _) => "paused",
        (Page::Results, _) => "results",
    };
    trace.write(&Line::Screen { name });
    if let Some(line) = unannounced.round.take() {
        trace.write(&line);
    }
}

/// A round that starts on the screen that is already up has nothing to wait for.
fn announce_restart(mut unannounced: ResMut<Unannounced>, trace: Res<Trace>) {
    if !unannounced.screen
        && let Some(line) = unannounced.round.take()
    {
        trace.write(&line);
    }
}
