//! Long work, a few milliseconds a frame.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

/// Runs long work in slices, so that the frames keep coming. The browser has no other thread.
#[derive(SystemParam)]
pub(crate) struct Slices<'w> {
    time: Res<'w, Time>,
    more: MessageWriter<'w, RequestRedraw>,
}

impl Slices<'_> {
    /// Cells of work that make a slice.
    pub(crate) const BUDGET: usize = 20_000;

    /// Repeats `slice` until it gives a result or this frame's share of time is spent.
    /// The share grows with the frame, so that slow drawing does not starve the work.
    pub(crate) fn run<T>(&mut self, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
        let share =
            (self.time.delta() / 3).clamp(Duration::from_millis(6), Duration::from_millis(20));
        let began = Instant::now();
        self.more.write(RequestRedraw);
        loop {
            let result = slice();
            if result.is_some() || began.elapsed() >= share {
                return result;
            }
        }
    }
}
