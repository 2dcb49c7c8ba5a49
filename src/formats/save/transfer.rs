//! A save as a file to carry to another device, and adding such a file to this one.

use serde_json::{Value, json};

use super::Save;
use super::keeper::{VERSION, merged_text, parse};
use crate::language::tr;

/// Three times what a browser stores.
pub(crate) const MAX_SAVE_BYTES: u64 = 16 << 20;

impl Save {
    /// The document that would be stored.
    pub(crate) fn to_file(&self) -> String {
        let base = Self::default();
        merged_text(self, &base, json!(base))
    }

    /// The error is a sentence for the player.
    pub(crate) fn from_file(bytes: &[u8]) -> Result<Self, &'static str> {
        let document = parse(bytes);
        match (document["version"].as_u64(), &document["settings"]) {
            (Some(VERSION), Value::Object(_)) => Ok(Self::read(document)),
            (Some(VERSION..), Value::Object(_)) => Err(tr!(
                "It is from a newer Clew. Update the game to import it."
            )),
            _ => Err(tr!("It is not a save of Clew's, or it is damaged.")),
        }
    }

    /// Takes the other's settings, and adds its records, runs, levels and drawings to these.
    pub(crate) fn import(&mut self, other: Self) {
        let full_screen = self.settings.full_screen;
        self.settings = other.settings;
        self.settings.full_screen = full_screen;
        self.records.raise_to(&other.records);
        self.runs.append(&other.runs);
        for (mut key, level) in other.levels.kept {
            if self.levels.key_of(&level).is_none() {
                // The same key is a level that was edited since, here or there.
                while self.levels.kept.contains_key(&key) {
                    key.push('+');
                }
                self.levels.kept.insert(key, level);
            }
        }
        let lab = &mut self.lab;
        for drawing in other.lab.shown.into_iter().chain(other.lab.replaced) {
            if lab.shown.is_none() && lab.replaced.is_empty() {
                lab.shown = Some(drawing);
            } else if lab.shown.as_ref() != Some(&drawing) && !lab.replaced.contains(&drawing) {
                lab.replaced.push(drawing);
            }
        }
    }
}
