//! A round's beginning, clock, pause and end.

use std::time::Duration;

use super::Summary;
use super::countdown::{Countdown, is_counting_down};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_in_play = in_state(Page::Closed)
        .and_then(not(in_state(Screen::Lab).or_else(in_state(Screen::Editor))));
    let systems = (tick.run_if(not(is_counting_down)), pause).run_if(is_in_play);
    app.init_resource::<Clock>()
        .init_resource::<Summary>()
        .add_observer(begin)
        .add_observer(end)
        .add_systems(Update, systems.in_set(FrameSet::Decide));
}

/// A mode has its run ready.
#[derive(Event)]
pub(crate) struct RoundBegan {
    pub screen: Screen,
    /// The menu page that leaving the round leads to.
    pub home: Page,
    pub elapsed: Duration,
    pub line: TraceEvent,
}

/// A mode's run is over.
#[derive(Event)]
pub(crate) struct RoundEnded(pub Summary);

/// How long this run has been played. It stands still while any page is open.
#[derive(Resource, Default)]
pub(crate) struct Clock(pub Duration);

fn begin(
    began: On<RoundBegan>,
    mut clock: ResMut<Clock>,
    mut countdown: ResMut<Countdown>,
    mut pages: ResMut<PageStack>,
) {
    clock.0 = began.elapsed;
    countdown.stop();
    pages.enter(began.screen, began.home);
}

fn end(
    ended: On<RoundEnded>,
    mut summary: ResMut<Summary>,
    mut pages: ResMut<PageStack>,
    mut sounds: MessageWriter<PlaySound>,
    clock: Res<Clock>,
    trace: Res<Trace>,
) {
    *summary = ended.0.clone();
    // A pause may have been asked for in this same frame.
    if pages.top().1 == Page::Paused {
        pages.pop();
    }
    pages.replace(Page::Results);
    let (sound, outcome) = if summary.won {
        (Effect::Win, "won")
    } else {
        (Effect::Lose, "lost")
    };
    sounds.write(PlaySound(sound));
    trace.write(&TraceEvent::Ended {
        outcome,
        steps: summary.steps,
        winner: summary.winner,
        seconds: clock.0.as_millis() as f64 / 1000.0,
    });
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    // A longer gap is a sleeping computer or a hidden tab, not play.
    clock.0 += time.delta().min(Duration::from_secs(1));
}

fn pause(mut actions: MessageReader<Action>, mut pages: ResMut<PageStack>) {
    for action in actions.read() {
        if let Action::Back | Action::Use(Control::Pause) | Action::Interrupt = action {
            pages.push(Page::Paused);
        }
    }
}
