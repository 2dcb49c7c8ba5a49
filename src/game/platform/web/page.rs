//! What the page offers the game, as `window.clewHost`. Its other half is in `assets/web`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = clewHost)]
extern "C" {
    /// A parameter of the page's address, decoded.
    pub(super) fn parameter(name: &str) -> Option<String>;
    /// The page's address for the maze with this code.
    pub(super) fn link(code: &str) -> String;
    pub(super) fn log(line: &str);
    pub(super) fn random() -> f64;
    /// The first frames are drawn, so the loading screen can go.
    pub(super) fn ready();
    pub(super) fn crashed(message: &str);
    #[wasm_bindgen(js_name = prefersTouch)]
    pub(super) fn prefers_touch() -> bool;
    /// Whether the tab has been hidden since this was last asked.
    #[wasm_bindgen(js_name = takeHidden)]
    pub(super) fn take_hidden() -> bool;
    /// Whether a gesture has let the audio context run.
    #[wasm_bindgen(js_name = soundIsOn)]
    pub(super) fn sound_is_on() -> bool;

    pub(super) fn copy(text: &str);
    /// Whether the last `copy` worked, once that is known, and only once.
    #[wasm_bindgen(js_name = takeCopied)]
    pub(super) fn take_copied() -> Option<bool>;
    pub(super) fn paste();
    /// The answer to the last `paste`, only once. It is empty if there is nothing to read.
    #[wasm_bindgen(js_name = takePasted)]
    pub(super) fn take_pasted() -> Option<String>;

    #[wasm_bindgen(js_name = isUpright)]
    pub(super) fn is_upright() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(super) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(on: bool);

    #[wasm_bindgen(js_name = pickFile)]
    pub(super) fn pick_file();
    /// The name of a file that was picked or dropped, once `take_file` has an answer for it.
    #[wasm_bindgen(js_name = fileName)]
    pub(super) fn file_name(most_bytes: f64) -> Option<String>;
    /// Throws a string that says why it can't be read, or null if it is too large.
    #[wasm_bindgen(catch, js_name = takeFile)]
    pub(super) fn take_file() -> Result<Vec<u8>, JsValue>;
    pub(super) fn download(name: &str, media_type: &str, bytes: &[u8]);

    /// These three throw a string that says what is wrong with localStorage.
    #[wasm_bindgen(catch)]
    pub(super) fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn store(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn remove(key: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// The browser's own, whose getters give local time.
    pub(super) type Date;
    #[wasm_bindgen(constructor)]
    pub(super) fn now() -> Date;
    #[wasm_bindgen(method, js_name = getFullYear)]
    pub(super) fn year(this: &Date) -> i32;
    #[wasm_bindgen(method, js_name = getMonth)]
    pub(super) fn month_from_zero(this: &Date) -> u32;
    #[wasm_bindgen(method, js_name = getDate)]
    pub(super) fn date(this: &Date) -> u32;
}
