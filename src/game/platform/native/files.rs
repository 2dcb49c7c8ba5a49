//! Opening, saving and printing files, away from the main thread.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use rfd::AsyncFileDialog;

use crate::disk;
use crate::formats::MAX_FILE_BYTES;
use crate::game::services::{Document, FileOpened, FileRequest, Notice};
use crate::game::state::Stage;
use crate::game::words::files as says;

/// A missing dialog looks like a cancelled one, but nobody cancels this quickly.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    take_drops(app);
    app.add_systems(Update, ask.in_set(Stage::Present));
}

/// The part that needs no dialog.
pub(crate) fn take_drops(app: &mut App) {
    app.init_resource::<Errands>()
        .add_systems(Update, collect.in_set(Stage::Present));
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Errands(Vec<Task<Outcome>>);

enum Outcome {
    Opened(FileOpened),
    Said(String),
    Cancelled,
}

fn ask(mut requests: MessageReader<FileRequest>, mut errands: ResMut<Errands>) {
    let pool = IoTaskPool::get();
    // One dialog at a time.
    if let Some(request) = requests.read().last().filter(|_| errands.is_empty()) {
        errands.push(match request.clone() {
            FileRequest::Open => pool.spawn(choose()),
            FileRequest::Save(document) => pool.spawn(save(document)),
            FileRequest::Print(document) => pool.spawn(async move { print(&document) }),
        });
    }
}

fn collect(
    mut drops: MessageReader<FileDragAndDrop>,
    mut errands: ResMut<Errands>,
    mut opened: MessageWriter<FileOpened>,
    mut notices: MessageWriter<Notice>,
) {
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped.clone() {
            errands.push(IoTaskPool::get().spawn(async move { read(&path_buf) }));
        }
    }
    errands.retain_mut(|errand| {
        match check_ready(errand) {
            Some(Outcome::Opened(file)) => _ = opened.write(file),
            Some(Outcome::Said(text)) => _ = notices.write(Notice(text)),
            Some(Outcome::Cancelled) => {}
            None => return true,
        }
        false
    });
}

async fn choose() -> Outcome {
    let asked = Instant::now();
    match AsyncFileDialog::new()
        .set_title(says::OPEN)
        .pick_file()
        .await
    {
        Some(file) => read(file.path()),
        None if asked.elapsed() < TOO_QUICK => Outcome::Said(says::NO_DIALOG.into()),
        None => Outcome::Cancelled,
    }
}

fn read(path: &Path) -> Outcome {
    let mut bytes = Vec::new();
    let limit = MAX_FILE_BYTES;
    let length = File::open(path).and_then(|file| match file.metadata()?.len() {
        length if length > limit => Ok(length),
        _ => file
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map(|length| length as u64),
    });
    Outcome::Opened(FileOpened {
        name: path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
        bytes: match length {
            Ok(length) if length > limit => Err(says::TOO_LARGE.into()),
            Ok(_) => Ok(bytes),
            Err(error) => Err(disk::describe(&error) + "."),
        },
    })
}

/// A name in the Downloads folder that no file has.
fn among_downloads(name: &str) -> PathBuf {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let numbered = (2..u32::MAX).map(|number| folder.join(format!("{number}-{name}")));
    let mut names = std::iter::once(folder.join(name)).chain(numbered);
    names.find(|path| !path.exists()).unwrap_or_default()
}

fn write(path: &Path, document: &Document, then: impl FnOnce(&str) -> String) -> Outcome {
    let place = path.display().to_string();
    let written: io::Result<()> = disk::write(path, |out| out.write_all(&document.bytes));
    Outcome::Said(written.map_or_else(
        |error| says::cannot_save(&place, &disk::describe(&error)),
        |()| then(&place),
    ))
}

async fn save(document: Document) -> Outcome {
    let asked = Instant::now();
    let dialog = AsyncFileDialog::new()
        .set_title(says::EXPORT)
        .set_file_name(&document.name);
    let dialog = dialog.add_filter(
        says::format(Some(document.format)),
        &[document.format.extension()],
    );
    match dialog.save_file().await {
        Some(file) => write(file.path(), &document, says::saved),
        None if asked.elapsed() < TOO_QUICK => {
            write(&among_downloads(&document.name), &document, says::saved)
        }
        None => Outcome::Cancelled,
    }
}

/// The system's viewer knows the printers.
fn print(document: &Document) -> Outcome {
    let viewer = if cfg!(windows) {
        "explorer"
    } else if cfg!(target_os = "macos") {
        "open"
    } else {
        "xdg-open"
    };
    let path = among_downloads(&document.name);
    write(&path, document, |place| {
        let opened = Command::new(viewer)
            .arg(&path)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn();
        says::to_print(
            place,
            opened
                .map(|mut viewer| std::thread::spawn(move || viewer.wait()))
                .is_ok(),
        )
    })
}
