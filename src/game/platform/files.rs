//! File jobs. Each is an entity with a task, so it goes on whatever page the player moves to.
//!
//! The host does the long work: on another thread natively, and in a Web Worker in a browser.

use std::path::PathBuf;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task};
use bevy::window::ExitSystems;

use super::host::files as host;
use crate::formats::Format;
use crate::formats::save::Save;
use crate::game::prelude::*;
use crate::game::services::{
    Busy, DrawPreview, ExportRequest, FileOpened, FileRequest, ImportSave, JobProgress,
    PreviewDrawn, TypefaceOpened,
};
use crate::game::words::files as says;
use crate::jobs::{OpenFor, PagePixels};
use crate::language::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(take_drops)
        .add_systems(Update, start_requests.in_set(FrameSet::Present))
        .add_systems(Last, delay_exit.after(ExitSystems));
}

/// The part that needs no dialog.
pub(crate) fn take_drops(app: &mut App) {
    app.add_observer(start_preview)
        .add_systems(Update, (start_reading, finish).in_set(FrameSet::Simulate));
}

#[derive(Component)]
struct FileJob(Task<JobResult>);

enum JobResult {
    Chosen(PathBuf),
    Opened(FileOpened),
    Typeface(TypefaceOpened),
    Save(ImportSave),
    Preview(PreviewDrawn),
    Notice(String),
    Cancelled,
}

fn job(work: impl ConditionalSendFuture<Output = JobResult> + 'static) -> FileJob {
    // A task may go on on any thread, and each has a language of its own.
    let (language, mut work) = (Language::current(), Box::pin(work));
    let work =
        std::future::poll_fn(move |context| language.speaking(|| work.as_mut().poll(context)));
    FileJob(AsyncComputeTaskPool::get().spawn(work))
}

fn start_requests(
    mut requests: MessageReader<FileRequest>,
    running: Query<&FileRequest>,
    mut commands: Commands,
) {
    // A double click is one request.
    let is_new = |request: &&FileRequest| running.iter().all(|other| other != *request);
    for request in requests.read().filter(is_new) {
        let mut entity = commands.spawn(request.clone());
        match request {
            FileRequest::Open => entity.insert(job(choose())),
            FileRequest::Save(file) | FileRequest::Print(file) => {
                let prints = matches!(request, FileRequest::Print(_));
                let busy = Busy::new(says::exporting(&file.name()));
                entity.insert((
                    job(export(file.clone(), prints, busy.progress.clone())),
                    busy,
                ))
            }
        };
    }
}

async fn choose() -> JobResult {
    match host::choose().await {
        Ok(path) => path.map_or(JobResult::Cancelled, JobResult::Chosen),
        Err(sentence) => JobResult::Notice(sentence),
    }
}

fn start_preview(asked: On<DrawPreview>, mut commands: Commands) {
    let contents = asked.0.clone();
    commands.spawn(job(async move {
        let bytes = host::make(&contents, Format::Pdf, JobProgress::default()).await;
        let page = bytes
            .and_then(|bytes| PagePixels::from_bytes(&bytes).ok_or_else(|| says::garbled().into()));
        JobResult::Preview(PreviewDrawn(page))
    }));
}

async fn export(file: ExportRequest, prints: bool, progress: JobProgress) -> JobResult {
    let notice = match host::make(&file.contents, file.format, progress).await {
        Ok(bytes) if prints => Some(host::print(&file, &bytes)),
        Ok(bytes) => host::save(&file, &bytes).await,
        Err(refusal) => Some(refusal),
    };
    notice.map_or(JobResult::Cancelled, JobResult::Notice)
}

fn start_reading(
    mut drops: MessageReader<FileDragAndDrop>,
    (screen, page): (Res<State<Screen>>, Res<State<Page>>),
    mut commands: Commands,
) {
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped.clone() {
            let is_picture = image::ImageFormat::from_path(&path_buf).is_ok();
            let purpose = match (screen.get(), page.get()) {
                (Screen::Lab, _) => OpenFor::Lab,
                (_, Page::Custom) if is_picture => OpenFor::Outline,
                _ => OpenFor::Play,
            };
            let name = path_buf.file_name().unwrap_or_default();
            let name = name.to_string_lossy().into_owned();
            let busy = Busy::new(says::opening(&name));
            commands.spawn(match page.get() {
                Page::Print => (job(read_typeface(path_buf, name)), busy),
                Page::SavedData => (job(read_save(path_buf, name)), busy),
                _ => (job(read(path_buf, name, purpose)), busy),
            });
        }
    }
}

async fn read(path: PathBuf, name: String, purpose: OpenFor) -> JobResult {
    match host::read(&path, purpose).await {
        Ok(reading) => JobResult::Opened(FileOpened {
            name,
            reading,
            purpose,
        }),
        Err(cause) => JobResult::Notice(says::cannot_open(&name, &cause)),
    }
}

async fn read_typeface(path: PathBuf, name: String) -> JobResult {
    match host::read_typeface(&path).await {
        Ok(typeface) => JobResult::Typeface(TypefaceOpened { name, typeface }),
        Err(cause) => JobResult::Notice(says::cannot_open(&name, &cause)),
    }
}

async fn read_save(path: PathBuf, name: String) -> JobResult {
    let bytes = host::read_save(&path).await;
    match bytes.and_then(|bytes| Ok(Save::from_file(&bytes)?)) {
        Ok(save) => JobResult::Save(ImportSave(Box::new(save))),
        Err(cause) => JobResult::Notice(says::cannot_open(&name, &cause)),
    }
}

fn finish(mut jobs: Query<(Entity, &mut FileJob)>, mut commands: Commands) {
    for (entity, mut job) in &mut jobs {
        match check_ready(&mut job.0) {
            None => continue,
            Some(JobResult::Chosen(path_buf)) => {
                let window = Entity::PLACEHOLDER;
                commands.write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            }
            Some(JobResult::Opened(file)) => _ = commands.write_message(file),
            Some(JobResult::Typeface(opened)) => commands.trigger(opened),
            Some(JobResult::Save(request)) => commands.trigger(request),
            Some(JobResult::Preview(drawn)) => commands.trigger(drawn),
            Some(JobResult::Notice(text)) => _ = commands.write_message(Notice(text)),
            Some(JobResult::Cancelled) => {}
        }
        commands.entity(entity).despawn();
    }
}

/// Quitting waits for the exports that have been asked for.
fn delay_exit(
    exports: Query<(), (With<FileRequest>, With<Busy>)>,
    mut exits: ResMut<Messages<AppExit>>,
    mut delayed: Local<Option<AppExit>>,
) {
    if exports.is_empty() {
        exits.write_batch(delayed.take());
    } else if let Some(exit) = exits.drain().next() {
        *delayed = Some(exit);
    }
}
