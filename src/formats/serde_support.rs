//! Serde for the two types whose forms are released: a code is its text, and a maze is Clew's JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use super::read::read_own_json;
use super::write::to_json;
use crate::rules::{Grid, Maze, MazeCode};

impl Serialize for MazeCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for MazeCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

/// As the document of [`Format::Json`](super::Format::Json).
///
/// ```
/// use clew::rules::{Maze, MazeCode};
///
/// let maze = "wilson-8x6-3-wolf".parse::<MazeCode>()?.generate();
/// let text = serde_json::to_string(&maze)?;
/// assert_eq!(serde_json::from_str::<Maze>(&text)?, maze);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let document = serde_json::from_str::<Value>(&to_json(self).unwrap_or_default());
        document.map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// It needs a format that describes itself, as JSON, TOML and CBOR do.
impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = Value::deserialize(deserializer)?.to_string();
        read_own_json(&document, Grid::MAX_SIDE).map_err(de::Error::custom)
    }
}
