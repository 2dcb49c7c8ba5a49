//! Files in a browser: a picker and drops in, downloads out, and a Web Worker for the long work.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::formats::save::MAX_SAVE_BYTES;
use crate::formats::typeface::Typeface;
use crate::formats::{Format, MAX_FILE_BYTES, Reading};
use crate::game::services::{ExportRequest, JobProgress};
use crate::game::words::files as says;
use crate::jobs::{ExportContents, OpenFor, wire};

/// The page keeps the file, and a path here is its name.
pub(super) fn report_drops(mut drops: MessageWriter<FileDragAndDrop>) {
    drops.write_batch(page::take_file_name().map(|name| {
        let (window, path_buf) = (Entity::PLACEHOLDER, name.into());
        FileDragAndDrop::DroppedFile { window, path_buf }
    }));
}

/// A file that is picked arrives as one that is dropped does.
#[expect(clippy::unused_async, reason = "the desktop's waits for a dialog")]
pub(crate) async fn choose() -> Result<Option<PathBuf>, String> {
    page::pick_file();
    Ok(None)
}

pub(crate) async fn read(path: &Path, purpose: OpenFor) -> Result<Reading, String> {
    let job = wire::READ.into_iter().find(|job| job.0 == purpose);
    let (_, job) = job.expect("each purpose has a job");
    let name = path.to_string_lossy();
    let answer = page::work_on_file(job, &name, MAX_FILE_BYTES as f64).await;
    wire::decode_reading(&bytes_of(answer)?).ok_or_else(|| says::garbled().into())
}

pub(crate) async fn read_typeface(path: &Path) -> Result<Typeface, String> {
    let name = path.to_string_lossy();
    let answer = page::work_on_file(wire::READ_TYPEFACE, &name, MAX_FILE_BYTES as f64).await;
    Ok(Typeface(bytes_of(answer)?.into()))
}

pub(crate) async fn read_save(path: &Path) -> Result<Vec<u8>, String> {
    let answer = page::read_file(&path.to_string_lossy(), MAX_SAVE_BYTES as f64).await;
    // A file that is too large for a save gets the answer of any other that is none.
    Ok(answer.map(page::bytes_of).unwrap_or_default())
}

pub(crate) async fn make(
    contents: &ExportContents,
    format: Format,
    progress: JobProgress,
) -> Result<Vec<u8>, String> {
    if let ExportContents::Text(text) = contents {
        return Ok(text.clone().into());
    }
    let (job, input) = wire::encode_export(contents, format).unwrap_or_default();
    let is_export = !matches!(contents, ExportContents::Preview(..));
    let on_progress = Closure::new(move |share| progress.set(share));
    bytes_of(page::work_on_bytes(job, input, is_export, &on_progress).await)
}

fn bytes_of(answer: Result<JsValue, JsValue>) -> Result<Vec<u8>, String> {
    let cause = |thrown: JsValue| match thrown.as_string() {
        None => says::too_large().into(),
        Some(sentence) if sentence.is_empty() => says::garbled().into(),
        Some(sentence) => sentence,
    };
    answer.map(page::bytes_of).map_err(cause)
}

#[expect(clippy::unused_async, reason = "the desktop's waits for a dialog")]
pub(crate) async fn save(file: &ExportRequest, bytes: &[u8]) -> Option<String> {
    Some(print(file, bytes))
}

/// The browser's viewer prints a download.
pub(crate) fn print(file: &ExportRequest, bytes: &[u8]) -> String {
    page::download(&file.name(), file.media_type(), bytes);
    says::saved(&file.name())
}
