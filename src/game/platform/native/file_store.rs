//! The saved document as a file: `clew/save.json` in the platform's data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::disk;
use crate::formats::save::Store;
use crate::game::words;

pub(super) struct FileStore {
    /// None if the user has no data folder.
    pub data: Option<PathBuf>,
}

impl FileStore {
    /// Does something in the game's folder, and names the folder if it fails.
    fn within<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, String> {
        let data = self.data.as_ref().ok_or(words::no_data_folder())?;
        let folder = data.join("clew");
        work(&folder).map_err(|error| format!("{}: {}", folder.display(), disk::describe(&error)))
    }
}

impl Store for FileStore {
    fn read(&mut self) -> Result<Option<Vec<u8>>, String> {
        self.within(|folder| match fs::read(folder.join("save.json")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        })
    }

    fn write(&mut self, document: &str) -> Result<(), String> {
        // The lock makes one temporary name enough, so killed games leave one stray file at most.
        self.within(|folder| {
            disk::write_via(&folder.join("save.json"), Some("save.json.new"), |file| {
                file.write_all(document.as_bytes())
            })
        })
    }

    fn set_aside(&mut self) -> Result<String, String> {
        self.within(|folder| {
            let mut names = (1..u32::MAX).map(|number| format!("save.unreadable-{number}.json"));
            let name = names
                .find(|name| !folder.join(name).exists())
                .ok_or(io::ErrorKind::AlreadyExists)?;
            fs::rename(folder.join("save.json"), folder.join(&name))?;
            Ok(name)
        })
    }

    fn lock(&mut self) -> Result<impl Sized + use<>, String> {
        self.within(|folder| {
            fs::create_dir_all(folder)?;
            let lock = File::create(folder.join("save.lock"))?;
            // On a file system without locks, saving is still better than not.
            _ = lock.lock();
            Ok(lock)
        })
    }
}
