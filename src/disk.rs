//! Writing a file so that a failure damages nothing, for the command line and the game.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const BUFFER_BYTES: usize = 64 << 10;
/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// Streams to a new file beside `path`, which takes its place only once it is whole and synced.
///
/// Devices, pipes and names such as `/dev/stdout` cannot be replaced, and are written directly.
pub(crate) fn write(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    match file_to_replace(path)? {
        Some(target) => replace(&target, write),
        None => buffered(&OpenOptions::new().append(true).open(path)?, write),
    }
}

/// Whether [`write`] could begin. It leaves nothing behind, and opens no device or pipe.
pub(crate) fn check(path: &Path) -> io::Result<()> {
    match file_to_replace(path)? {
        Some(target) => draft_for(&target).map(drop),
        None if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        None => Ok(()),
    }
}

/// The cause of an error, without its number or the name of a temporary file.
pub(crate) fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

pub(crate) fn buffered<W: Write>(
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

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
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
    Ok(draft)
}

fn replace(
    target: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let draft = draft_for(target)?;
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
