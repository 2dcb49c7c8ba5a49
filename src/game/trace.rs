//! The `--trace` stream: one JSON object a line, as things happen.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::Cell;

/// A line of the trace. The names are public: add to them, never rename them.
#[derive(Serialize, Clone)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum TraceEvent {
    Screen {
        name: &'static str,
    },
    Round {
        /// Null for a maze from a file, the Lab or the level editor.
        code: Option<String>,
        start: Cell,
        goal: Cell,
    },
    #[serde(rename = "round")]
    SnakeRound {
        size: String,
        start: Cell,
        biscuit: Option<Cell>,
    },
    #[serde(rename = "round")]
    RaceRound {
        code: Option<String>,
        start: Cell,
        starts: [Cell; 2],
        goal: Cell,
    },
    Moved {
        to: Cell,
        /// In a race: 1 or 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<usize>,
    },
    /// The editor has a level open.
    Editor {
        size: String,
    },
    Caught,
    Undone {
        to: Cell,
    },
    Hint {
        steps: usize,
    },
    Search {
        steps: usize,
        expanded: usize,
        millis: f64,
    },
    Autopilot {
        on: bool,
    },
    /// `biscuit` is the next one, and null on a full board.
    Ate {
        score: u32,
        biscuit: Option<Cell>,
    },
    Ended {
        outcome: &'static str,
        steps: u64,
        seconds: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<usize>,
    },
    Lab {
        step: usize,
    },
    /// In a lesson or a quiz.
    Answered {
        right: bool,
    },
    /// One of those is over. `lesson` is null for a quiz.
    Practised {
        lesson: Option<&'static str>,
        right: usize,
        answers: usize,
    },
    Notice {
        text: String,
    },
    /// The button that Confirm would press, and its middle in physical pixels.
    Focus {
        label: String,
        at: [i32; 2],
    },
}

type Sink = Box<dyn Fn(&str) + Send + Sync>;

/// Where the lines go, if anywhere.
#[derive(Resource, Default)]
pub(super) struct Trace(Option<Sink>);

impl Trace {
    pub(super) fn to(sink: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(sink)))
    }

    pub(super) fn write(&self, line: &TraceEvent) {
        if let Some(sink) = &self.0
            && let Ok(json) = serde_json::to_string(line)
        {
            sink(&json);
        }
    }
}
