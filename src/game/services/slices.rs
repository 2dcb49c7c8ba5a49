//! Long work, a few milliseconds a frame.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TimeInSlices>()
        .add_systems(First, |mut spent: ResMut<TimeInSlices>| {
            spent.0 = Duration::ZERO
        });
}

/// In this frame so far, by all the long work together.
#[derive(Resource, Default)]
struct TimeInSlices(Duration);

/// Runs long work in slices, so that the frames keep coming. The browser has no other thread.
#[derive(SystemParam)]
pub(crate) struct Slices<'w> {
    time: Res<'w, Time>,
    spent: ResMut<'w, TimeInSlices>,
    more: MessageWriter<'w, RequestRedraw>,
}

impl Slices<'_> {
    /// Cells of work that make a slice.
    pub(crate) const BUDGET: usize = 20_000;

    /// Repeats `slice` until it gives a result or this frame's share of time is spent, and
    /// at least once. The share grows with the frame, so that slow drawing does not starve the work.
    pub(crate) fn run<T>(&mut self, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
        let share =
            (self.time.delta() / 3).clamp(Duration::from_millis(6), Duration::from_millis(20));
        let began = Instant::now();
        self.more.write(RequestRedraw);
        loop {
            let result = slice();
            let spent = self.spent.0 + began.elapsed();
            if result.is_some() || spent >= share {
                self.spent.0 = spent;
                return result;
            }
        }
    }
}
