//! Links to the game, whether pasted, given to a command or the page's address.

use std::sync::Arc;

use super::ghost::Ghost;
use super::level::Level;
use super::linked_drawing::LinkedDrawing;
use super::sealed::LinkError;
use crate::rules::{CodeError, MazeCode};

/// What a link or a bare code leads to.
pub(crate) struct Link {
    pub maze: LinkedMaze,
    /// It is still to be checked against the maze, which may take long to make.
    pub ghost: Option<Ghost>,
}

#[derive(Clone)]
pub(crate) enum LinkedMaze {
    Code(MazeCode),
    Level(Arc<Level>),
    Drawing(LinkedDrawing),
}

impl Link {
    /// Whether the text is meant as a link to a maze, even a damaged one.
    pub(crate) fn is_in(text: &str) -> bool {
        ["maze", "level", "drawing", "ghost"]
            .into_iter()
            .any(|name| parameter(text, name).is_some())
    }

    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let ghost = parameter(text, "ghost")
            .map(|ghost| Ghost::read(&ghost))
            .transpose()?;
        let maze = match (parameter(text, "level"), parameter(text, "maze")) {
            (Some(level), _) => LinkedMaze::Level(Arc::new(Level::read(&level)?)),
            (None, None) if let Some(drawing) = parameter(text, "drawing") => {
                LinkedMaze::Drawing(LinkedDrawing::read(&drawing)?)
            }
            (None, None) if ghost.is_some() => return Err(LinkError::Damaged),
            (None, _) => LinkedMaze::Code(maze_code(text)?),
        };
        Ok(Self { maze, ghost })
    }

    /// The part of a link after its `?`. The ghost comes first: a code that is cut short then fails
    /// its check, where a link without its end would pass for a plain one.
    pub(crate) fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.ghost.iter().map(|ghost| ("ghost", ghost.text())));
        match &self.maze {
            LinkedMaze::Code(code) => query.append_pair("maze", &code.to_string()),
            LinkedMaze::Level(level) => query.append_pair("level", &level.text),
            LinkedMaze::Drawing(drawing) => query.append_pair("drawing", &drawing.text),
        };
        query.finish()
    }
}

/// A parameter of the first link in `text` that has it.
///
/// A link is often copied with its sentence, so the words and punctuation round it are ignored.
pub(crate) fn parameter(text: &str, name: &str) -> Option<String> {
    let parts = text.split(|c: char| c.is_whitespace() || c == '?' || c == '#');
    let mut pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let (_, value) = pairs.find(|(key, _)| key == name)?;
    let word = value.split_whitespace().next().unwrap_or_default();
    Some(without_punctuation(word).into())
}

/// The maze that a code or a link names, if the game can play it.
pub(crate) fn maze_code(text: &str) -> Result<MazeCode, CodeError> {
    let linked = parameter(text, "maze");
    MazeCode::parse_playable(linked.as_deref().unwrap_or(without_punctuation(text)))
}

fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '-')
}

#[cfg(test)]
#[path = "link_tests.rs"]
mod tests;
