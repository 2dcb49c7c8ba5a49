//! The game's typefaces, and those that it falls back on for Chinese.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::FontCx;
use parley::fontique::{Blob, FontInfoOverride, Script};

use crate::formats::typeface::{BOLD_TYPEFACE, REGULAR_TYPEFACE};

pub(crate) const BOLD: Handle<Font> = uuid_handle!("6f1c0a52-3b7e-4d0b-9a55-1d2c8e47b901");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in [
        (AssetId::default(), REGULAR_TYPEFACE),
        (BOLD.id(), BOLD_TYPEFACE),
    ] {
        // Only an index can be stale, and these are UUIDs.
        let _ = fonts.insert(id, Font::from_bytes(bytes.to_vec()));
    }
    // A page fetches these when it needs them.
    #[cfg(not(target_family = "wasm"))]
    {
        use crate::formats::typeface::{CHINESE_TEXT_TYPEFACE, CHINESE_TYPEFACE};
        add_chinese(app.world_mut(), CHINESE_TEXT_TYPEFACE);
        add_chinese(app.world_mut(), CHINESE_TYPEFACE);
    }
}

/// Takes the regular face first, which has only the game's own words, and then the bold one.
pub(crate) fn add_chinese(world: &mut World, bytes: impl AsRef<[u8]> + Send + Sync + 'static) {
    let (fonts, bytes) = (
        &mut world.resource_mut::<FontCx>().collection,
        Blob::new(std::sync::Arc::new(bytes)),
    );
    // In the first family each face serves its own weight. In a second, it serves any.
    for name in ["Chinese".into(), format!("Chinese {}", bytes.id())] {
        let is_new = fonts.family_id(&name).is_none();
        let named = FontInfoOverride {
            family_name: Some(&name),
            ..default()
        };
        let families = fonts.register_fonts(bytes.clone(), Some(named)).into_iter();
        fonts.append_fallbacks(
            Script::from_bytes(*b"Hani"),
            families.map(|it| it.0).filter(|_| is_new),
        );
    }
    for mut font in world.query::<&mut TextFont>().iter_mut(world) {
        font.set_changed();
    }
}
