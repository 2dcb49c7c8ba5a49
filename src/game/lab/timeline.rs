//! The timeline: play, pause, step, scrub and speed.

use bevy::prelude::*;

use super::Turn;
use super::cursor::Hand;
use super::tape::Tape;
use crate::game::input::{Action, Control, Gesture, Stroke};
use crate::game::round::{LabMode, Scoreboard, StartLab};
use crate::game::state::Page;
use crate::game::trace::{Line, Trace};
use crate::game::ui::BoardTap;
use crate::game::ui::layout::rect_of;
use crate::rules::Direction;

/// Steps a second. Beyond the last comes "instant".
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 20, 60, 250, 1000, 10_000, 100_000];
/// How many jumps cross the whole timeline.
const JUMPS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>()
        .add_observer(|_: On<StartLab>, mut timeline: ResMut<Timeline>| {
            *timeline = Timeline::default()
        })
        .add_systems(Update, (steer, scrub, play).chain().in_set(Turn::Steer))
        .add_systems(
            Update,
            (rewind.run_if(resource_changed::<Tape>), report)
                .chain()
                .in_set(Turn::Wind),
        );
}

#[derive(Resource)]
pub(super) struct Timeline {
    pub step: usize,
    pub is_playing: bool,
    speed: usize,
    /// The fraction of a step that time has paid for.
    owed: f64,
    reported: usize,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            step: 0,
            is_playing: false,
            speed: 2,
            owed: 0.0,
            reported: 0,
        }
    }
}

impl Timeline {
    /// Steps a second, or None for instant.
    pub(super) fn speed(&self) -> Option<u32> {
        SPEEDS.get(self.speed).copied()
    }

    pub(super) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % (SPEEDS.len() + 1);
    }

    fn go_to(&mut self, step: usize, tape: &Tape) {
        (self.step, self.is_playing) = (step.min(tape.last_step()), false);
    }

    fn go_by(&mut self, steps: isize, tape: &Tape) {
        self.go_to(self.step.saturating_add_signed(steps), tape);
    }
}

/// The bar that is scrubbed.
#[derive(Component)]
pub(super) struct Track;

fn steer(
    mut actions: MessageReader<Action>,
    mut timeline: ResMut<Timeline>,
    tape: Res<Tape>,
    hand: Res<Hand>,
) {
    let jump = (tape.last_step() / JUMPS).max(1) as isize;
    for action in actions.read() {
        match (action, hand.mode) {
            (Action::Move(_, Stroke::Swipe), _) => {}
            (&Action::Move(Direction::Right, stroke), LabMode::Watching) => {
                timeline.go_by(stroke.stride() as isize, &tape)
            }
            (&Action::Move(Direction::Left, stroke), LabMode::Watching) => {
                timeline.go_by(-stroke.stride() as isize, &tape)
            }
            (Action::Move(Direction::Up, _), LabMode::Watching) => {
                timeline.speed = SPEEDS.len().min(timeline.speed + 1)
            }
            (Action::Move(Direction::Down, _), LabMode::Watching) => {
                timeline.speed = timeline.speed.saturating_sub(1)
            }
            (Action::Use(Control::Faster), LabMode::Watching) => timeline.go_by(jump, &tape),
            (Action::Use(Control::Slower), LabMode::Watching) => timeline.go_by(-jump, &tape),
            (Action::Use(Control::Faster), LabMode::Inspecting) => timeline.go_by(1, &tape),
            (Action::Use(Control::Slower), LabMode::Inspecting) => timeline.go_by(-1, &tape),
            (Action::Use(Control::Restart), _) => timeline.go_to(0, &tape),
            (Action::Use(Control::Pause), _) => {
                if timeline.step == tape.last_step() {
                    timeline.step = 0;
                }
                timeline.is_playing ^= true;
                timeline.owed = 1.0;
            }
            _ => {}
        }
    }
}

fn scrub(
    mut taps: MessageReader<BoardTap>,
    mut gestures: MessageReader<Gesture>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    mut timeline: ResMut<Timeline>,
    tape: Res<Tape>,
) {
    let bar = rect_of(track.0, track.1);
    let strokes = gestures.read().filter_map(|gesture| match *gesture {
        Gesture::Stroke { from, at } => Some((from, at)),
        _ => None,
    });
    for (from, at) in taps.read().map(|tap| (tap.0, tap.0)).chain(strokes) {
        // The knob hangs over the ends.
        if bar.inflate(bar.height() / 4.0).contains(from) {
            let share = f64::from((at.x - bar.min.x) / bar.width());
            timeline.go_to((share * tape.last_step() as f64).round() as usize, &tape);
        }
    }
}

fn play(mut timeline: ResMut<Timeline>, tape: Res<Tape>, time: Res<Time>) {
    if timeline.is_playing {
        let due = timeline.speed().map_or(f64::MAX, |speed| {
            timeline.owed + f64::from(speed) * time.delta_secs_f64()
        });
        timeline.step = timeline
            .step
            .saturating_add(due as usize)
            .min(tape.last_step());
        timeline.owed = due.fract();
        timeline.is_playing = timeline.step < tape.last_step();
    }
}

/// A new recording starts from its beginning, but an edit shows its result at once.
fn rewind(mut timeline: ResMut<Timeline>, tape: Res<Tape>, hand: Res<Hand>) {
    timeline.go_to(
        if hand.mode == LabMode::Editing {
            usize::MAX
        } else {
            0
        },
        &tape,
    );
}

fn report(
    mut timeline: ResMut<Timeline>,
    hand: Res<Hand>,
    mut scoreboard: ResMut<Scoreboard>,
    trace: Res<Trace>,
) {
    if timeline.reported != timeline.step {
        timeline.reported = timeline.step;
        trace.write(&Line::Lab {
            step: timeline.step,
        });
    }
    *scoreboard = Scoreboard {
        lab: hand.mode,
        is_playing: timeline.is_playing,
        home: Page::Title,
        ..default()
    };
}
