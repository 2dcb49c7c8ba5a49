//! What the page offers the game, as `window.clewHost`. Its other half is in `assets/web`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = clewHost)]
extern "C" {
    /// The part of the page's address from its `?`.
    pub(super) fn query() -> String;
    /// What `follow` was last told of the run, if this page is a reload of that one.
    #[wasm_bindgen(js_name = originBeforeReload)]
    pub(super) fn origin_before_reload() -> Option<String>;
    /// Where the game is, and how many Backs that is from the title.
    pub(super) fn follow(mode: Option<&str>, query: &str, origin: Option<String>, depth: i32);
    /// Whether the browser's Back has been pressed, once for each press.
    #[wasm_bindgen(js_name = takeBack)]
    pub(super) fn take_back() -> bool;
    /// The address to share, with this query: the page's, or that of the site that frames it.
    pub(super) fn link(query: &str) -> String;
    /// Passes a JSON object to the site that frames the page, if one does.
    #[wasm_bindgen(js_name = tellHost)]
    pub(super) fn tell_host(json: &str);
    pub(super) fn log(line: &str);
    /// The local date, as `2026-12-25`.
    pub(super) fn today() -> String;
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

    /// Keeps these keys, parted by spaces, or else all of them, from the browser.
    #[wasm_bindgen(js_name = claimKeys)]
    pub(super) fn claim_keys(names: &str, all: bool);
    /// A line for each key: its code, a space and what it types. Only Chromium tells.
    #[wasm_bindgen(js_name = keyboardLayout)]
    pub(super) async fn keyboard_layout() -> JsValue;

    pub(super) fn vibrate(pad: bool);

    /// The tags that the browser prefers, parted by spaces.
    #[wasm_bindgen(js_name = browserLanguages)]
    pub(super) fn browser_languages() -> String;
    /// The page fetches what `wanted` needs, speaks `shown`, and keeps `?lang=` while it is forced.
    #[wasm_bindgen(js_name = followLanguage)]
    pub(super) fn follow_language(wanted: &str, shown: &str, is_forced: bool);
    /// Each Chinese typeface, once and in order. It is empty if one could not be fetched.
    #[wasm_bindgen(js_name = takeTypeface)]
    pub(super) fn take_typeface() -> Option<Vec<u8>>;

    /// The controls and texts in front, as JSON.
    pub(super) fn mirror(nodes: &str);
    pub(super) fn announce(text: &str, interrupts: bool);
    /// What a screen reader asked of a control: its id, a space, and `press`, `more` or `less`.
    #[wasm_bindgen(js_name = takeRequest)]
    pub(super) fn take_request() -> Option<String>;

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
    #[wasm_bindgen(js_name = canFillScreen)]
    pub(super) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(super) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(on: bool);

    #[wasm_bindgen(js_name = pickFile)]
    pub(super) fn pick_file();
    /// The name of a file that was picked or dropped, only once.
    #[wasm_bindgen(js_name = takeFileName)]
    pub(super) fn take_file_name() -> Option<String>;
    /// A worker does `job` on that file. It throws a sentence, or null if the file is too large.
    #[wasm_bindgen(catch, js_name = workOnFile)]
    pub(super) async fn work_on_file(job: &str, name: &str, limit: f64)
    -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readFile)]
    pub(super) async fn read_file(name: &str, limit: f64) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = workOnBytes)]
    pub(super) async fn work_on_bytes(
        job: &str,
        input: Vec<u8>,
        is_export: bool,
        on_progress: &Closure<dyn FnMut(f32)>,
    ) -> Result<JsValue, JsValue>;
    /// Copies in what a worker gave.
    #[wasm_bindgen(js_name = bytesOf)]
    pub(super) fn bytes_of(output: JsValue) -> Vec<u8>;
    pub(super) fn download(name: &str, media_type: &str, bytes: &[u8]);

    /// Asks the browser not to clear what is stored.
    #[wasm_bindgen(js_name = keepStorage)]
    pub(super) fn keep_storage();
    /// These three throw a string that says what is wrong with localStorage.
    #[wasm_bindgen(catch)]
    pub(super) fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn store(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn remove(key: &str) -> Result<(), JsValue>;
}
