//! What the window, the browser, the clipboard and storage have to say.

use crate::formats::save::Problem;
use crate::language::tr;

labels! {
    code_copied = "Code copied";
    link_copied = "Link copied";
    cannot_copy = "The clipboard can't be written to here.";
    cannot_paste = "There is no text to paste, or the clipboard can't be read.";
    result_copied = "Result copied";
    #[cfg(target_family = "wasm")]
    bad_mode = "That link's mode is unknown: the modes are daily, race, snake and lab.";
    #[cfg(not(target_family = "wasm"))]
    no_data_folder = "there is no data folder";
    #[cfg(target_family = "wasm")]
    no_typeface = "The Chinese typeface could not be fetched. Check the connection, and reload the page.";
}

pub(crate) fn save_problem(problem: &Problem) -> String {
    match problem {
        Problem::SetAside(name) => {
            tr!(
                "The saved data couldn't be read. It is kept as {name}, and we start afresh.",
                name
            )
        }
        Problem::Newer => {
            tr!("The saved data is from a newer Clew. It is left alone, and nothing is saved.")
                .into()
        }
        Problem::Storage(cause) => tr!("Settings and scores can't be saved: {cause}", cause),
    }
}

pub(crate) fn drawing_failed(cause: &str) -> String {
    tr!("The graphics driver failed while drawing: {cause}", cause)
}

#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;

/// Why no window opened. The command line prints these, so they are English.
#[cfg(not(target_family = "wasm"))]
mod desktop {
    pub(crate) const NO_DISPLAY: &str = "There is no display to open a window on. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running one, and its X11 or Wayland libraries must be installed.";
    pub(crate) const NO_KEYBOARD_LIBRARY: &str =
        "The window needs the library libxkbcommon-x11, which is not installed.";
    pub(crate) const NO_GPU: &str = "There is no usable GPU driver. Clew needs Vulkan, Metal or DirectX 12; on Linux, Mesa's Vulkan drivers work even without a GPU.";
    pub(crate) const WINDOW_FAILED: &str =
        "The window closed on an error. Set RUST_LOG=warn to see it.";
    pub(crate) fn too_large_to_play(size: crate::rules::Size) -> String {
        format!("The game takes mazes of up to 4,096 cells a side, and this one is {size}.")
    }
}
