//! Tells a maze code from a file name, and reads files within the size limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::Failure;
use super::output::{describe, printable};
use crate::rules::MazeCode;

const MAX_BYTES: u64 = 512 << 20;

/// What a `CODE|FILE|-` argument stands for.
pub(super) enum Source {
    Code(MazeCode),
    File { name: String, bytes: Vec<u8> },
}

/// A valid code is always a code. `./` before it names a file.
pub(super) fn open(argument: &Path) -> Result<Source, Failure> {
    let text = argument.to_string_lossy();
    let code_error = match text.parse() {
        Ok(code) => return Ok(Source::Code(code)),
        Err(error) => error,
    };
    let (name, bytes) = if text == "-" {
        ("standard input".to_owned(), read_stream(io::stdin(), 0))
    } else {
        (printable(argument), read_file(argument))
    };
    match bytes {
        Ok(bytes) => Ok(Source::File { name, bytes }),
        Err(error) if error.kind() == ErrorKind::NotFound && !text.contains(['/', '\\', '.']) => {
            let message = format!("That is neither a file nor a maze code. {code_error}");
            Err(Failure::Refused(message))
        }
        Err(error) => {
            let message = format!("Cannot read {name}: {}.", describe(&error));
            Err(Failure::Refused(message))
        }
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length)?;
    read_stream(file, length as usize)
}

fn read_stream(stream: impl Read, expected_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_length);
    stream.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_length(length: u64) -> io::Result<()> {
    if length > MAX_BYTES {
        return Err(io::Error::other("it is larger than the limit of 512 MiB"));
    }
    Ok(())
}
