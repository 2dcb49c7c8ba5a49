//! The game in a window of its own.

mod file_store;
mod files;
mod saver;
mod start;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Duration;

use bevy::clipboard::Clipboard;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResizeConstraints};

pub(crate) use files::take_drops;
pub(crate) use saver::keep_saves_in;
pub use start::StartError;
pub(crate) use start::run;

use crate::game::services::{ClipboardRequest, Notice, Pasted, Saved};
use crate::game::state::Stage;
use crate::game::ui::layout::SMALLEST;
use crate::game::words;
use crate::rules::journey::Day;

/// How often a still screen looks for a gamepad press. Presses queue up in between.
pub(super) const IDLE_TICK: Duration = Duration::from_millis(33);

pub(super) fn plugin(app: &mut App) {
    keep_saves_in(app, dirs::data_dir());
    files::plugin(app);
    app.add_systems(
        Update,
        (
            serve_clipboard,
            fill_screen.run_if(resource_changed::<Saved>),
        )
            .in_set(Stage::Present),
    );
}

pub(super) fn window() -> Window {
    Window {
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST,
            min_height: SMALLEST,
            ..default()
        },
        ..default()
    }
}

/// Bevy's log is for developers, who ask for it with `RUST_LOG`.
pub(super) fn start_logging(app: &mut App) {
    if std::env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
}

pub(super) fn may_play_sound() -> bool {
    true
}

pub(super) fn today() -> Option<Day> {
    let date = jiff::ZonedDateTime::now().date();
    Day::from_ymd(date.year().into(), date.month() as u32, date.day() as u32)
}

pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

pub(crate) fn print_line(line: &str) {
    let mut out = std::io::stdout().lock();
    // A reader that has gone away is no reason to stop the game.
    let _ = writeln!(out, "{line}").and_then(|()| out.flush());
}

fn serve_clipboard(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut pasted: MessageWriter<Pasted>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let outcome = match request {
            ClipboardRequest::Copy(code) | ClipboardRequest::Share(code) => clipboard
                .set_text(code)
                .map_or(words::CANNOT_COPY, |()| words::CODE_COPIED),
            ClipboardRequest::Boast(text) => clipboard
                .set_text(text)
                .map_or(words::CANNOT_COPY, |()| words::RESULT_COPIED),
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => {
                    pasted.write(Pasted(text));
                    continue;
                }
                _ => words::CANNOT_PASTE,
            },
        };
        notices.write(Notice(outcome.into()));
    }
}

fn fill_screen(saved: Res<Saved>, mut window: Single<&mut Window>) {
    if saved.settings.full_screen == (window.mode == WindowMode::Windowed) {
        window.mode = if saved.settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
