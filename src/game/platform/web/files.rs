//! Files in a browser: a picker and drops in, downloads out.

use bevy::prelude::*;

use super::page;
use crate::formats::MAX_FILE_BYTES;
use crate::game::services::{FileOpened, FileRequest, Notice};
use crate::game::state::Stage;
use crate::game::words::files as says;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, serve.in_set(Stage::Present));
}

fn serve(
    mut requests: MessageReader<FileRequest>,
    mut opened: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            FileRequest::Open => page::pick_file(),
            FileRequest::Save(document) | FileRequest::Print(document) => {
                page::download(
                    &document.name,
                    document.format.media_type(),
                    &document.bytes,
                );
                notices.write(Notice(says::saved(&document.name)));
            }
        }
    }
    if let Some(name) = page::file_name(MAX_FILE_BYTES as f64) {
        let bytes = page::take_file()
            .map_err(|thrown| thrown.as_string().unwrap_or(says::TOO_LARGE.into()));
        opened.write(FileOpened { name, bytes });
    }
}
