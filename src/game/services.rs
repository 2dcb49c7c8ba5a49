//! What the rest of the game asks of the platform, without naming it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::formats::Format;
use crate::formats::save::Save;
use crate::rules::journey::Day;
use crate::rules::rng::Dice;
use crate::synth::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_message::<Notice>()
        .add_message::<ClipboardRequest>()
        .add_message::<Pasted>()
        .add_message::<FileRequest>()
        .add_message::<FileOpened>()
        .init_resource::<Saved>()
        .init_resource::<Today>()
        .init_resource::<Host>();
}

/// A sound to play now.
#[derive(Message, Clone, Copy)]
pub(super) struct Cue(pub Effect);

/// A sentence to show for a few seconds. It never blocks input.
#[derive(Message)]
pub(super) struct Notice(pub String);

#[derive(Message)]
pub(super) enum ClipboardRequest {
    Copy(String),
    /// Copies a link to the maze with this code where there are links, and the code elsewhere.
    Share(String),
    /// Copies the result of a daily maze.
    Boast(String),
    /// Answered by [`Pasted`], or by a notice.
    Paste,
}

#[derive(Message)]
pub(super) struct Pasted(pub String);

#[derive(Message, Clone)]
pub(super) enum FileRequest {
    /// Answered by [`FileOpened`], unless the player thinks again.
    Open,
    Save(Document),
    Print(Document),
}

#[derive(Clone)]
pub(super) struct Document {
    pub name: String,
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// A file that was chosen or dropped, or the sentence that says why it can't be read.
#[derive(Message)]
pub(super) struct FileOpened {
    pub name: String,
    pub bytes: Result<Vec<u8>, String>,
}

/// Settings and records. The platform stores every change.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Saved(pub Save);

/// The player's local date, if the platform knows it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Today(pub Option<Day>);

/// What the game runs in.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Host {
    /// A window, which can be closed.
    #[default]
    Window,
    /// A page, which has an address to share.
    Browser,
}

/// The source of fresh seeds.
#[derive(Resource)]
pub(super) struct Seeds(Dice);

impl Seeds {
    pub(super) fn new(entropy: u64) -> Self {
        Self(Dice::new(entropy))
    }

    /// Six digits at most, so that a code is easy to read out.
    pub(super) fn next(&mut self) -> u64 {
        self.0.below(1_000_000).into()
    }
}

/// Runs long work in slices, so that the frames keep coming. The browser has no other thread.
#[derive(SystemParam)]
pub(super) struct Slices<'w> {
    time: Res<'w, Time>,
    more: MessageWriter<'w, RequestRedraw>,
}

impl Slices<'_> {
    /// Cells of work that make a slice.
    pub(super) const BUDGET: usize = 20_000;

    /// Repeats `slice` until it gives a result or this frame's share of time is spent.
    /// The share grows with the frame, so that slow drawing does not starve the work.
    pub(super) fn run<T>(&mut self, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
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
