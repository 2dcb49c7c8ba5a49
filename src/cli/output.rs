//! Where results and messages go. No write panics, and a failed one damages no file.

use std::fmt;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::Path;

use anyhow::{Result, bail};
use serde::Serialize;

use crate::disk::{self, buffered, describe};
use crate::formats::WriteError;

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub(super) fn note(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn json_line(value: &impl Serialize, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Streams to standard output. A reader that stops early, as `head` does, is not a failure.
pub(super) fn to_stdout(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Result<()> {
    explain(buffered(io::stdout().lock(), write), "standard output")
}

/// Refuses an output that is bound to fail, before any long work is done for it.
pub(super) fn check(path: &Path, is_binary: bool) -> Result<()> {
    if path != "-" {
        explain(disk::check(path), &printable(path))?;
    } else if is_binary && io::stdout().is_terminal() {
        bail!("That would fill the terminal with binary data. Name a file with -o, or use a pipe.");
    }
    Ok(())
}

/// Writes to a file, or to standard output for `-`.
pub(super) fn to_path(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), WriteError>,
) -> Result<()> {
    // A refusal is passed on as an I/O error, so that the temporary file is removed.
    let write = |out: &mut dyn Write| match write(out) {
        Err(WriteError::Io(error)) => Err(error),
        other => other.map_err(io::Error::other),
    };
    if path == "-" {
        return to_stdout(|out| write(out));
    }
    disk::clean_up_on_interrupt();
    explain(disk::write(path, |out| write(out)), &printable(path))
}

/// A path without the characters that could control a terminal.
pub(super) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

fn explain(outcome: io::Result<()>, name: &str) -> Result<()> {
    match outcome.map_err(io::Error::downcast::<WriteError>) {
        Err(Ok(refusal)) => Err(refusal.into()),
        Err(Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
            bail!("Cannot write {name}: {}.", describe(&error))
        }
        _ => Ok(()),
    }
}
