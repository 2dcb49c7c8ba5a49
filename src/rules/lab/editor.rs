//! The Lab's maze, with one undo history for strokes and for mazes that replace it.

use std::mem;
use std::sync::Arc;

use super::{Sketch, first_maze};
use crate::rules::{CodeOptions, Maze, MazeCode};

#[derive(Clone)]
enum Content {
    Generated,
    /// From a file or an example.
    Opened(Arc<Maze>),
    Drawn(Sketch),
}

#[derive(Clone)]
struct Version {
    /// As they were asked for. The code has as much of them as its size allows.
    options: CodeOptions,
    code: MazeCode,
    content: Content,
}

impl Version {
    fn drawing(&self) -> Option<&Sketch> {
        match &self.content {
            Content::Drawn(sketch) => Some(sketch),
            _ => None,
        }
    }

    fn build(&self) -> (Arc<Maze>, Sketch) {
        let maze = match &self.content {
            Content::Generated => Arc::new(self.code.generate()),
            Content::Opened(maze) => maze.clone(),
            Content::Drawn(sketch) => return (Arc::new(sketch.maze()), sketch.clone()),
        };
        (maze.clone(), Sketch::of(&maze))
    }
}

/// What came after a version.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Stroke,
    Replacement,
}

pub(crate) struct Editor {
    current: Version,
    /// These two follow from `current`.
    maze: Arc<Maze>,
    sketch: Sketch,
    history: Vec<(Version, Change)>,
    /// What Undo took back, the latest last.
    undone: Vec<(Version, Change)>,
    is_in_stroke: bool,
}

impl Editor {
    /// Shows `drawing` or else the first maze. Undo goes through `replaced`, in their order.
    pub(crate) fn new(drawing: Option<&Maze>, replaced: &[Maze]) -> Self {
        let code = first_maze();
        let version = |maze: Option<&Maze>| Version {
            options: code.options(),
            code: code.clone(),
            content: maze.map_or(Content::Generated, |maze| Content::Drawn(Sketch::of(maze))),
        };
        let entry = |maze| (version(Some(maze)), Change::Replacement);
        let current = version(drawing);
        let (maze, sketch) = current.build();
        Self {
            current,
            maze,
            sketch,
            history: replaced.iter().rev().map(entry).collect(),
            undone: Vec::new(),
            is_in_stroke: false,
        }
    }

    /// With no history.
    pub(crate) fn of_sketch(sketch: Sketch) -> Self {
        let mut editor = Self::new(None, &[]);
        editor.show(Version {
            content: Content::Drawn(sketch),
            ..editor.current.clone()
        });
        editor
    }

    pub(crate) fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The last code that was generated, even if the maze is another by now.
    pub(crate) fn code(&self) -> &MazeCode {
        &self.current.code
    }

    pub(crate) fn options(&self) -> CodeOptions {
        self.current.options.clone()
    }

    pub(crate) fn is_generated(&self) -> bool {
        matches!(self.current.content, Content::Generated)
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.current.drawing().is_some()
    }

    /// Whether the next undo leads from a drawing to the maze that it was begun on.
    pub(crate) fn is_first_stroke(&self) -> bool {
        let last = self.history.last();
        last.is_some_and(|(version, change)| {
            *change == Change::Stroke && version.drawing().is_none()
        })
    }

    /// The drawings that other mazes replaced, the latest first.
    pub(crate) fn replaced_drawings(&self) -> impl Iterator<Item = &Sketch> {
        self.history.iter().rev().filter_map(replaced_drawing)
    }

    /// Whether the next undo leads from a maze with no strokes to a drawing.
    pub(crate) fn covers_drawing(&self) -> bool {
        !self.is_drawn() && self.history.last().and_then(replaced_drawing).is_some()
    }

    /// Options that name no maze change nothing.
    pub(crate) fn generate(&mut self, options: CodeOptions) {
        if let Ok(code) = options.clone().clamped().build() {
            self.replace(Version {
                options,
                code,
                content: Content::Generated,
            });
        }
    }

    pub(crate) fn open(&mut self, maze: Arc<Maze>) {
        self.replace(Version {
            content: Content::Opened(maze),
            ..self.current.clone()
        });
    }

    /// Adds to the current stroke. `edit` says whether it changed anything, and so does this.
    pub(crate) fn edit(&mut self, edit: impl FnOnce(&mut Sketch) -> bool) -> bool {
        let changed = edit(&mut self.sketch);
        if changed {
            if !mem::replace(&mut self.is_in_stroke, true) {
                self.history.push((self.current.clone(), Change::Stroke));
            }
            self.undone.clear();
            self.current.content = Content::Drawn(self.sketch.clone());
            self.maze = Arc::new(self.sketch.maze());
        }
        changed
    }

    /// The edits since the last call will be undone together.
    pub(crate) fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    /// Takes back the last stroke or replacement. `false` if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        let Some((earlier, change)) = self.history.pop() else {
            return false;
        };
        let undone = self.show(earlier);
        self.undone.push((undone.clone(), change));
        // A drawing from the save has no strokes to take back. It stays whole, as the oldest.
        if change == Change::Replacement && undone.drawing().is_some() {
            self.history.insert(0, (undone, change));
        }
        true
    }

    /// Does again what was last undone. `false` if there is nothing.
    pub(crate) fn redo(&mut self) -> bool {
        let Some((later, change)) = self.undone.pop() else {
            return false;
        };
        let earlier = self.show(later);
        self.history.push((earlier, change));
        true
    }

    /// However many mazes follow a drawing, one undo brings it back.
    fn replace(&mut self, next: Version) {
        let is_kept = !self.covers_drawing();
        let old = self.show(next);
        self.undone.clear();
        self.history
            .extend(is_kept.then_some((old, Change::Replacement)));
    }

    fn show(&mut self, version: Version) -> Version {
        self.end_stroke();
        (self.maze, self.sketch) = version.build();
        mem::replace(&mut self.current, version)
    }
}

fn replaced_drawing((version, change): &(Version, Change)) -> Option<&Sketch> {
    version.drawing().filter(|_| *change == Change::Replacement)
}
