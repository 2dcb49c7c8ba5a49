//! The desktop's dialogs, disk and viewer. These run in tasks, off the main thread.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;

use crate::disk;
use crate::formats::save::MAX_SAVE_BYTES;
use crate::formats::typeface::Typeface;
use crate::formats::{Format, MAX_FILE_BYTES, Reading};
use crate::game::services::{ExportRequest, JobProgress};
use crate::game::words::files as says;
use crate::jobs::{self, ExportContents, OpenFor};

/// A missing dialog looks like a cancelled one, but nobody cancels this quickly.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// A launcher that has not failed by then has opened something.
const LAUNCH_TIME: Duration = Duration::from_secs(2);

pub(crate) async fn choose() -> Result<Option<PathBuf>, String> {
    let asked = Instant::now();
    let dialog = AsyncFileDialog::new().set_title(says::open());
    match dialog.pick_file().await {
        None if asked.elapsed() < TOO_QUICK => Err(says::no_dialog().into()),
        file => Ok(file.map(PathBuf::from)),
    }
}

#[expect(clippy::unused_async, reason = "the browser's waits for a worker")]
pub(crate) async fn read(path: &Path, purpose: OpenFor) -> Result<Reading, String> {
    purpose.read(&bytes_of(path)?)
}

#[expect(clippy::unused_async, reason = "the browser's waits for a worker")]
pub(crate) async fn read_typeface(path: &Path) -> Result<Typeface, String> {
    jobs::read_typeface(&bytes_of(path)?)
}

#[expect(clippy::unused_async, reason = "the browser's waits for the file")]
pub(crate) async fn read_save(path: &Path) -> Result<Vec<u8>, String> {
    match disk::read_capped(path, MAX_SAVE_BYTES) {
        // It gets the answer of any other file that is no save.
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Ok(Vec::new()),
        read => read.map_err(|error| disk::describe(&error) + "."),
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, String> {
    disk::read_capped(path, MAX_FILE_BYTES).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => says::too_large().into(),
        _ => disk::describe(&error) + ".",
    })
}

#[expect(clippy::unused_async, reason = "the browser's waits for a worker")]
pub(crate) async fn make(
    contents: &ExportContents,
    format: Format,
    progress: JobProgress,
) -> Result<Vec<u8>, String> {
    contents.to_bytes(format, &|share| progress.set(share))
}

/// Says what became of the file, unless the player cancels.
pub(crate) async fn save(file: &ExportRequest, bytes: &[u8]) -> Option<String> {
    let asked = Instant::now();
    let dialog = AsyncFileDialog::new()
        .set_title(says::export())
        .set_file_name(file.name())
        .add_filter(file.extension().to_uppercase(), &[file.extension()]);
    let path = match dialog.save_file().await {
        None if asked.elapsed() < TOO_QUICK => unused_download_path(&file.name()),
        chosen => chosen?.into(),
    };
    let failure = write(&path, bytes).err();
    Some(failure.unwrap_or_else(|| says::saved(&path.to_string_lossy())))
}

/// The system's viewer knows the printers.
pub(crate) fn print(file: &ExportRequest, bytes: &[u8]) -> String {
    let path = unused_download_path(&file.name());
    match write(&path, bytes).map(|()| open::commands(&path).into_iter().any(launches)) {
        Ok(true) => says::print_from_viewer().into(),
        Ok(false) => says::no_viewer(&path.to_string_lossy()),
        Err(failure) => failure,
    }
}

/// A launcher such as `xdg-open` tells of a failure only by its status, and may last as long as the viewer.
fn launches(mut launcher: Command) -> bool {
    let launcher = launcher
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let Ok(mut child) = launcher.spawn() else {
        return false;
    };
    let (report, status) = mpsc::channel();
    thread::spawn(move || report.send(child.wait().is_ok_and(|it| it.success())));
    status.recv_timeout(LAUNCH_TIME).unwrap_or(true)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    disk::write(path, |out| out.write_all(bytes))
        .map_err(|error| says::cannot_save(&path.to_string_lossy(), &disk::describe(&error)))
}

fn unused_download_path(name: &str) -> PathBuf {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let numbered = (2..u32::MAX).map(|number| folder.join(format!("{number}-{name}")));
    let mut names = std::iter::once(folder.join(name)).chain(numbered);
    names.find(|path| !path.exists()).unwrap_or_default()
}
