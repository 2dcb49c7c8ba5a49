//! The forty levels. Players' stars belong to these codes, so they stay as they are.

use crate::rules::MazeCode;

pub(crate) const CHAPTERS: usize = 5;
pub(crate) const LEVELS_A_CHAPTER: usize = 8;

const LEVELS: [&str; CHAPTERS * LEVELS_A_CHAPTER] = [
    // Hedges
    "wilson-5x5-260",
    "backtracker-8x6-197",
    "prim-10x7-31",
    "kruskal-12x8-161",
    "division-15x9-31",
    "eller-18x11-46",
    "hunt-22x13-346-far",
    "wilson-24x14-75-far",
    // Biscuits
    "kruskal-6x5-253-loops40-biscuits2",
    "wilson-8x6-338-loops40-biscuits3",
    "backtracker-11x7-33-loops70-biscuits3",
    "prim-12x8-63-loops35-biscuits4",
    "kruskal-14x9-374-loops35-biscuits4",
    "hunt-18x11-341-loops60-biscuits5",
    "division-19x12-397-loops30-biscuits5",
    "wilson-22x13-82-loops30-biscuits6",
    // Gates
    "wilson-7x5-24-gates1",
    "kruskal-9x6-327-gates2",
    "prim-11x7-250-gates3",
    "wilson-13x8-268-loops25-biscuits2-gates1",
    "eller-15x9-138-loops25-biscuits3-gates2",
    "hunt-18x11-99-loops50-biscuits3-gates3",
    "kruskal-19x12-241-loops25-biscuits4-gates3",
    "wilson-22x13-283-loops25-biscuits5-gates3",
    // Mud
    "kruskal-7x5-118-loops70-mud20",
    "wilson-11x7-207-loops70-mud25",
    "prim-14x9-376-loops60-mud30",
    "kruskal-13x8-390-loops60-biscuits3-mud25",
    "wilson-16x10-9-loops60-gates2-mud25",
    "eller-17x11-13-loops55-biscuits4-mud25",
    "division-19x12-256-loops55-biscuits4-gates2-mud25",
    "kruskal-22x13-361-loops50-biscuits5-gates3-mud25",
    // Underground
    "wilson-8x6-85-dark",
    "kruskal-10x7-394-loops15-dark",
    "prim-11x7-138-loops30-biscuits2-dark",
    "wilson-12x8-278-loops15-gates1-dark",
    "kruskal-13x9-97-loops50-biscuits2-mud15-dark",
    "eller-15x10-195-loops30-biscuits3-gates1-dark",
    "division-17x10-314-loops35-biscuits3-gates2-mud10-dark",
    "wilson-18x11-131-loops40-biscuits4-gates3-mud15-dark",
];

/// The code of a level, counting from 0 through all the chapters.
pub(crate) fn level(index: usize) -> Option<MazeCode> {
    LEVELS.get(index)?.parse().ok()
}
