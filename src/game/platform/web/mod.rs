//! The game in a browser's page.

mod address;
mod embedding;
pub(super) mod files;
mod language;
mod page;
mod screen_reader;
mod storage;

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

pub(crate) use address::wants_trace;

use crate::game::input::{Device, Listening, Perform};
use crate::game::prelude::*;
use crate::game::services::{CanFillScreen, ClipboardRequest, Host, Pasted, SiteAddress, Vibrate};
use crate::rules::journey::Day;

/// How often a still screen looks at the gamepads. A browser forgets a press in between.
pub(super) const IDLE_TICK: Duration = Duration::from_millis(20);

pub(super) fn plugin(app: &mut App) {
    if page::prefers_touch() {
        app.insert_resource(Device::Touch);
    }
    app.insert_resource(Host::Browser)
        .insert_resource(CanFillScreen(page::can_fill_screen()))
        .insert_resource(SiteAddress(Some(page::link(""))))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::crashed(&words::drawing_failed(&error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((
            storage::plugin,
            language::plugin,
            address::plugin,
            embedding::plugin,
            screen_reader::plugin,
        ))
        .add_systems(
            Update,
            (
                files::report_drops,
                report_ready,
                claim_keys,
                pause_when_hidden,
                serve_clipboard,
                fill_screen,
                vibrate,
            )
                .in_set(FrameSet::Present),
        );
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
    page::today().parse().ok()
}

/// Each key's code and what it types. Where this is empty, key presses teach the layout.
pub(super) async fn keyboard_layout() -> Vec<(String, char)> {
    let lines = page::keyboard_layout()
        .await
        .as_string()
        .unwrap_or_default();
    let keys = lines.lines().filter_map(|line| line.split_once(' '));
    keys.filter_map(|(code, typed)| Some((code.into(), typed.parse().ok()?)))
        .collect()
}

pub(crate) fn entropy() -> u64 {
    page::random().to_bits()
}

pub(crate) fn print_line(line: &str) {
    page::log(line);
}

fn report_ready(frames: Res<FrameCount>) {
    if frames.0 == 2 {
        page::ready();
    }
}

/// A key that the player has bound, or is binding, is the game's, whatever the browser does with it.
fn claim_keys(settings: Res<Saved<Settings>>, listening: Res<Listening>) {
    if settings.is_changed() || listening.is_changed() {
        let bound = Control::all().map(|control| control.key(&settings));
        let bound: Vec<_> = bound.collect();
        page::claim_keys(&bound.join(" "), *listening == Listening::Capture);
    }
}

/// The engine's rumble does not reach a browser's pads.
fn vibrate(mut asked: MessageReader<Vibrate>, device: Res<Device>, settings: Res<Saved<Settings>>) {
    if asked.read().count() > 0
        && settings.vibration
        && matches!(*device, Device::Pad(_) | Device::Touch)
    {
        page::vibrate(*device != Device::Touch);
    }
}

fn pause_when_hidden(mut commands: Commands) {
    if page::take_hidden() {
        commands.trigger(Perform(Action::Interrupt));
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
                *copied = words::code_copied();
                page::copy(code);
            }
            ClipboardRequest::Share(code) => {
                *copied = words::link_copied();
                page::copy(&page::link(&format!("maze={code}")));
            }
            ClipboardRequest::Link(query) => {
                *copied = words::link_copied();
                page::copy(&page::link(query));
            }
            ClipboardRequest::CopyResult(text) => {
                *copied = words::result_copied();
                page::copy(&format!("{text}\n{}", page::link("mode=daily")));
            }
            ClipboardRequest::Paste => page::paste(),
        }
    }
    if let Some(worked) = page::take_copied() {
        notices.write(Notice(
            if worked {
                *copied
            } else {
                words::cannot_copy()
            }
            .into(),
        ));
    }
    match page::take_pasted() {
        Some(text) if text.is_empty() => _ = notices.write(Notice(words::cannot_paste().into())),
        Some(text) => _ = pasted.write(Pasted(text)),
        None => {}
    }
}

/// The setting and the page follow each other, as the browser has its own way out of full screen.
fn fill_screen(
    settings: Res<Saved<Settings>>,
    mut known: Local<(bool, bool)>,
    mut commands: Commands,
) {
    let (wanted, actual) = (settings.full_screen, page::is_full_screen());
    if actual != known.1 {
        commands.trigger(ChangeSettings::new(move |settings| {
            settings.full_screen = actual
        }));
        *known = (actual, actual);
    } else if wanted != known.0 {
        page::set_full_screen(wanted);
        known.0 = wanted;
    }
}
