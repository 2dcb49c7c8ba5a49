//! The `clew` program: the command line natively, and in a browser the game or its file worker.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    clew::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    #[cfg(feature = "game")]
    clew::game::run_in_browser();
    #[cfg(all(feature = "worker", not(feature = "game")))]
    clew::run_worker();
}
