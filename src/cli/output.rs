//! Where results and messages go. No write panics, and a failed one damages no file.

use std::fmt;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::formats::WriteError;

const BUFFER_BYTES: usize = 64 << 10;
/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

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

/// Streams to a new file beside `path`, which takes its place only once it is whole and synced.
///
/// Devices, pipes and names such as `/dev/stdout` cannot be replaced, and are written directly.
pub(super) fn to_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Failure> {
    let outcome = file_to_replace(path).and_then(|target| match target {
        Some(target) => replace(&target, write),
        None => buffered(&OpenOptions::new().append(true).open(path)?, write),
    });
    conclude(outcome, &printable(path))
}

/// Writes a format to a file, or to standard output for `-` or no path.
pub(super) fn to_path(
    path: Option<&Path>,
    is_binary: bool,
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
    let outcome = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => to_file(path, |out| write(out)),
        None if is_binary && io::stdout().is_terminal() => Err(Failure::Refused(
            "That would fill the terminal with binary data. Name a file with -o, or use a pipe."
                .to_owned(),
        )),
        None => to_stdout(|out| write(out)),
    };
    refusal.map_or(outcome, |refusal| Err(refusal.into()))
}

/// A path without the characters that could control a terminal.
pub(super) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

/// The cause of an error, without its number or the name of a temporary file.
pub(super) fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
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

fn buffered<W: Write>(
    sink: W,
    write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    write(&mut out)?;
    out.flush()
}

/// The ordinary file, existing or not, that `path` leads to. Links are followed so that they stay.
fn file_to_replace(path: &Path) -> io::Result<Option<PathBuf>> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Ok(None);
    }
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(folder_of(&path))?;
        // These name a file that is already open, perhaps by the shell for appending.
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

fn replace(
    target: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    // A rename would get round a read-only file, so ask first whether it may be written.
    let permissions = match OpenOptions::new().write(true).open(target) {
        Ok(existing) => Some(existing.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // `File::create_new` gives a new file the usual permissions, where `tempfile` would hide it.
    let draft = tempfile::Builder::new()
        .prefix(".clew-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
