//! Where results and messages go. No write panics, and a failed one damages no file.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::Path;

use super::Failure;
use crate::disk::{self, buffered, describe};
use crate::formats::WriteError;

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub(super) fn note(message: fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Streams to standard output. A reader that stops early, as `head` does, is not a failure.
pub(super) fn to_stdout(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Result<(), Failure> {
    conclude(buffered(io::stdout().lock(), write), "standard output")
}

pub(super) fn to_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Failure> {
    conclude(disk::write(path, write), &printable(path))
}

fn file_named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

/// Refuses an output that is bound to fail, before any long work is done for it.
pub(super) fn check(path: Option<&Path>, is_binary: bool) -> Result<(), Failure> {
    match file_named(path) {
        Some(path) => conclude(disk::check(path), &printable(path)),
        None if is_binary && io::stdout().is_terminal() => Err(Failure::Refused(
            "That would fill the terminal with binary data. Name a file with -o, or use a pipe."
                .to_owned(),
        )),
        None => Ok(()),
    }
}

/// Writes a format to a file, or to standard output for `-` or no path.
pub(super) fn to_path(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), WriteError>,
) -> Result<(), Failure> {
    // A refusal travels as an error of the output, so that the draft of a file is thrown away.
    let mut refusal = None;
    let write = |out: &mut dyn Write| match write(out) {
        Ok(()) => Ok(()),
        Err(WriteError::Io(error)) => Err(error),
        Err(other) => {
            refusal = Some(other);
            Err(ErrorKind::InvalidInput.into())
        }
    };
    let outcome = match file_named(path) {
        Some(path) => to_file(path, |out| write(out)),
        None => to_stdout(|out| write(out)),
    };
    refusal.map_or(outcome, |refusal| Err(refusal.into()))
}

/// A path without the characters that could control a terminal.
pub(super) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

fn conclude(outcome: io::Result<()>, name: &str) -> Result<(), Failure> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let message = format!("Cannot write {name}: {}.", describe(&error));
            Err(Failure::Refused(message))
        }
        _ => Ok(()),
    }
}
