//! The settings, as they are saved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Accessory, LambColour, Land, Outfit, ThreadColour};
use crate::rules::Size;
use crate::rules::snake::{DEFAULT_TICK_MS, FASTEST_TICK_MS, Field, MAX_SIDE, MIN_SIDE, Pilot};

/// Until the player sets a size.
const SNAKE_BOARD: Size = Size::new(20, 10);
/// The slowest first tick that Snake offers.
const SLOWEST_TICK_MS: u32 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent switches"
)]
pub(crate) struct Settings {
    pub lamb: LambColour,
    pub accessory: Accessory,
    pub thread: ThreadColour,
    /// The first release's choice, which holds until a land is chosen.
    maze_world: WorldChoice,
    maze_land: Option<Land>,
    pub lab_world: WorldChoice,
    /// Volumes, in percent.
    pub music: u32,
    pub effects: u32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub full_screen: bool,
    pub always_run: bool,
    pub vibration: bool,
    /// A language's tag. Any other text leaves it to the system.
    pub language: String,
    /// In percent.
    pub text_size: u32,
    /// Whether each move plays a note that rises towards home.
    pub home_tones: bool,
    pub snake_world: WorldChoice,
    snake_columns: u32,
    snake_rows: u32,
    snake_size_chosen: bool,
    pub snake_tick_ms: u32,
    pub snake_pilot: String,
    pub snake_field: String,
    /// The names of the lessons that have been shown.
    pub taught: BTreeSet<String>,
    /// The bindings that the player changed, by control.
    pub keys: BTreeMap<String, String>,
    pub buttons: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lamb: LambColour::default(),
            accessory: Accessory::default(),
            thread: ThreadColour::default(),
            maze_world: WorldChoice::default(),
            maze_land: None,
            lab_world: WorldChoice::Underground,
            music: 70,
            effects: 80,
            muted: false,
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            always_run: false,
            vibration: true,
            language: String::new(),
            text_size: 100,
            home_tones: false,
            snake_world: WorldChoice::default(),
            snake_columns: SNAKE_BOARD.width,
            snake_rows: SNAKE_BOARD.height,
            snake_size_chosen: false,
            snake_pilot: Pilot::default().name().into(),
            snake_tick_ms: DEFAULT_TICK_MS,
            snake_field: Field::default().name().into(),
            taught: BTreeSet::new(),
            keys: BTreeMap::new(),
            buttons: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(crate) fn outfit(&self) -> Outfit {
        Outfit {
            lamb: self.lamb,
            accessory: self.accessory,
            thread: self.thread,
        }
    }

    /// The land of the menus and of mazes that have none of their own. None leaves it to the game.
    pub(crate) fn land(&self) -> Option<Land> {
        self.maze_land
            .or((self.maze_world == WorldChoice::Underground).then_some(Land::Cave))
    }

    pub(crate) fn set_land(&mut self, land: Option<Land>) {
        (self.maze_world, self.maze_land) = (WorldChoice::Meadow, land);
    }

    pub(crate) fn field(&self) -> Field {
        Field::ALL
            .into_iter()
            .find(|field| field.name() == self.snake_field)
            .unwrap_or_default()
    }

    pub(crate) fn snake_land(&self, field: Field) -> Land {
        match (self.snake_world, field) {
            (WorldChoice::Meadow, Field::Pillars) => Land::Castle,
            (WorldChoice::Meadow, Field::Cross) => Land::Garden,
            (WorldChoice::Meadow, Field::Rooms) => Land::Farm,
            (world, _) => world.land(),
        }
    }

    pub(crate) fn pilot(&self) -> Pilot {
        Pilot::ALL
            .into_iter()
            .find(|pilot| pilot.name() == self.snake_pilot)
            .unwrap_or_default()
    }

    /// Snake's board. Until the player sets a size, it is upright in an upright window.
    pub(crate) fn snake_size(&self, upright: bool) -> Size {
        let size = Size::new(self.snake_columns, self.snake_rows);
        if upright && size == SNAKE_BOARD && !self.snake_size_chosen {
            Size::new(size.height, size.width)
        } else {
            size
        }
    }

    /// Adds columns and rows to the size that the player sees.
    pub(crate) fn resize_snake(&mut self, upright: bool, columns: i32, rows: i32) {
        let size = self.snake_size(upright);
        self.snake_columns = size.width.saturating_add_signed(columns);
        self.snake_rows = size.height.saturating_add_signed(rows);
        self.snake_size_chosen = true;
    }

    /// Brings every number into its range.
    pub(crate) fn clamp(&mut self) {
        self.music = self.music.min(100);
        self.effects = self.effects.min(100);
        self.text_size = self.text_size.clamp(100, 150);
        self.snake_columns = self.snake_columns.clamp(MIN_SIDE, MAX_SIDE);
        self.snake_rows = self.snake_rows.clamp(MIN_SIDE, MAX_SIDE);
        self.snake_tick_ms = self.snake_tick_ms.clamp(FASTEST_TICK_MS, SLOWEST_TICK_MS);
    }
}

/// The light or the dark world, for the Lab and Snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorldChoice {
    #[default]
    Meadow,
    Underground,
}

impl WorldChoice {
    pub(crate) const ALL: [Self; 2] = [Self::Meadow, Self::Underground];

    pub(crate) fn land(self) -> Land {
        match self {
            Self::Meadow => Land::Meadow,
            Self::Underground => Land::Cave,
        }
    }
}
