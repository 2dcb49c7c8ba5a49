//! The game in a window of its own.

mod file_store;
pub(super) mod files;
mod saver;
mod start;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::io::Write;
use std::time::Duration;

use bevy::clipboard::Clipboard;
use bevy::log::LogPlugin;

pub(crate) use saver::keep_saves_in;
pub use start::StartError;
pub(crate) use start::run;
pub(super) use window::window;

use crate::game::prelude::*;
use crate::game::services::{ClipboardRequest, LanguageSources, Pasted, adopt_language};
use crate::language::Language;
use crate::rules::journey::Day;

/// How often a still screen looks for a gamepad press. Presses queue up in between.
pub(super) const IDLE_TICK: Duration = Duration::from_millis(33);

/// The address at which this release is published, if its build was given one.
const SITE: Option<&str> = match option_env!("CLEW_SITE") {
    Some(site) if !site.is_empty() => Some(site),
    _ => None,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<LanguageSources>().system = Language::of_system();
    adopt_language(app.world_mut());
    keep_saves_in(app, dirs::data_dir());
    app.add_plugins(window::plugin)
        .add_systems(Update, serve_clipboard.in_set(FrameSet::Present));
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
    Day::new(jiff::ZonedDateTime::now().date())
}

/// Each key's code and what it types. Where this is empty, key presses teach the layout.
#[expect(clippy::unused_async, reason = "the browser's answer comes later")]
pub(super) async fn keyboard_layout() -> Vec<(String, char)> {
    #[cfg(target_os = "linux")]
    if let Ok(keys) = x11::keyboard_layout() {
        return keys;
    }
    Vec::new()
}

pub(crate) fn entropy() -> u64 {
    // Without it every start has the same first maze, which is no reason not to play.
    getrandom::u64().unwrap_or_default()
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
        let notice = match request {
            ClipboardRequest::Copy(code) | ClipboardRequest::Share(code) => clipboard
                .set_text(code)
                .map_or(words::cannot_copy(), |()| words::code_copied()),
            // With no site, any Clew still reads this, and it can follow a site's address.
            ClipboardRequest::Link(query) => clipboard
                .set_text(format!("{}?{query}", SITE.unwrap_or("clew")))
                .map_or(words::cannot_copy(), |()| words::link_copied()),
            ClipboardRequest::CopyResult(text) => clipboard
                .set_text(SITE.map_or(text.clone(), |site| format!("{text}\n{site}?mode=daily")))
                .map_or(words::cannot_copy(), |()| words::result_copied()),
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => {
                    pasted.write(Pasted(text));
                    continue;
                }
                _ => words::cannot_paste(),
            },
        };
        notices.write(Notice(notice.into()));
    }
}
