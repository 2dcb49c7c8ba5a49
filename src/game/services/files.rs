//! Opening, saving and printing files. The platform does the long work while the frames go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::platform::time::Instant;
use bevy::prelude::*;

use crate::formats::typeface::Typeface;
use crate::formats::{Format, Reading};
use crate::jobs::{ExportContents, OpenFor, PagePixels};
use crate::rules::Mask;

#[derive(Message, Component, Clone, PartialEq)]
pub(crate) enum FileRequest {
    /// Answered by [`FileOpened`], unless the player cancels.
    Open,
    Save(ExportRequest),
    Print(ExportRequest),
}

/// A file to make.
#[derive(Clone, PartialEq)]
pub(crate) struct ExportRequest {
    /// Its name without the extension.
    pub stem: String,
    pub format: Format,
    pub contents: ExportContents,
}

impl ExportRequest {
    fn is_archive(&self) -> bool {
        matches!(self.contents, ExportContents::Worksheet(_)) && self.format != Format::Pdf
    }

    pub(crate) fn extension(&self) -> &'static str {
        match &self.contents {
            ExportContents::Handout(handout) => handout.kind.extension(),
            _ if self.is_archive() => "zip",
            _ => self.format.extension(),
        }
    }

    pub(crate) fn name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn media_type(&self) -> &'static str {
        match &self.contents {
            ExportContents::Handout(handout) => handout.kind.media_type(),
            _ if self.is_archive() => "application/zip",
            _ => self.format.media_type(),
        }
    }
}

/// Asks for an [`ExportContents::Preview`]. It is answered by [`PreviewDrawn`].
#[derive(Event)]
pub(crate) struct DrawPreview(pub ExportContents);

/// The page, or the sentence that says why the worksheet can't be printed.
#[derive(Event)]
pub(crate) struct PreviewDrawn(pub Result<PagePixels, String>);

/// A typeface that was chosen or dropped on the Print page.
#[derive(Event)]
pub(crate) struct TypefaceOpened {
    pub name: String,
    pub typeface: Typeface,
}

/// The share of a job that is done. The job's own thread or worker sets it.
#[derive(Clone, Default)]
pub(crate) struct JobProgress(Arc<AtomicU32>);

impl JobProgress {
    pub(crate) fn set(&self, share: f32) {
        self.0.store(share.to_bits(), Ordering::Relaxed);
    }

    /// `None` until the job has told of any.
    pub(crate) fn share(&self) -> Option<f32> {
        Some(f32::from_bits(self.0.load(Ordering::Relaxed))).filter(|&share| share > 0.0)
    }
}

/// The maze in a file that was chosen or dropped.
#[derive(Message)]
pub(crate) struct FileOpened {
    pub name: String,
    pub reading: Reading,
    pub purpose: OpenFor,
}

/// The shape in a picture that was chosen or dropped on the Custom maze page.
#[derive(Event)]
pub(crate) struct PictureOpened {
    pub name: String,
    pub mask: Mask,
}

/// On an entity for as long as a file is being read or made.
#[derive(Component)]
pub(crate) struct Busy {
    /// What to tell the player.
    pub text: String,
    pub since: Instant,
    pub progress: JobProgress,
}

impl Busy {
    pub(crate) fn new(text: String) -> Self {
        Self {
            text,
            since: Instant::now(),
            progress: JobProgress::default(),
        }
    }
}
