//! The `clew` program: the command line natively, and the game alone in a browser.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    clew::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    #[cfg(feature = "game")]
    clew::game::run_in_browser();
}
