//! Questions about what a recorded search does next, and their marking.

use super::search::{Method, Scores, SearchLog, SortKey};
use crate::rules::Cell;

/// How many takes are tried for one at which a wrong answer is possible.
const MOST_TRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionKind {
    NextCell,
    /// The g, h and f of the cell that is taken next.
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) kind: QuestionKind,
    /// The step that is shown while it is asked, and the one that answers it.
    pub(crate) step: usize,
    pub(crate) answered_at: usize,
    /// The state that is taken then.
    pub(crate) taken: Scores,
}

/// What a cell is, as an answer to [`QuestionKind::NextCell`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CellAnswer {
    Taken,
    /// It ranks as high as the one that is taken.
    Ties(Scores),
    Later(Scores),
    Closed,
    NotOpened,
    /// The wall follower goes elsewhere.
    OffTheWall,
}

impl CellAnswer {
    pub(crate) const fn is_right(self) -> bool {
        matches!(self, Self::Taken | Self::Ties(_))
    }
}

impl Question {
    /// A question for each of `kinds`, spread over the search from a step on. A short search has fewer.
    pub(crate) fn spread(log: &SearchLog, from_step: usize, kinds: &[QuestionKind]) -> Vec<Self> {
        // The start is no question.
        let first = from_step.div_ceil(2).max(1);
        let left = log.takes().saturating_sub(first);
        let count = kinds.len().min(left);
        let in_share = |(nth, &kind)| {
            let takes = first + nth * left / count..first + (nth + 1) * left / count;
            let all = takes
                .take(MOST_TRIED)
                .filter_map(move |take| Self::about(log, take, kind));
            all.clone()
                .find(|it| it.can_go_wrong(log))
                .or(all.clone().next())
        };
        kinds[..count]
            .iter()
            .enumerate()
            .filter_map(in_share)
            .collect()
    }

    fn about(log: &SearchLog, take: usize, kind: QuestionKind) -> Option<Self> {
        let answered_at = 2 * take + 1;
        // The one cell that the wall follower opens would give the answer away.
        let is_early = log.setup().method == Method::WallFollower && kind == QuestionKind::NextCell;
        Some(Self {
            kind,
            step: answered_at - 1 - usize::from(is_early),
            answered_at,
            taken: log.in_hand(answered_at)?,
        })
    }

    fn can_go_wrong(&self, log: &SearchLog) -> bool {
        match self.kind {
            QuestionKind::NextCell => log
                .open_set(self.step)
                .any(|open| !self.mark(log, open.cell).is_right()),
            QuestionKind::Numbers => self.taken.depth > 1,
        }
    }

    pub(crate) fn mark(&self, log: &SearchLog, cell: Cell) -> CellAnswer {
        match log.scores(self.step, cell) {
            _ if cell == self.taken.cell => CellAnswer::Taken,
            _ if log.setup().method == Method::WallFollower => CellAnswer::OffTheWall,
            None => CellAnswer::NotOpened,
            Some(Scores { closed: true, .. }) => CellAnswer::Closed,
            Some(open) if log.rank(open) == log.rank(self.taken) => CellAnswer::Ties(open),
            Some(open) => CellAnswer::Later(open),
        }
    }

    /// Three sets of numbers that look different, and the place of the right one.
    pub(crate) fn choices(&self, log: &SearchLog) -> ([Scores; 3], usize) {
        let right = self.taken;
        let changed = |more_g: f64, more_h: f64| Scores {
            g: right.g + more_g,
            h: right.h + more_h,
            f: right.f + more_g + more_h,
            ..right
        };
        // Sometimes the right numbers are the lowest, and sometimes the highest.
        let variety = self.answered_at / 2 + right.cell.x as usize;
        let by = |value: f64, goes_down: bool| if goes_down && value >= 2.0 { -1.0 } else { 1.0 };
        let (more_g, more_h) = (by(right.g, variety % 2 == 1), by(right.h, variety % 4 > 1));
        let mut all = match log.setup().method.key() {
            Some(SortKey::F | SortKey::H) if variety % 5 < 2 => {
                [right, changed(more_g, 0.0), changed(0.0, more_h)]
            }
            Some(SortKey::F | SortKey::H) if variety % 5 < 4 => {
                [right, changed(more_g, 0.0), changed(more_g, more_h)]
            }
            Some(SortKey::F | SortKey::H) => [right, changed(0.0, more_h), changed(more_g, more_h)],
            _ if variety.is_multiple_of(3) && right.g >= 1.0 => {
                [right, changed(-1.0, 0.0), changed(1.0, 0.0)]
            }
            _ => [right, changed(more_g, 0.0), changed(2.0 * more_g, 0.0)],
        };
        all.sort_by(|one, other| one.g.total_cmp(&other.g).then(one.h.total_cmp(&other.h)));
        (all, all.iter().position(|&it| it == right).unwrap_or(0))
    }
}
