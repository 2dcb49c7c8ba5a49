//! The game in a browser's page.

mod files;
mod page;
mod storage;

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use crate::game::input::{Action, Device, perform};
use crate::game::launch::Launch;
use crate::game::services::{ClipboardRequest, Host, Notice, Pasted, Saved};
use crate::game::state::Stage;
use crate::game::words;
use crate::rules::MazeCode;
use crate::rules::journey::Day;

/// How often a still screen looks at the gamepads. A browser forgets a press in between.
pub(super) const IDLE_TICK: Duration = Duration::from_millis(20);

pub(super) fn plugin(app: &mut App) {
    if page::prefers_touch() {
        app.insert_resource(Device::Touch);
    }
    app.insert_resource(Host::Browser)
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::crashed(&words::drawing_failed(&error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((storage::plugin, files::plugin))
        .add_systems(
            Update,
            (
                lift_curtain,
                pause_when_hidden,
                serve_clipboard,
                fill_screen,
            )
                .in_set(Stage::Present),
        );
}

/// What the page's address asks for.
pub(crate) struct Address {
    pub launch: Launch,
    pub trace: bool,
    pub complaint: Option<String>,
}

impl Address {
    pub(crate) fn read() -> Self {
        let launch = match (page::parameter("maze"), page::parameter("mode").as_deref()) {
            (code, Some("lab")) => code
                .as_deref()
                .map(MazeCode::parse_playable)
                .transpose()
                .map(Launch::Lab)
                .map_err(|error| words::bad_link(&error)),
            (Some(code), _) => MazeCode::parse_playable(&code)
                .map(Launch::Maze)
                .map_err(|error| words::bad_link(&error)),
            (None, Some("snake")) => Ok(Launch::Snake),
            (None, Some(_)) => Err(words::BAD_MODE.into()),
            (None, None) => Ok(Launch::Title),
        };
        Self {
            complaint: launch.clone().err(),
            launch: launch.unwrap_or(Launch::Title),
            trace: page::parameter("trace").as_deref() == Some("1"),
        }
    }
}

pub(super) fn window() -> Window {
    Window {
        canvas: Some("#clew".into()),
        fit_canvas_to_parent: true,
        // Small at first: 1280x720 at a pixel ratio of 3.5 is more than a phone's GPU takes.
        // It already stands as the page does, since a link's board is shaped before any resize.
        resolution: (320, if page::is_upright() { 480 } else { 320 }).into(),
        // The page decides which keys are the game's, so that reload and the rest still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn start_logging(_: &mut App) {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
}

pub(super) fn may_play_sound() -> bool {
    page::sound_is_on()
}

pub(super) fn today() -> Option<Day> {
    let now = page::Date::now();
    Day::from_ymd(now.year(), now.month_from_zero() + 1, now.date())
}

pub(crate) fn entropy() -> u64 {
    page::random().to_bits()
}

pub(crate) fn print_line(line: &str) {
    page::log(line);
}

fn lift_curtain(frames: Res<FrameCount>, mut lifted: Local<bool>) {
    if frames.0 >= 2 && !std::mem::replace(&mut *lifted, true) {
        page::ready();
    }
}

fn pause_when_hidden(world: &mut World) {
    if page::take_hidden() {
        perform(world, Action::Interrupt);
    }
}

fn serve_clipboard(
    mut requests: MessageReader<ClipboardRequest>,
    mut copied: Local<&'static str>,
    mut pasted: MessageWriter<Pasted>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Copy(code) => {
                *copied = words::CODE_COPIED;
                page::copy(code);
            }
            ClipboardRequest::Share(code) => {
                *copied = words::LINK_COPIED;
                page::copy(&page::link(code));
            }
            ClipboardRequest::Boast(text) => {
                *copied = words::RESULT_COPIED;
                page::copy(text);
            }
            ClipboardRequest::Paste => page::paste(),
        }
    }
    if let Some(worked) = page::take_copied() {
        notices.write(Notice(
            if worked { *copied } else { words::CANNOT_COPY }.into(),
        ));
    }
    match page::take_pasted() {
        Some(text) if text.is_empty() => _ = notices.write(Notice(words::CANNOT_PASTE.into())),
        Some(text) => _ = pasted.write(Pasted(text)),
        None => {}
    }
}

/// The setting and the page follow each other, as the browser has its own way out of full screen.
fn fill_screen(mut saved: ResMut<Saved>, mut known: Local<(bool, bool)>) {
    let (wanted, actual) = (saved.settings.full_screen, page::is_full_screen());
    if actual != known.1 {
        saved.settings.full_screen = actual;
    } else if wanted != known.0 {
        page::set_full_screen(wanted);
    }
    *known = (saved.settings.full_screen, actual);
}
