//! The choice of a handout, and its limits.

use std::io::Write;
use std::sync::Arc;

use super::{animation, exercise, slide, steps};
use crate::formats::paper::Paper;
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::Maze;
use crate::rules::lab::{self, SearchLog, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandoutKind {
    Steps,
    Slide,
    Animation,
    Exercise,
}

impl HandoutKind {
    pub(crate) const ALL: [Self; 4] = [Self::Steps, Self::Slide, Self::Animation, Self::Exercise];

    pub(crate) const fn extension(self) -> &'static str {
        ["csv", "svg", "gif", "pdf"][self as usize]
    }

    #[cfg(target_family = "wasm")]
    pub(crate) const fn media_type(self) -> &'static str {
        ["text/csv", "image/svg+xml", "image/gif", "application/pdf"][self as usize]
    }

    /// Cells on a side. An exercise needs numbers that can be read on paper.
    const fn max_side(self) -> u32 {
        [lab::MAX_SIDE, 128, 64, 24][self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Handout {
    pub kind: HandoutKind,
    pub maze: Arc<Maze>,
    pub setup: Setup,
    pub step: usize,
    /// The search's name.
    pub title: String,
    pub paper: Paper,
}

impl Handout {
    pub(crate) fn write(
        &self,
        out: &mut dyn Write,
        on_progress: &dyn Fn(f32),
    ) -> Result<(), WriteError> {
        let (size, most) = (
            self.maze.grid().tessellation().across(),
            self.kind.max_side(),
        );
        if size.width.max(size.height) > most {
            refuse!(
                "This handout takes mazes of up to {most} cells a side, and this one is {size}.",
                most,
                size
            );
        }
        let log = SearchLog::record(&self.maze, self.setup)
            .map_err(|refusal| WriteError::Refused(refusal.to_string()))?;
        let (step, title) = (self.step.min(log.last_step()), &self.title);
        match self.kind {
            HandoutKind::Steps => steps::write_steps(&log, out),
            HandoutKind::Slide => Ok(slide::write(&log, step, title, out)?),
            HandoutKind::Animation => animation::write(&log, title, out, on_progress),
            HandoutKind::Exercise => exercise::write(&log, step, title, self.paper, out),
        }
    }
}
