//! Reading a file up to a limit, and writing one atomically, for the command line and the game.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

const BUFFER_BYTES: usize = 64 << 10;
/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// The latest temporary file, for [`clean_up_on_interrupt`].
static TEMPORARY: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Reads a whole file. One of more than `limit` bytes is an [`ErrorKind::FileTooLarge`].
pub(crate) fn read_capped(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_stream_capped(&file, file.metadata()?.len(), limit)
}

/// As [`read_capped`], for a stream that has at least `length` bytes.
pub(crate) fn read_stream_capped(
    mut stream: impl Read,
    mut length: u64,
    limit: u64,
) -> io::Result<Vec<u8>> {
    // `read_to_end` alone would double a buffer that is full at the limit.
    let (mut bytes, mut room) = (Vec::new(), (length + 1).max(BUFFER_BYTES as u64));
    while length <= limit {
        bytes.try_reserve_exact(room as usize)?;
        let added = stream.by_ref().take(room).read_to_end(&mut bytes)?;
        length = bytes.len() as u64;
        if (added as u64) < room && length <= limit {
            return Ok(bytes);
        }
        room = length.min(limit.saturating_sub(length) + 1);
    }
    let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
    Err(io::Error::new(ErrorKind::FileTooLarge, cause))
}

/// Streams to a temporary file beside `path`, which replaces it once it is whole and synced.
///
/// Devices, pipes and names such as `/dev/stdout` cannot be replaced, and are written directly.
pub(crate) fn write(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    write_via(path, None, write)
}

/// As [`write`]. A caller that holds a lock can name the temporary file, so that killed processes
/// leave one at most.
pub(crate) fn write_via(
    path: &Path,
    temporary_name: Option<&str>,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let Some(target) = file_to_replace(path)? else {
        return buffered(&OpenOptions::new().append(true).open(path)?, write);
    };
    let temporary = temporary_for(&target, temporary_name)?;
    buffered(temporary.as_file(), write)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    // Makes the rename durable. Not every system can open a folder.
    _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// From now on, Ctrl+C removes the temporary file of a [`write`] before it ends the process.
pub(crate) fn clean_up_on_interrupt() {
    // This fails if the signals are ignored, as under `nohup`, and then they stay so.
    _ = ctrlc::try_set_handler(|| {
        let latest = TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner);
        _ = latest.as_ref().map(fs::remove_file);
        // A shell stops its loop only if the command dies of the signal.
        _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    });
}

/// Whether [`write`] could begin. It leaves nothing behind, and opens no device or pipe.
pub(crate) fn check(path: &Path) -> io::Result<()> {
    match file_to_replace(path)? {
        Some(target) => temporary_for(&target, None).map(drop),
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

fn temporary_for(target: &Path, name: Option<&str>) -> io::Result<NamedTempFile> {
    // A rename would get round a read-only file, so ask first whether it may be written.
    let permissions = match OpenOptions::new().write(true).open(target) {
        Ok(existing) => Some(existing.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let mut builder = tempfile::Builder::new();
    builder.prefix(name.unwrap_or(".clew-"));
    if let Some(name) = name {
        _ = fs::remove_file(folder_of(target).join(name));
        builder.rand_bytes(0);
    }
    let mut latest = TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner);
    // `File::create_new` gives a new file the usual permissions, where `tempfile` would hide it.
    let temporary = builder.make_in(folder_of(target), |path| File::create_new(path))?;
    *latest = Some(temporary.path().to_owned());
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    Ok(temporary)
}
