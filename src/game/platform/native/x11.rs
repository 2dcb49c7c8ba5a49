//! The keyboard's layout from the X server, which winit does not pass on. Xwayland has it too.

use std::error::Error;

use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart, VMod};
use xkeysym::Keysym;

/// Each row's first X key code, and its keys' places.
const ROWS: [(u8, &str); 4] = [
    (10, "1 2 3 4 5 6 7 8 9 0 - +"),
    (24, "Q W E R T Y U I O P [ ]"),
    (38, "A S D F G H J K L Semicolon Quote Backquote"),
    (51, "Backslash Z X C V B N M Comma Period Slash"),
];

pub(super) fn keyboard_layout() -> Result<Vec<(String, char)>, Box<dyn Error>> {
    let (server, _) = x11rb::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let keyboard = ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(keyboard)?.reply()?.group);
    let (all, part, mods) = (MapPart::KEY_SYMS, MapPart::default(), VMod::default());
    #[rustfmt::skip]
    let map = server.xkb_get_map(keyboard, all, part, 0, 0, 0, 0, 0, 0, 0, 0, mods, 0, 0, 0, 0, 0, 0);
    let reply = map?.reply()?;
    let keys = reply.map.syms_rtrn.unwrap_or_default();
    let typed = |(place, code): (&str, u8)| {
        let key = keys.get(usize::from(code.checked_sub(reply.first_key_sym)?))?;
        // A key with fewer groups than the keyboard wraps round.
        let first = usize::from(group) * usize::from(key.width);
        let symbol = key.syms[first.checked_rem(key.syms.len())?];
        Some((place.to_owned(), Keysym::new(symbol).key_char()?))
    };
    let rows = ROWS.into_iter();
    let places = rows.flat_map(|(first, row)| row.split(' ').zip(first..));
    Ok(places.filter_map(typed).collect())
}
