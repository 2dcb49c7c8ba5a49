//! The saved document: settings, records and the maze in play, as versioned JSON.

mod keeper;
mod records;
mod run;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use keeper::{Keeper, Problem, Store};
pub(crate) use records::{BestScores, Record, Records};
pub(crate) use run::SavedRun;

use crate::rules::snake::{DEFAULT_TICK_MS, FASTEST_TICK_MS, MAX_SIDE, MIN_SIDE, Pilot};

/// Columns and rows, until the player sets them.
const SNAKE_BOARD: (u32, u32) = (20, 10);
/// The slowest first tick that Snake offers.
pub(crate) const SLOWEST_TICK_MS: u32 = 500;

/// Everything that is saved. A missing field takes its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Save {
    pub settings: Settings,
    pub snake_best: BestScores,
    /// By the level's number, from 1.
    pub journey: Records,
    /// By date.
    pub daily: Records,
    /// The maze in play.
    pub run: Option<SavedRun>,
    /// A run that was under way when that maze was started from the menu or a link.
    pub interrupted: Option<SavedRun>,
}

impl Save {
    /// The run that Continue brings back.
    pub(crate) fn run_to_continue(&self) -> Option<&SavedRun> {
        let mut under_way = self
            .run
            .iter()
            .chain(&self.interrupted)
            .filter(|run| run.steps > 0);
        under_way.next().or(self.run.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent switches"
)]
pub(crate) struct Settings {
    pub lamb: Lamb,
    pub maze_world: Scenery,
    pub lab_world: Scenery,
    /// Volumes, in percent.
    pub music: u32,
    pub effects: u32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub full_screen: bool,
    pub always_run: bool,
    pub snake_world: Scenery,
    pub snake_columns: u32,
    pub snake_rows: u32,
    pub snake_tick_ms: u32,
    pub snake_pilot: String,
    /// The bindings that the player changed, by control.
    pub keys: BTreeMap<String, String>,
    pub buttons: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lamb: Lamb::default(),
            maze_world: Scenery::default(),
            lab_world: Scenery::Underground,
            music: 70,
            effects: 80,
            muted: false,
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            always_run: false,
            snake_world: Scenery::default(),
            snake_columns: SNAKE_BOARD.0,
            snake_rows: SNAKE_BOARD.1,
            snake_pilot: Pilot::default().name().into(),
            snake_tick_ms: DEFAULT_TICK_MS,
            keys: BTreeMap::new(),
            buttons: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(crate) fn pilot(&self) -> Pilot {
        Pilot::ALL
            .into_iter()
            .find(|pilot| pilot.name() == self.snake_pilot)
            .unwrap_or_default()
    }

    /// Stands Snake's board upright for a phone, unless the player has chosen a size.
    pub(crate) fn stand_board_upright(&mut self) {
        if (self.snake_columns, self.snake_rows) == SNAKE_BOARD {
            (self.snake_rows, self.snake_columns) = SNAKE_BOARD;
        }
    }

    /// Brings every number into its range.
    pub(crate) fn clamp(&mut self) {
        self.music = self.music.min(100);
        self.effects = self.effects.min(100);
        self.snake_columns = self.snake_columns.clamp(MIN_SIDE, MAX_SIDE);
        self.snake_rows = self.snake_rows.clamp(MIN_SIDE, MAX_SIDE);
        self.snake_tick_ms = self.snake_tick_ms.clamp(FASTEST_TICK_MS, SLOWEST_TICK_MS);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lamb {
    #[default]
    Cloud,
    Blossom,
    Toffee,
    Soot,
}

impl Lamb {
    pub(crate) const ALL: [Self; 4] = [Self::Cloud, Self::Blossom, Self::Toffee, Self::Soot];
}

/// One of the two worlds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scenery {
    #[default]
    Meadow,
    Underground,
}

impl Scenery {
    pub(crate) const ALL: [Self; 2] = [Self::Meadow, Self::Underground];
}
