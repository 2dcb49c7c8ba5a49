//! The browser's language, the page's, and the Chinese typefaces, which are fetched when needed.

use super::page;
use crate::formats::link;
use crate::game::prelude::*;
use crate::game::services::{LanguageSources, adopt_language};
use crate::game::ui::typefaces::add_chinese;
use crate::language::Language;

/// The settings must be loaded first.
pub(super) fn plugin(app: &mut App) {
    let system = page::browser_languages()
        .split(' ')
        .find_map(Language::of_tag);
    app.insert_resource(LanguageSources {
        system: system.unwrap_or_default(),
        forced: link::parameter(&page::query(), "lang").and_then(|tag| Language::of_tag(&tag)),
        lacks_chinese_typeface: true,
    })
    .add_systems(Last, follow);
    // A page that opens in Chinese has the first typeface already.
    follow(app.world_mut());
    adopt_language(app.world_mut());
}

fn follow(world: &mut World) {
    let sources = world.resource::<LanguageSources>();
    let wanted = sources.wanted(world.resource::<Saved<Settings>>());
    page::follow_language(
        wanted.tag(),
        Language::current().tag(),
        sources.forced.is_some(),
    );
    match page::take_typeface() {
        Some(bytes) if bytes.is_empty() => {
            _ = world.write_message(Notice(words::no_typeface().into()))
        }
        Some(bytes) => {
            add_chinese(world, bytes);
            world
                .resource_mut::<LanguageSources>()
                .lacks_chinese_typeface = false;
        }
        None => {}
    }
}
