//! The Saved data page: the save as a file, out and in.

use crate::formats::Format;
use crate::game::prelude::*;
use crate::game::services::{ExportRequest, FileRequest, Host, SaveImported, SavedParts};
use crate::game::ui::prelude::*;
use crate::game::words::about as says;
use crate::jobs::ExportContents;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::SavedData, build);
    app.add_observer(|_: On<SaveImported>, mut notices: MessageWriter<Notice>| {
        notices.write(Notice(says::imported().into()));
    });
}

fn export(_: On<Activate>, saved: SavedParts, mut requests: MessageWriter<FileRequest>) {
    requests.write(FileRequest::Save(ExportRequest {
        stem: says::SAVE_FILE.into(),
        format: Format::Json,
        contents: ExportContents::Text(saved.to_save().to_file()),
    }));
}

fn build(mut sheet: Sheet, host: Res<Host>) {
    let body = children![
        note(says::where_it_is(*host == Host::Browser), 15.0),
        button(ButtonStyle::INSET, says::export_save(), observe(export)),
        button(
            ButtonStyle::INSET,
            says::import_save(),
            writes(FileRequest::Open)
        ),
        note(says::what_import_does(), 15.0),
    ];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card(440.0, says::saved_data(), body, foot));
}
