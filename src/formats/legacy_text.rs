//! UTF-32, UTF-16 with no byte order mark, and DOS code pages.
//!
//! `encoding_rs` has none of these. They are here only because the first release opened them,
//! so add nothing.

use std::borrow::Cow;

const SAMPLE_BYTES: usize = 4096;

/// `None` unless the bytes are in one of these encodings.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // DOS ended a file with Ctrl+Z.
    let dos = bytes.strip_suffix(b"\x1A");
    match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => Some(utf32(rest, u32::from_le_bytes)),
        [0, 0, 0xFE, 0xFF, rest @ ..] => Some(utf32(rest, u32::from_be_bytes)),
        _ if encoding_rs::Encoding::for_bom(bytes).is_some() && dos.is_none() => None,
        _ => unmarked_utf16(bytes)
            .or_else(|| code_page(dos.unwrap_or(bytes)))
            .or_else(|| Some(encoding_rs::UTF_8.decode(dos?).0)),
    }
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let characters = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&it| char::from_u32(unit(it)));
    characters
        .map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// It is known by the zero halves of its ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let [first, second] = [0, 1].map(|half| pairs.clone().filter(|it| it[half] == 0).count());
    let encoding = if first > second {
        encoding_rs::UTF_16BE
    } else {
        encoding_rs::UTF_16LE
    };
    let is_one_sided = first.max(second) > 8 * first.min(second) + pairs.len() / 8;
    is_one_sided.then(|| encoding.decode(bytes).0)
}

/// Latin-1, but for the bytes that draw blocks and single lines in DOS. UTF-8 with a few stray
/// bytes is not taken for it.
fn code_page(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).err()?;
    let stray: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let character = |&byte: &u8| match byte {
        0xB0 => '░',
        0xB1 => '▒',
        0xB2 => '▓',
        0xB3 => '│',
        0xB4 | 0xBF..=0xC3 | 0xC5 | 0xD9 | 0xDA => '┼',
        0xC4 => '─',
        0xDB => '█',
        0xFE => '■',
        _ => char::from(byte),
    };
    let past_ascii = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    (stray * 5 > past_ascii).then(|| bytes.iter().map(character).collect())
}
