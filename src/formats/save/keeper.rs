//! Reading and writing the saved document so that nothing is ever lost.

use serde_json::{Value, json};

use super::Save;

pub(super) const VERSION: u64 = 1;

/// Null if it is no JSON.
pub(super) fn parse(bytes: &[u8]) -> Value {
    // An editor may have added a byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).unwrap_or_default()
}

/// The text of `document`, with what has changed in `save` since `base`.
pub(super) fn merged_text(save: &Save, base: &Save, mut document: Value) -> String {
    save.merge_into(base, &mut document);
    document["version"] = VERSION.into();
    format!("{document:#}\n")
}

/// A place that holds one document. Errors are sentences for the player.
pub(crate) trait Store {
    /// The document, or `None` if there is none yet.
    fn read(&mut self) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the document whole, or leaves it as it was.
    fn write(&mut self, document: &str) -> Result<(), String>;

    /// Moves the document to a name that is not in use, and returns that name.
    fn set_aside(&mut self) -> Result<String, String>;

    /// Keeps other copies of the game from writing for as long as the result lives.
    fn lock(&mut self) -> Result<impl Sized + use<Self>, String>;
}

/// Something that the player should be told, once.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// The document was unreadable, and is now under this name.
    SetAside(String),
    Newer,
    Storage(String),
}

/// Keeps a [`Save`] in a [`Store`].
pub(crate) struct Keeper<S> {
    store: S,
    /// What this copy of the game last loaded or stored. Its changes are measured from here.
    base: Save,
    problems: Vec<Problem>,
    has_failed: bool,
}

impl<S: Store> Keeper<S> {
    /// Loads what is stored, or the defaults.
    pub(crate) fn open(store: S) -> (Self, Save) {
        let mut keeper = Self {
            store,
            base: Save::default(),
            problems: Vec::new(),
            has_failed: false,
        };
        match keeper.read() {
            Ok(document) => keeper.base = document.map(Save::read).unwrap_or_default(),
            Err(problem) => keeper.fail(problem),
        }
        let save = keeper.base.clone();
        (keeper, save)
    }

    /// Stores what has changed, over whatever another copy of the game has stored meanwhile.
    pub(crate) fn store(&mut self, save: &Save) {
        if *save != self.base {
            match self.write(save) {
                Ok(()) => self.base = save.clone(),
                Err(problem) => self.fail(problem),
            }
        }
    }

    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    fn fail(&mut self, problem: Problem) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.problems.push(problem);
        }
    }

    fn read(&mut self) -> Result<Option<Value>, Problem> {
        let Some(bytes) = self.store.read().map_err(Problem::Storage)? else {
            return Ok(None);
        };
        let document = parse(&bytes);
        match document["version"].as_u64() {
            Some(VERSION) => Ok(Some(document)),
            Some(version) if version > VERSION => Err(Problem::Newer),
            _ => {
                let name = self.store.set_aside().map_err(Problem::Storage)?;
                self.problems.push(Problem::SetAside(name));
                Ok(None)
            }
        }
    }

    fn write(&mut self, save: &Save) -> Result<(), Problem> {
        let _lock = self.store.lock().map_err(Problem::Storage)?;
        let document = self.read()?.unwrap_or_else(|| {
            self.base = Save::default();
            json!(self.base)
        });
        let text = merged_text(save, &self.base, document);
        self.store.write(&text).map_err(Problem::Storage)
    }
}

#[cfg(test)]
#[path = "tests.rs"]
mod tests;
