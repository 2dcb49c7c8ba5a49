//! The typefaces that Clew ships, and one from a file.

use std::fmt;
use std::sync::Arc;

use subsetter::GlyphRemapper;

use super::read_error::{ReadError, bail};

// `scripts/fonts` makes these, and lists the characters that they have.
pub(crate) static REGULAR_TYPEFACE: &[u8] =
    include_bytes!("../../assets/fonts/NotoSans-Regular.ttf");
pub(crate) static BOLD_TYPEFACE: &[u8] = include_bytes!("../../assets/fonts/NotoSans-Bold.ttf");
pub(crate) static CHINESE_TYPEFACE: &[u8] =
    include_bytes!("../../assets/fonts/NotoSansSC-Bold.ttf");

const MAX_TYPEFACE_BYTES: u64 = 64 << 20;

/// Only the characters of the Chinese table.
pub(crate) static CHINESE_TEXT_TYPEFACE: &[u8] =
    include_bytes!("../../assets/fonts/NotoSansSC-Regular.ttf");

/// The bytes of a font file. Of a collection the first face is used.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Typeface(pub(crate) Arc<[u8]>);

impl Typeface {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_TYPEFACE_BYTES {
            bail!("A typeface is 64 MiB at most.");
        }
        let has_scale = |font: swash::FontRef| font.metrics(&[]).units_per_em > 0;
        if subsetter::subset(bytes, 0, &GlyphRemapper::new()).is_err()
            || harfrust::FontRef::from_index(bytes, 0).is_err()
            || !swash::FontRef::from_index(bytes, 0).is_some_and(has_scale)
        {
            bail!(
                "It is not a typeface that a PDF can hold, so choose a whole .ttf, .otf or .ttc file with outlines."
            );
        }
        Ok(Self(bytes.into()))
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Typeface({} bytes)", self.0.len())
    }
}
