//! Says what a file that holds no maze seems to be.

use super::read_error::{ReadError, Suggestion, bail};
use super::text::{self, MAX_COMMENT_LINES};
use crate::language::tr;

/// Names common kinds of file by their first bytes.
pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => {
            bail!("It is a PDF document, which Clew cannot read, so save it as PNG.")
        }
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => {
            bail!("It is a TIFF picture, which Clew cannot read, so save it as PNG.")
        }
        [b'P', b'K', 3, 4, ..] => bail!(
            "It is a zip archive or a workbook, which Clew cannot read, so save it as CSV or text."
        ),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            bail!("It is an Office document, which Clew cannot read, so save it as CSV or text.")
        }
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', b'X', b'Z', ..] => {
            bail!("It is compressed, which Clew cannot read, so save it as an unpacked file.")
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            bail!("It is rich text, which Clew cannot read, so save it as plain text.")
        }
        _ => Ok(()),
    }
}

/// The refusal of a text that no reader took.
pub(super) fn describe(text: &str) -> ReadError {
    let sample = text::filled_lines(text).take(MAX_COMMENT_LINES);
    let lines: Vec<_> = sample.map(|line| line.text.trim()).collect();
    let is_common = |one_in: usize, test: fn(&str) -> bool| {
        lines.iter().filter(|line| test(line)).count() * one_in >= lines.len()
    };

    if is_common(2, is_numbers) {
        let error = ReadError::new(tr!(
            "No maze was found: it seems to be numbers that do not stand for walls and floor."
        ));
        return if lines.len() > 1 {
            error.with(Suggestion::Costs)
        } else {
            error
        };
    }
    ReadError::new(match text.trim_start() {
        start if start.starts_with('<') => tr!("No maze was found: it seems to be HTML or XML."),
        start if start.starts_with("#!") || is_common(4, is_code) => {
            tr!("No maze was found: it seems to be source code.")
        }
        _ if is_common(3, is_setting) => {
            tr!("No maze was found: it seems to be a file of settings.")
        }
        _ if is_common(2, has_word) => tr!("No maze was found: it seems to be words."),
        _ => tr!("No maze was found: it seems to be symbols that form no grid of walls and floor."),
    })
}

fn is_numbers(line: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ",;.-+ \t\"[]()".contains(c);
    line.contains(|c: char| c.is_ascii_digit()) && line.chars().all(is_part)
}

fn is_code(line: &str) -> bool {
    let starts = ["//", "/*", "def ", "import ", "#include"];
    line.ends_with([';', '{', '}', ')']) || starts.iter().any(|start| line.starts_with(start))
}

fn is_setting(line: &str) -> bool {
    let is_pair = line
        .split_once(['=', ':'])
        .is_some_and(|(name, _)| !name.trim().contains(' '));
    has_word(line) && (is_pair || line.starts_with(['#', '[', ';']))
}

fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().nth(2).is_some())
}
