//! An unfinished run, as it is saved. Position, thread and items all follow from the moves.

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::rules::journey::{DailyKind, Day};
use crate::rules::play::Move;

/// Base64's digits for URLs. Each holds six bits of moves, the first move in the lowest.
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_A_DIGIT: usize = 6;

/// The short fields come first, so that two runs are told apart quickly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRun {
    pub millis: u64,
    pub steps: usize,
    pub origin: Origin,
    pub help: Vec<String>,
    moves: String,
    /// Whether a move takes three bits and not two, as it does once any is by a fifth or sixth side.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wide: bool,
    /// Which of the moves, counting from 0, are Wait. `moves` has Up for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waits: Vec<usize>,
    /// A maze code or, for a maze that has none, the text of its JSON file.
    pub maze: String,
}

impl SavedRun {
    pub(crate) fn new(maze: String, origin: Origin) -> Self {
        Self {
            origin,
            maze,
            ..Self::default()
        }
    }

    pub(crate) fn has_same_maze(&self, other: &Self) -> bool {
        self.origin == other.origin && self.maze == other.maze
    }

    pub(crate) fn push(&mut self, chosen: Move) {
        let side = chosen.side().map_or(0, Side::number);
        if side >> self.bits_a_move() != 0 {
            let earlier: Vec<_> = (0..self.steps)
                .map_while(|index| self.move_at(index))
                .collect();
            (self.wide, self.steps, self.moves, self.waits) = (true, 0, String::new(), Vec::new());
            for chosen in earlier {
                self.push(chosen);
            }
        }
        self.waits
            .extend((chosen == Move::Wait).then_some(self.steps));
        let shift = self.steps % self.moves_a_digit() * self.bits_a_move();
        let digit = (shift > 0).then(|| self.moves.pop()).flatten();
        let earlier = digit.and_then(|digit| DIGITS.find(digit)).unwrap_or(0) % (1 << shift);
        let digit = DIGITS.as_bytes()[earlier | usize::from(side) << shift];
        self.moves.push(digit.into());
        self.steps += 1;
    }

    /// Forgets the last move.
    pub(crate) fn pop(&mut self) {
        self.steps = self.steps.saturating_sub(1);
        self.moves.truncate(self.digits());
        self.waits.pop_if(|index| *index == self.steps);
    }

    /// One of the first [`Self::steps`] moves. None if they are damaged.
    pub(crate) fn move_at(&self, index: usize) -> Option<Move> {
        let (bits, is_whole) = (self.bits_a_move(), self.moves.len() == self.digits());
        let &digit = self.moves.as_bytes().get(index / self.moves_a_digit())?;
        let value = DIGITS.find(char::from(digit)).filter(|_| is_whole)?;
        let side = (value >> (index % self.moves_a_digit() * bits)) % (1 << bits);
        match self.waits.binary_search(&index) {
            Ok(_) => Some(Move::Wait),
            Err(_) => Side::new(side as u8).map(Move::Go),
        }
    }

    /// The length of the text of the moves.
    pub(super) const fn digits(&self) -> usize {
        self.steps.div_ceil(self.moves_a_digit())
    }

    const fn bits_a_move(&self) -> usize {
        if self.wide { 3 } else { 2 }
    }

    const fn moves_a_digit(&self) -> usize {
        BITS_A_DIGIT / self.bits_a_move()
    }
}

/// What a maze is played as. It is saved as `quick`, `level-12` or `daily-2026-12-25`, say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Origin {
    Quick,
    Custom,
    /// From the command line or a link.
    #[default]
    Code,
    Drawn,
    /// Counted from 0.
    Level(usize),
    Daily(DailyKind, Day),
}

impl Origin {
    pub(crate) fn has_stars(self) -> bool {
        matches!(self, Self::Level(_) | Self::Daily(..))
    }
}

impl From<String> for Origin {
    fn from(text: String) -> Self {
        let level = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let daily = |kind, date: &str| {
            date.parse()
                .map_or(Self::Code, |day| Self::Daily(kind, day))
        };
        match text.split_once('-').unwrap_or((&text, "")) {
            ("quick", _) => Self::Quick,
            ("custom", _) => Self::Custom,
            ("drawn", _) => Self::Drawn,
            ("level", number) => level(number).map_or(Self::Code, Self::Level),
            ("daily", date) => daily(DailyKind::Maze, date),
            ("puzzle", date) => daily(DailyKind::Puzzle, date),
            _ => Self::Code,
        }
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Quick => "quick".into(),
            Origin::Custom => "custom".into(),
            Origin::Code => "code".into(),
            Origin::Drawn => "drawn".into(),
            Origin::Level(index) => format!("level-{}", index + 1),
            Origin::Daily(DailyKind::Maze, day) => format!("daily-{day}"),
            Origin::Daily(DailyKind::Puzzle, day) => format!("puzzle-{day}"),
        }
    }
}
