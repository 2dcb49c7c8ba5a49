//! All that is saved, and how it is read from a JSON document and merged into one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Records, Runs, Settings, lenient};

/// Everything that is saved. A missing field takes its default. A new part needs only a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Save {
    pub settings: Settings,
    pub lab: Drawings,
    pub levels: Levels,
    /// Read apart, since `flatten` hides where an odd value is.
    #[serde(flatten, skip_deserializing)]
    pub records: Records,
    #[serde(skip)]
    pub runs: Runs,
}

/// What was drawn in the Lab, each maze as the text of its JSON file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Drawings {
    pub shown: Option<String>,
    /// Those that other mazes replaced, the latest first.
    pub replaced: Vec<String>,
}

/// The player's own levels, each as the text that its link has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Levels {
    /// By keys that sort in the order of their making. Two copies of the game make different ones.
    pub kept: BTreeMap<String, String>,
    /// Until they are brought back.
    pub deleted: BTreeMap<String, String>,
}

impl Levels {
    pub(crate) fn key_of(&self, text: &str) -> Option<&String> {
        self.kept
            .iter()
            .find(|level| level.1 == text)
            .map(|level| level.0)
    }
}

impl Save {
    /// Takes a JSON object.
    pub(super) fn read(mut document: Value) -> Self {
        let mut save = Self {
            runs: Runs::take_from(&mut document),
            records: lenient::from_value(&document),
            ..lenient::from_value(&document)
        };
        save.settings.clamp();
        save
    }

    /// Writes what has changed since `base` into a document that others may have changed too.
    pub(super) fn merge_into(&self, base: &Self, document: &mut Value) {
        let stored_runs = Runs::take_values(document);
        let mut ours = self.clone();
        ours.records.raise_to(&lenient::from_value(document));
        apply_changes(&json!(base), &json!(ours), document);
        self.runs.merge_into(&base.runs, stored_runs, document);
    }
}

/// Does to `target` what turned `old` into `new`. Fields that neither knows stay as they are.
fn apply_changes(old: &Value, new: &Value, target: &mut Value) {
    match (old, new, target) {
        _ if old == new => {}
        (Value::Object(old), Value::Object(new), Value::Object(target)) => {
            target.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, value) in new {
                let before = old.get(key).unwrap_or(&Value::Null);
                if before != value {
                    apply_changes(before, value, target.entry(key).or_insert(Value::Null));
                }
            }
        }
        (_, _, target) => *target = new.clone(),
    }
}
