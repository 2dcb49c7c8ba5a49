//! Records, which only ever get better, whichever copy of the game sets them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Size;

const MOST_STARS: u8 = 3;

/// The most stars and the least time of a maze's wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub stars: u8,
    /// None while only the autopilot has won it.
    pub millis: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records(BTreeMap<String, Record>);

impl Records {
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
        };
    }

    pub(super) fn raise_to(&mut self, other: &Self) {
        for (name, &win) in &other.0 {
            self.offer(name, win);
        }
    }
}

/// Snake's records, by board size.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BestScores {
    player: BTreeMap<String, u32>,
    autopilot: BTreeMap<String, u32>,
}

impl BestScores {
    pub(crate) fn get(&self, size: Size, assisted: bool) -> u32 {
        let table = if assisted {
            &self.autopilot
        } else {
            &self.player
        };
        table.get(&size.to_string()).copied().unwrap_or(0)
    }

    /// Keeps `score` if it is a record.
    pub(crate) fn offer(&mut self, size: Size, assisted: bool, score: u32) {
        let table = if assisted {
            &mut self.autopilot
        } else {
            &mut self.player
        };
        let best = table.entry(size.to_string()).or_default();
        *best = score.max(*best);
    }

    /// Raises each record to `other`'s.
    pub(super) fn raise_to(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.player, &other.player),
            (&mut self.autopilot, &other.autopilot),
        ] {
            for (size, &score) in theirs {
                let best = ours.entry(size.clone()).or_default();
                *best = score.max(*best);
            }
        }
    }
}
