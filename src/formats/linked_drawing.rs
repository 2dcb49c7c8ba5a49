//! A maze that has no code, as text for a link: its JSON, deflated and sealed.

use std::io::Read;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use super::read::from_json;
use super::sealed::{LONGEST, LinkError, seal, unseal};
use super::write::to_json;
use crate::rules::{Maze, lab};

/// More than the JSON of any maze in the Lab.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Clone)]
pub(crate) struct LinkedDrawing {
    pub maze: Arc<Maze>,
    pub text: String,
}

impl LinkedDrawing {
    /// `None` if it is too much for a link.
    pub(crate) fn new(maze: Arc<Maze>) -> Option<Self> {
        let (json, mut bytes) = (to_json(&maze)?, Vec::new());
        // Past this much it is too long whatever follows.
        let mut deflated =
            DeflateEncoder::new(json.as_bytes(), Compression::default()).take(LONGEST as u64);
        deflated.read_to_end(&mut bytes).ok()?;
        let text = seal(&bytes);
        (text.len() <= LONGEST).then_some(Self { maze, text })
    }

    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let (bytes, mut json) = (unseal(text)?, String::new());
        let inflated = DeflateDecoder::new(&bytes[..])
            .take(MOST_BYTES)
            .read_to_string(&mut json);
        let maze = inflated.ok().and_then(|_| from_json(&json, lab::MAX_SIDE));
        Ok(Self {
            maze: maze.ok_or(LinkError::Damaged)?.into(),
            text: text.into(),
        })
    }
}
