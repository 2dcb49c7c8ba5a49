//! What the rest of the game asks of the platform, without naming it.

mod clipboard;
mod files;
mod host;
mod language;
mod notice;
mod saved;
mod seeds;
mod slices;
mod sound;
mod speech;
mod vibration;

use bevy::prelude::*;

pub(super) use clipboard::{ClipboardRequest, Pasted};
pub(super) use files::{
    Busy, DrawPreview, ExportRequest, FileOpened, FileRequest, JobProgress, PictureOpened,
    PreviewDrawn, TypefaceOpened,
};
pub(super) use host::{CanFillScreen, Host, SiteAddress, Today};
pub(super) use language::{LanguageSources, adopt_language};
pub(super) use notice::Notice;
pub(super) use saved::{ChangeSettings, ImportSave, SaveImported, Saved, SavedParts, insert_save};
pub(super) use seeds::Seeds;
pub(super) use slices::Slices;
pub(super) use sound::{PlayHomeTone, PlaySound};
pub(super) use speech::Speak;
pub(super) use vibration::Vibrate;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_message::<Notice>()
        .add_message::<Speak>()
        .add_message::<PlayHomeTone>()
        .add_message::<Vibrate>()
        .add_message::<ClipboardRequest>()
        .add_message::<Pasted>()
        .add_message::<FileRequest>()
        .add_message::<FileOpened>()
        .add_plugins((saved::plugin, language::plugin, slices::plugin))
        .insert_resource(CanFillScreen(true))
        .init_resource::<Today>()
        .init_resource::<SiteAddress>()
        .init_resource::<Host>();
}
