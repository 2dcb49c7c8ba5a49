//! A round's life, once for all modes: start, pause, restart, undo, end and the clock.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::input::{Action, Control, Gate};
use super::services::{Cue, Notice};
use super::state::{Page, Screen, Show, Stage};
use super::trace::{Line, Trace};
use super::words;
use crate::rules::MazeCode;
use crate::synth::Effect;

/// How many abandoned runs can be brought back.
const SHELF_DEPTH: usize = 4;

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
                    .in_set(Stage::Decide),
                announce.in_set(Stage::Decide),
                announce_restart.in_set(Show::Draw),
            ),
        );
}

/// A request to play a maze.
#[derive(Event, Clone)]
pub(super) struct StartMaze {
    pub code: MazeCode,
    pub title: &'static str,
    pub autopilot: bool,
}

/// A request to play Snake, on the board that the settings describe.
#[derive(Event)]
pub(super) struct StartSnake {
    pub autopilot: bool,
}

/// A request to stop waiting for a maze.
#[derive(Event)]
pub(super) struct CancelMaze;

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

/// A labelled number.
pub(super) type Figure = (&'static str, String);

/// What the HUD shows. The mode that is up writes it.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Scoreboard {
    pub title: &'static str,
    pub subtitle: String,
    pub figures: [Figure; 3],
    /// What the hint or the autopilot has to say.
    pub status: Option<String>,
    /// The maze's code, to share.
    pub code: Option<String>,
    pub lead: Lead,
    pub hint_on: bool,
    pub can_undo: bool,
}

/// Who moves the lamb.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Lead {
    /// Nobody yet.
    Waiting,
    #[default]
    Player,
    Autopilot,
}

/// How much faster than usual an autopilot runs, in doublings.
#[derive(Clone, Copy, Default)]
pub(super) struct Pace(pub i32);

impl Pace {
    pub(super) fn adjust(&mut self, control: Control) {
        match control {
            Control::Faster => self.0 = (self.0 + 1).min(12),
            Control::Slower => self.0 = (self.0 - 1).max(-3),
            _ => {}
        }
    }

    pub(super) fn factor(self) -> f64 {
        2_f64.powi(self.0)
    }
}

/// What the results page shows.
#[derive(Resource, Clone, Default)]
pub(super) struct Summary {
    pub won: bool,
    pub steps: u64,
    pub headline: &'static str,
    pub figures: [Figure; 3],
    pub remarks: Vec<String>,
}

/// How far the maze being waited for has grown, from 0 to 1.
#[derive(Resource, Default)]
pub(super) struct Progress(pub f32);

/// Runs that Restart or New put aside, newest last, with their clocks.
#[derive(Resource)]
pub(super) struct Shelf<R: Send + Sync + 'static>(VecDeque<(R, Duration)>);

impl<R: Send + Sync> Default for Shelf<R> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<R: Send + Sync> Shelf<R> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A mode's run, as far as the shelf cares.
pub(super) trait Shelved:
    Resource<Mutability = bevy::ecs::component::Mutable> + Clone
{
    /// Whether it is under way, so that losing it would hurt.
    fn is_worth_keeping(&self) -> bool;
}

/// The run in play and the shelf behind it.
#[derive(SystemParam)]
pub(super) struct Runs<'w, R: Shelved> {
    pub current: Option<Res<'w, R>>,
    shelf: ResMut<'w, Shelf<R>>,
    clock: Res<'w, Clock>,
    notices: MessageWriter<'w, Notice>,
}

impl<R: Shelved> Runs<'_, R> {
    fn worth_keeping(&self) -> Option<(R, Duration)> {
        let run = self
            .current
            .as_deref()
            .filter(|run| run.is_worth_keeping())?;
        Some((run.clone(), self.clock.0))
    }

    /// Keeps the run that is about to be replaced.
    pub(super) fn put_aside(&mut self) {
        if let Some(run) = self.worth_keeping() {
            if self.shelf.0.len() == SHELF_DEPTH {
                self.shelf.0.pop_front();
            }
            self.shelf.0.push_back(run);
            self.notices.write(Notice(words::RUN_KEPT.into()));
        }
    }

    /// Takes back the newest run. The one in play is kept too, as Undo can also be a slip.
    pub(super) fn take_back(&mut self) -> Option<(R, Duration)> {
        let run = self.shelf.0.pop_back()?;
        if let Some(current) = self.worth_keeping() {
            self.shelf.0.push_front(current);
        }
        self.notices.write(Notice(words::RUN_BACK.into()));
        Some(run)
    }
}

/// Drops a mode's runs, when the player leaves it.
pub(super) fn forget<R: Shelved>(mut commands: Commands, mut shelf: ResMut<Shelf<R>>) {
    shelf.0.clear();
    commands.remove_resource::<R>();
}

/// Whether Restart, New and Undo apply to the page that is up.
pub(super) fn can_restart(page: Res<State<Page>>) -> bool {
    matches!(page.get(), Page::Closed | Page::Paused | Page::Results)
}

/// Trace lines that wait until their screen takes input.
#[derive(Resource, Default)]
struct Unannounced {
    screen: bool,
    round: Option<Line>,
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
    unannounced.screen |= page.is_changed();
    if gate.shut || !std::mem::take(&mut unannounced.screen) {
        return;
    }
    let name = match (page.get(), screen.get()) {
        (Page::Closed, Screen::Snake) => "snake",
        (Page::Closed, _) => "maze",
        (Page::Title, _) => "title",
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
