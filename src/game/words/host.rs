//! What the window, the browser, the clipboard and storage have to say.

use crate::formats::save::Problem;

pub(crate) const CODE_COPIED: &str = "Code copied";
#[cfg(target_family = "wasm")]
pub(crate) const LINK_COPIED: &str = "Link copied";
pub(crate) const CANNOT_COPY: &str = "The clipboard can't be written to here.";
pub(crate) const CANNOT_PASTE: &str = "There is no text to paste, or the clipboard can't be read.";
pub(crate) const RESULT_COPIED: &str = "Result copied";
#[cfg(target_family = "wasm")]
pub(crate) const BAD_MODE: &str = "That link's mode is unknown: the modes are snake and lab.";

#[cfg(target_family = "wasm")]
pub(crate) fn bad_link(cause: &dyn std::fmt::Display) -> String {
    format!("That link names no maze: {cause}")
}

pub(crate) fn save_problem(problem: &Problem) -> String {
    match problem {
        Problem::SetAside(name) => {
            format!("The saved data couldn't be read. It is kept as {name}, and we start afresh.")
        }
        Problem::Newer => {
            "The saved data is from a newer Clew. It is left alone, and nothing is saved.".into()
        }
        Problem::Storage(cause) => format!("Settings and scores can't be saved: {cause}"),
    }
}

pub(crate) fn drawing_failed(cause: &str) -> String {
    format!("The graphics driver failed while drawing: {cause}")
}

#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;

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

    pub(crate) const NO_DATA_FOLDER: &str = "there is no data folder";
}
