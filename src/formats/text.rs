//! Text as editors save it: any common encoding, and any line ends.

use std::borrow::Cow;

use super::ReadError;

/// Decoding can triple the size, and the bytes are still held meanwhile.
const MOST_BYTES_TO_DECODE: usize = 128 << 20;
/// How much of a file is looked at to guess its kind.
const SAMPLE_BYTES: usize = 4096;
/// The most lines of titles and remarks that readers look past.
pub(super) const MOST_REMARKS: usize = 200;

/// A line without its end, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// The lines of a text, which end in LF or CRLF, or in CR if the first one does.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let has_feed = text.as_bytes()[..text.len().min(1 << 20)].contains(&b'\n');
    let end = if has_feed { '\n' } else { '\r' };
    (1..).zip(text.split(end)).map(|(number, text)| Line {
        number,
        text: text.trim_end_matches('\r'),
    })
}

/// The lines that have something on them.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.is_blank())
}

/// Reads UTF-8, UTF-16 and UTF-32, and takes anything else for a DOS or Windows code page.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = if let Some((width, big_endian)) = wide_encoding(bytes) {
        Cow::Owned(decode_wide(affordable(bytes)?, width, big_endian))
    } else {
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        // DOS ended a file with Ctrl+Z.
        let bytes = bytes.strip_suffix(b"\x1A").unwrap_or(bytes);
        match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => Cow::Owned(
                affordable(bytes)?
                    .iter()
                    .copied()
                    .map(from_code_page)
                    .collect(),
            ),
        }
    };
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = sample.iter().filter(is_control).count();
    if controls > 2 && controls * 20 > sample.len() {
        return Err(ReadError::new(
            "No maze was found: it is not text, a PNG picture or a micromouse file of 256 bytes.",
        ));
    }
    // Each of these would be a line to look at, and no maze has so many in a row.
    let is_blank = |chunk: &[u8]| chunk.iter().all(|byte| b"\r\n".contains(byte));
    if text.as_bytes().chunks_exact(1 << 20).any(is_blank) {
        return Err(ReadError::new("It has a million empty lines in a row."));
    }
    Ok(text)
}

fn affordable(bytes: &[u8]) -> Result<&[u8], ReadError> {
    if bytes.len() > MOST_BYTES_TO_DECODE {
        return Err(ReadError::new(
            "It is not UTF-8 text, and other encodings are read only up to 128 MiB.",
        ));
    }
    Ok(bytes)
}

/// The bytes in a unit, and whether the highest comes first.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xFE, 0xFF, ..] => Some((4, true)),
        [0xFF, 0xFE, ..] => Some((2, false)),
        [0xFE, 0xFF, ..] => Some((2, true)),
        _ => {
            // With no byte order mark, the zero halves of ASCII characters give UTF-16 away.
            let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
            let [first, second] = [0, 1].map(|half| pairs.clone().filter(|p| p[half] == 0).count());
            let is_lopsided = first.max(second) > 8 * first.min(second) + pairs.len() / 8;
            is_lopsided.then_some((2, first > second))
        }
    }
}

fn decode_wide(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let join = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
    let units = bytes.chunks_exact(width).map(|unit| {
        if big_endian {
            unit.iter().fold(0, join)
        } else {
            unit.iter().rfold(0, join)
        }
    });
    let units = units.skip_while(|&unit| unit == 0xFEFF);
    let or_replacement = |found: Option<char>| found.unwrap_or(char::REPLACEMENT_CHARACTER);
    if width == 4 {
        return units.map(char::from_u32).map(or_replacement).collect();
    }
    let decoded = char::decode_utf16(units.map(|unit| unit as u16));
    decoded.map(Result::ok).map(or_replacement).collect()
}

/// Latin-1, but for the bytes that draw blocks and single lines in DOS.
fn from_code_page(byte: u8) -> char {
    match byte {
        0xB0 => '░',
        0xB1 => '▒',
        0xB2 => '▓',
        0xB3 => '│',
        0xB4 | 0xBF..=0xC3 | 0xC5 | 0xD9 | 0xDA => '┼',
        0xC4 => '─',
        0xDB => '█',
        0xFE => '■',
        _ => char::from(byte),
    }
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
