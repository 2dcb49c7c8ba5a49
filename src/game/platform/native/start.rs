//! Running the window, with a plain sentence for a machine that cannot show one.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use crate::game::prelude::*;

/// Why the game could not run. It prints as a plain sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(in crate::game) String);

/// Bevy and winit report a missing device only by panicking. These are their words for it.
const KNOWN_PANICS: [(&str, &str); 8] = [
    ("Failed to build event loop", words::NO_DISPLAY),
    ("libxkbcommon", words::NO_KEYBOARD_LIBRARY),
    ("Unable to find a GPU", words::NO_GPU),
    ("No wgpu backend feature", words::NO_GPU),
    ("Failed to create wgpu surface", words::NO_GPU),
    ("CreateSurfaceError", words::NO_GPU),
    ("RequestDeviceError", words::NO_GPU),
    ("No supported formats for surface", words::NO_GPU),
];

static FAILURE: OnceLock<String> = OnceLock::new();

pub(crate) fn run(build: impl FnOnce() -> App) -> Result<(), StartError> {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match KNOWN_PANICS.iter().find(|(sign, _)| message.contains(sign)) {
            Some(&(_, sentence)) => _ = FAILURE.set(sentence.into()),
            None if FAILURE.get().is_none() => report_bug(panic),
            None => {}
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let on_render_error = RenderErrorHandler(|error, main, _| {
            _ = FAILURE.set(words::drawing_failed(&error.description));
            main.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        });
        build().insert_resource(on_render_error).run()
    }));
    match (FAILURE.get(), outcome) {
        (Some(sentence), _) => Err(StartError(sentence.clone())),
        (None, Ok(AppExit::Success)) => Ok(()),
        (None, Ok(AppExit::Error(_))) => Err(StartError(words::WINDOW_FAILED.into())),
        (None, Err(bug)) => panic::resume_unwind(bug),
    }
}
