//! The levels. Players' stars belong to these codes, so they stay as they are.

use std::ops::Range;

use crate::rules::MazeCode;

pub(crate) const CHAPTERS: usize = 9;
pub(crate) const LEVELS_A_CHAPTER: usize = 8;
pub(crate) const LEVELS: usize = CHAPTERS * LEVELS_A_CHAPTER;

const CODES: [&str; LEVELS] = [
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
    // The Frozen Lake
    "wilson-4x3-54-ice",
    "wilson-5x4-2-ice",
    "wilson-7x5-53-ice",
    "wilson-8x6-58-ice",
    "wilson-10x8-40-ice",
    "wilson-10x7-20-biscuits1-ice",
    "wilson-12x8-35-gates1-ice",
    "wilson-14x9-323-biscuits2-ice",
    // The Warren
    "wilson-4x3-21-portals1",
    "wilson-4x3-15-oneway",
    "wilson-6x4-29-portals1-oneway",
    "wilson-9x7-1-ice-portals1-oneway",
    "wilson-8x6-42-portals2-oneway",
    "wilson-9x6-28-portals3-oneway",
    "wilson-9x6-24-biscuits1-portals2-oneway",
    "wilson-10x7-343-biscuits1-gates1-portals3-oneway",
    // The Wolf's Wood
    "wilson-4x3-46-wolf",
    "wilson-4x3-25-wolf",
    "wilson-4x4-4-wolf",
    "wilson-5x4-32-wolf",
    "wilson-6x5-11-ice-wolf",
    "wilson-6x5-35-wolf-portals1",
    "wilson-6x5-58-biscuits1-wolf",
    "wilson-8x6-98-wolf",
    // The Gardens
    "wilson-5x4-358-hex",
    "backtracker-9x7-218-hex",
    "wilson-11x11-47-round",
    "kruskal-23x8-280-triangle",
    "wilson-16x14-359-heart-far",
    "hunt-20x20-263-hex-star-far",
    "wilson-15x15-324-round-loops30-biscuits4-gates1",
    "kruskal-31x12-248-triangle-butterfly-loops30-biscuits4-gates2-mud15",
];

/// The code of a level, counting from 0 through all the chapters.
pub(crate) fn level(index: usize) -> Option<MazeCode> {
    CODES.get(index)?.parse().ok()
}

pub(crate) fn levels_of(chapter: usize) -> Range<usize> {
    chapter * LEVELS_A_CHAPTER..(chapter + 1) * LEVELS_A_CHAPTER
}
