//! The timeline: play, pause, step, scrub and speed.

use super::cursor::LabCursor;
use super::log::LabLog;
use super::schedule::LabSet;
use crate::game::input::Stroke;
use crate::game::prelude::*;
use crate::game::round::{LabMode, LabStatus, StartLab, is_running};

/// Steps a second. Beyond the last comes "instant".
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 20, 60, 250, 1000, 10_000, 100_000];
/// How many jumps cross the whole timeline.
const JUMPS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let reset = |request: On<StartLab>, mut timeline: ResMut<Timeline>| {
        *timeline = Timeline {
            opens_at: request.step,
            ..default()
        }
    };
    let seek = (
        rewind.run_if(resource_changed::<LabLog>),
        report,
        trace_step.run_if(is_running),
    )
        .chain();
    app.init_resource::<Timeline>()
        .add_observer(reset)
        .add_systems(
            Update,
            (read_keys.in_set(LabSet::FreeInput), play)
                .chain()
                .in_set(LabSet::Input),
        )
        .add_systems(Update, seek.in_set(LabSet::Seek));
}

#[derive(Resource)]
pub(super) struct Timeline {
    pub step: usize,
    pub is_playing: bool,
    /// The step at which the next recording is first shown.
    pub opens_at: usize,
    /// Whether the cell that is taken next is pointed out, with its numbers hidden.
    pub hides_next: bool,
    speed: usize,
    /// The fraction of a step that is due.
    fraction: f64,
    reported: usize,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            step: 0,
            is_playing: false,
            opens_at: 0,
            hides_next: false,
            speed: 2,
            fraction: 0.0,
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

    /// From the beginning, briskly.
    pub(super) fn replay(&mut self) {
        (self.step, self.is_playing, self.speed, self.fraction) = (0, true, 3, 0.0);
    }

    pub(super) fn go_to(&mut self, step: usize, log: &LabLog) {
        (self.step, self.is_playing) = (step.min(log.last_step()), false);
    }
}

fn read_keys(
    mut actions: MessageReader<Action>,
    mut timeline: ResMut<Timeline>,
    log: Res<LabLog>,
    cursor: Res<LabCursor>,
) {
    let jump = (log.last_step() / JUMPS).max(1) as isize;
    for action in actions.read() {
        let mut go_by = |steps| {
            let step = timeline.step.saturating_add_signed(steps);
            timeline.go_to(step, &log)
        };
        match (action, cursor.mode) {
            (&Action::Move(direction, stroke, _), LabMode::Watching) if stroke != Stroke::Swipe => {
                match direction {
                    Direction::Right => go_by(stroke.stride() as isize),
                    Direction::Left => go_by(-stroke.stride() as isize),
                    Direction::Up => timeline.speed = SPEEDS.len().min(timeline.speed + 1),
                    Direction::Down => timeline.speed = timeline.speed.saturating_sub(1),
                }
            }
            (Action::Use(Control::Faster), LabMode::Watching) => go_by(jump),
            (Action::Use(Control::Slower), LabMode::Watching) => go_by(-jump),
            (Action::Use(Control::Faster), LabMode::Inspecting) => go_by(1),
            (Action::Use(Control::Slower), LabMode::Inspecting) => go_by(-1),
            (Action::Use(Control::Restart), _) => timeline.go_to(0, &log),
            (Action::Use(Control::Pause), _) => {
                if timeline.step == log.last_step() {
                    timeline.step = 0;
                }
                timeline.is_playing ^= true;
                timeline.fraction = 1.0;
            }
            _ => {}
        }
    }
}

fn play(mut timeline: ResMut<Timeline>, log: Res<LabLog>, time: Res<Time>) {
    if timeline.is_playing {
        let due = timeline.speed().map_or(f64::MAX, |speed| {
            timeline.fraction + f64::from(speed) * time.delta_secs_f64()
        });
        timeline.step = (timeline.step.saturating_add(due as usize)).min(log.last_step());
        timeline.fraction = due.fract();
        timeline.is_playing = timeline.step < log.last_step();
    }
}

/// A new recording starts from its beginning, but an edit shows its result at once.
fn rewind(mut timeline: ResMut<Timeline>, log: Res<LabLog>, cursor: Res<LabCursor>) {
    let step = match (&*log, cursor.mode) {
        (LabLog::Pending, _) => 0,
        (_, LabMode::Editing) => usize::MAX,
        _ => std::mem::take(&mut timeline.opens_at),
    };
    timeline.go_to(step, &log);
}

fn report(timeline: Res<Timeline>, cursor: Res<LabCursor>, mut status: ResMut<LabStatus>) {
    (status.mode, status.is_playing) = (cursor.mode, timeline.is_playing);
}

fn trace_step(mut timeline: ResMut<Timeline>, trace: Res<Trace>) {
    if timeline.reported != timeline.step {
        timeline.reported = timeline.step;
        trace.write(&TraceEvent::Lab {
            step: timeline.step,
        });
    }
}
