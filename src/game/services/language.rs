//! Which language the game is in.

use bevy::prelude::*;

use super::saved::Saved;
use crate::formats::save::Settings;
use crate::language::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LanguageSources>()
        .add_systems(First, adopt_language);
}

/// What decides the language, besides the setting.
#[derive(Resource, Default)]
pub(crate) struct LanguageSources {
    pub system: Language,
    /// From `--lang` or `?lang=`. It holds until the player changes the setting.
    pub forced: Option<Language>,
    /// Until it comes, Chinese would be a row of boxes.
    pub lacks_chinese_typeface: bool,
}

impl LanguageSources {
    /// `None` leaves it to the system.
    pub(crate) fn chosen(&self, settings: &Settings) -> Option<Language> {
        self.forced.or(Language::of_tag(&settings.language))
    }

    pub(crate) fn wanted(&self, settings: &Settings) -> Language {
        self.chosen(settings).unwrap_or(self.system)
    }
}

/// Sets the language of this thread, on which every system runs.
pub(crate) fn adopt_language(world: &mut World) {
    let sources = world.resource::<LanguageSources>();
    match sources.wanted(world.resource::<Saved<Settings>>()) {
        Language::Chinese if sources.lacks_chinese_typeface => Language::English,
        wanted => wanted,
    }
    .make_current();
}
