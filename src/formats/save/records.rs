//! Records, which only ever get better, whichever copy of the game sets them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Not, Range};

use serde::{Deserialize, Serialize};

use super::Origin;
use super::ghosts::Ghosts;
use crate::rules::journey::{DailyKind, Day, LEVELS, LEVELS_A_CHAPTER, streak};
use crate::rules::snake::{Field, MAX_SIDE};
use crate::rules::{MazeCode, Size};

const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    pub snake_best: BestScores,
    /// By the level's number, from 1.
    pub journey: Wins,
    /// By date.
    daily: Wins,
    daily_puzzle: Wins,
    pub ghosts: Ghosts,
    /// The lessons of the Lab's course that are done, by name.
    pub course: BTreeSet<String>,
}

impl Records {
    pub(crate) const fn daily(&self, kind: DailyKind) -> &Wins {
        match kind {
            DailyKind::Maze => &self.daily,
            DailyKind::Puzzle => &self.daily_puzzle,
        }
    }

    const fn daily_mut(&mut self, kind: DailyKind) -> &mut Wins {
        match kind {
            DailyKind::Maze => &mut self.daily,
            DailyKind::Puzzle => &mut self.daily_puzzle,
        }
    }

    pub(crate) fn level(&self, index: usize) -> Option<Record> {
        self.journey.get(index + 1)
    }

    /// Each chapter can be begun at any time, since its first level teaches its idea alone.
    pub(crate) fn is_open(&self, index: usize) -> bool {
        index.is_multiple_of(LEVELS_A_CHAPTER) || self.level(index - 1).is_some()
    }

    /// The level after the furthest win, or else the first that is left. None once all are done.
    pub(crate) fn next_level(&self) -> Option<usize> {
        let last = (0..LEVELS).rfind(|&index| self.level(index).is_some());
        let mut levels = (last.unwrap_or(0)..LEVELS).chain(0..LEVELS);
        levels.find(|&index| self.level(index).is_none())
    }

    /// The wins among these levels. A level that was skipped is not one.
    pub(crate) fn wins_in(&self, levels: Range<usize>) -> impl Iterator<Item = Record> {
        levels
            .filter_map(|index| self.level(index))
            .filter(|win| win.stars > 0)
    }

    pub(crate) fn stars_in(&self, levels: Range<usize>) -> usize {
        self.wins_in(levels).map(|win| usize::from(win.stars)).sum()
    }

    /// Those of Journey and of the daily mazes and puzzles, which all earn rewards.
    pub(crate) fn all_stars(&self) -> usize {
        let daily = DailyKind::ALL.into_iter().flat_map(|kind| self.days(kind));
        self.stars_in(0..LEVELS) + daily.map(|(_, win)| usize::from(win.stars)).sum::<usize>()
    }

    /// The days that are won, the earliest first.
    pub(crate) fn days(&self, kind: DailyKind) -> impl Iterator<Item = (Day, Record)> {
        let wins = self.daily(kind);
        wins.0
            .keys()
            .filter_map(|date| Some((date.parse().ok()?, wins.get(date)?)))
    }

    pub(crate) fn streak(&self, kind: DailyKind, today: Day) -> u32 {
        streak(
            |day| self.daily(kind).get(day).is_some_and(|win| !win.late),
            today,
        )
    }

    pub(crate) fn longest_streak(&self, kind: DailyKind) -> u32 {
        let (mut last, mut length, mut longest) = (None, 0, 0);
        for (day, _) in self.days(kind).filter(|(_, win)| !win.late) {
            length = if last.replace(day) == day.previous() {
                length + 1
            } else {
                1
            };
            longest = longest.max(length);
        }
        longest
    }

    pub(crate) fn offer(&mut self, origin: Origin, win: Record) {
        match origin {
            Origin::Level(index) => self.journey.offer(index + 1, win),
            Origin::Daily(kind, day) => self.daily_mut(kind).offer(day, win),
            _ => {}
        }
    }

    pub(super) fn raise_to(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.journey, &other.journey),
            (&mut self.daily, &other.daily),
            (&mut self.daily_puzzle, &other.daily_puzzle),
        ] {
            theirs
                .0
                .iter()
                .for_each(|(name, &win)| ours.offer(name, win));
        }
        self.ghosts.raise_to(&other.ghosts);
        self.course.extend(other.course.iter().cloned());
        for assisted in [false, true] {
            for (board, &score) in other.snake_best.table(assisted) {
                self.snake_best.offer(board, assisted, score);
            }
        }
    }
}

/// The best of a maze's wins, field by field. A level that was skipped has no stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub stars: u8,
    /// None while only the autopilot has won it.
    pub millis: Option<u64>,
    /// The first release kept none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<usize>,
    /// Whether it was won at the best cost with no help.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub perfect: bool,
    /// Whether a daily maze was won only after its day, and so is no part of a streak.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub late: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wins(BTreeMap<String, Record>);

impl Wins {
    pub(crate) fn get(&self, name: impl ToString) -> Option<Record> {
        let record = *self.0.get(&name.to_string())?;
        Some(Record {
            stars: record.stars.min(MOST_STARS),
            ..record
        })
    }

    pub(crate) fn offer(&mut self, name: impl ToString, win: Record) {
        let best = self.0.entry(name.to_string()).or_insert(win);
        *best = Record {
            stars: best.stars.max(win.stars),
            millis: best.millis.into_iter().chain(win.millis).min(),
            cost: best.cost.into_iter().chain(win.cost).min(),
            perfect: best.perfect || win.perfect,
            late: best.late && win.late,
        };
    }
}

/// Snake's records, by board: `20x10`, or `20x10 pillars` for a field with hedges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BestScores {
    player: BTreeMap<String, u32>,
    autopilot: BTreeMap<String, u32>,
}

impl BestScores {
    fn table(&self, assisted: bool) -> &BTreeMap<String, u32> {
        [&self.player, &self.autopilot][usize::from(assisted)]
    }

    /// A board that is turned on its side is the same game, with the same record.
    pub(crate) fn get(&self, size: Size, field: Field, assisted: bool) -> u32 {
        let best = |size: Size| self.table(assisted).get(&Self::board_name(size, field));
        let best = best(size).max(best(Size::new(size.height, size.width)));
        best.copied().unwrap_or(0)
    }

    pub(crate) fn board_name(size: Size, field: Field) -> String {
        match field {
            Field::Open => size.to_string(),
            _ => format!("{size} {}", field.name()),
        }
    }

    /// Every board that has a record, each with its longer side first.
    pub(crate) fn boards(&self) -> Vec<(Size, Field)> {
        let mut boards = Vec::new();
        for name in self.player.keys().chain(self.autopilot.keys()) {
            boards.extend(Self::parse_board(name).filter(|board| !boards.contains(board)));
        }
        boards
    }

    fn parse_board(name: &str) -> Option<(Size, Field)> {
        let (size, field) = name.split_once(' ').unwrap_or((name, Field::Open.name()));
        let Size { width, height } = MazeCode::parse_size(size, MAX_SIDE).ok()?;
        let field = Field::ALL.into_iter().find(|it| it.name() == field)?;
        Some((Size::new(width.max(height), width.min(height)), field))
    }

    /// Keeps `score` if it is a record.
    pub(crate) fn offer(&mut self, board: impl ToString, assisted: bool, score: u32) {
        let table = if assisted {
            &mut self.autopilot
        } else {
            &mut self.player
        };
        let best = table.entry(board.to_string()).or_default();
        *best = score.max(*best);
    }
}
