//! The game: a list of plugins, and the ways to start it.

mod board;
mod input;
mod lab;
mod launch;
mod maze;
mod platform;
mod prelude;
mod round;
mod screens;
mod services;
mod snake;
mod state;
mod trace;
mod ui;
#[expect(
    clippy::single_match_else,
    reason = "each arm is a sentence, which `tr!` makes look long"
)]
mod words;

use bevy::prelude::*;

pub use launch::Launch;

#[cfg(not(target_family = "wasm"))]
pub use platform::StartError;

use crate::language::Language;
use services::{LanguageSources, Seeds};
use trace::Trace;

/// The game, ready to be started.
pub struct Game {
    launch: Launch,
    trace: Trace,
    language: Option<Language>,
}

impl Game {
    /// A game that opens at `launch`.
    #[must_use]
    pub fn new(launch: Launch) -> Self {
        Self {
            launch,
            trace: Trace::default(),
            language: None,
        }
    }

    /// Whether to print the trace, one JSON object a line, to standard output.
    #[must_use]
    pub fn with_trace(self, on: bool) -> Self {
        let trace = if on {
            Trace::to(platform::print_line)
        } else {
            Trace::default()
        };
        Self { trace, ..self }
    }

    /// Overrules the system's language and the setting.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn with_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    /// Opens a window and plays until it is closed. A process can do this once.
    ///
    /// # Errors
    /// When the maze is too large, or there is no display or no usable GPU driver.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self) -> Result<(), StartError> {
        if let Some(sentence) = self.launch.refusal() {
            return Err(StartError(sentence));
        }
        // What the caller says afterwards is in its own language.
        Language::current().speaking(|| platform::run(|| self.windowed()))
    }

    /// The app that [`Self::run`] runs. For the project's own benchmarks: no part of the API.
    #[doc(hidden)]
    pub fn windowed(self) -> App {
        let mut app = App::new();
        app.add_plugins(platform::engine);
        self.assemble(&mut app, platform::entropy());
        app.add_plugins((platform::devices, platform::on_one_thread));
        app
    }

    /// The same plugins with no device. For the project's own tests: no part of the API.
    #[doc(hidden)]
    #[cfg(not(target_family = "wasm"))]
    pub fn headless(
        self,
        seed: u64,
        today: &str,
        data: Option<std::path::PathBuf>,
        trace: impl Fn(&str) + Send + Sync + 'static,
    ) -> App {
        let mut app = App::new();
        app.add_plugins(platform::headless_engine);
        Self {
            trace: Trace::to(trace),
            ..self
        }
        .assemble(&mut app, seed);
        app.insert_resource(services::Today(today.parse().ok()));
        platform::take_drops(&mut app);
        if let Some(data) = data {
            platform::keep_saves_in(&mut app, Some(data));
        }
        app.add_plugins(platform::on_one_thread);
        app
    }

    fn assemble(self, app: &mut App, entropy: u64) {
        app.insert_resource(self.trace)
            .insert_resource(Seeds::new(entropy));
        app.add_plugins((
            state::plugin,
            services::plugin,
            input::plugin,
            round::plugin,
            ui::plugin,
            board::plugin,
            maze::plugin,
            snake::plugin,
            lab::plugin,
            screens::plugin,
        ));
        app.world_mut().resource_mut::<LanguageSources>().forced = self.language;
        services::adopt_language(app.world_mut());
        self.launch.open_in(app);
    }
}

/// Starts the game in the page that loaded it, where the page's address says.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn run_in_browser() {
    let game = Game::new(Launch::Title).with_trace(platform::wants_trace());
    game.windowed().run();
}
