//! The flags that give a maze the shape of a word or a picture.

use std::path::PathBuf;

use anyhow::Result;

use super::{input, output};
use crate::formats::silhouette;
use crate::rules::CodeOptions;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct MaskArgs {
    /// Give the maze the shape of this text, with its letters joined
    #[arg(
        long,
        value_name = "TEXT",
        conflicts_with = "mask",
        allow_hyphen_values = true
    )]
    word: Option<String>,
    /// Give it the shape of what is dark, or not transparent, in this picture
    #[arg(long, value_name = "PICTURE")]
    mask: Option<PathBuf>,
}

impl MaskArgs {
    pub(super) const fn is_given(&self) -> bool {
        self.word.is_some() || self.mask.is_some()
    }

    /// Fits the shape within the options' size or, if none was asked for, one that suits it.
    pub(super) fn apply(&self, mut options: CodeOptions, has_size: bool) -> Result<CodeOptions> {
        let (mask, size) = match (&self.word, &self.mask) {
            (Some(word), _) => (
                silhouette::of_word(word)?,
                silhouette::word_box(options.shape.lattice),
            ),
            (_, Some(path)) => (
                input::read_with(path, silhouette::of_picture)?,
                silhouette::PICTURE_BOX,
            ),
            _ => return Ok(options),
        };
        options.shape.set_mask(mask);
        if !has_size {
            options.size = size;
        }
        let (options, mut repairs) = options.with_mask_fitted()?;
        // That a word's letters are joined is no news.
        repairs.bridges *= usize::from(self.mask.is_some());
        for note in repairs.notes() {
            output::note(format_args!("clew: {note}"));
        }
        Ok(options)
    }
}
