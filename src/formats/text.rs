//! Text as editors save it: any common encoding, and any line ends.

use std::borrow::Cow;

use super::legacy_text;
use super::read_error::{ReadError, bail};

/// Decoding can triple the size, and the bytes are still held meanwhile.
const MAX_BYTES_TO_DECODE: usize = 128 << 20;
/// How much of a file is looked at to tell whether it is text.
const SAMPLE_BYTES: usize = 4096;
/// The most lines of titles and comments that readers skip.
pub(super) const MAX_COMMENT_LINES: usize = 200;

/// A line without its end, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl TextLine<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// The lines of a text, which end in LF or CRLF, or in CR if the first one does.
pub(super) fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let has_feed = text.as_bytes()[..text.len().min(1 << 20)].contains(&b'\n');
    let end = if has_feed { '\n' } else { '\r' };
    (1..).zip(text.split(end)).map(|(number, text)| TextLine {
        number,
        text: text.trim_end_matches('\r'),
    })
}

/// The lines that have something on them.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines(text).filter(|line| !line.is_blank())
}

/// The text, unless the bytes are plainly something else or too many.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES_TO_DECODE
        && (bytes[..SAMPLE_BYTES].contains(&0) || str::from_utf8(bytes).is_err())
    {
        bail!("It is not UTF-8 text, and other encodings are read only up to 128 MiB.");
    }
    let text = legacy_text::decode(bytes).unwrap_or_else(|| encoding_rs::UTF_8.decode(bytes).0);
    refuse_if_no_text(&text)?;
    Ok(text)
}

fn refuse_if_no_text(text: &str) -> Result<(), ReadError> {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = sample.iter().filter(is_control).count();
    if controls > 2 && controls * 20 > sample.len() {
        bail!("No maze was found: it is not text, a picture or a micromouse file of 256 bytes.");
    }
    // Each line costs time, and no maze has so many empty ones in a row.
    let is_blank = |chunk: &[u8]| chunk.iter().all(|byte| b"\r\n".contains(byte));
    if text.as_bytes().chunks_exact(1 << 20).any(is_blank) {
        bail!("It has a million empty lines in a row.");
    }
    Ok(())
}

/// The whole numbers on a line that holds nothing else, if there are at most `N`.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<([u64; N], usize)> {
    let is_separator = |c: char| c.is_whitespace() || ",;x×()\"".contains(c);
    let (mut found, mut count) = ([0; N], 0);
    if text.len() > 256 {
        return None;
    }
    for part in text.split(is_separator).filter(|part| !part.is_empty()) {
        *found.get_mut(count)? = part.parse().ok()?;
        count += 1;
    }
    (count > 0).then_some((found, count))
}

/// Spreadsheets and numerical programs write 3 as 3.0.
pub(super) fn whole(number: f64) -> Option<u64> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}
