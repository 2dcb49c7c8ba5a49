//! Counts how often each symbol occurs, and where.

use std::cmp::Reverse;

use super::symbol_grid::SymbolGrid;
use super::symbols::{self, BLANK, SymbolId, VOID, WallBias};
use crate::formats::bitmap;

#[derive(Clone, Copy)]
pub(super) struct SymbolUsage {
    pub(super) id: SymbolId,
    pub(super) glyph: char,
    pub(super) bias: WallBias,
    pub(super) count: usize,
    pub(super) on_edge: usize,
}

/// The commonest first.
pub(super) fn usages(grid: &mut SymbolGrid) -> Vec<SymbolUsage> {
    let size = grid.size;
    let count = |grid: &SymbolGrid| symbols::counts((0..size.height).flat_map(|y| grid.row(y)));
    let mut counts = count(grid);
    let has_other_floor = b".0".iter().any(|&id| counts[usize::from(id)] > 1);
    if counts[usize::from(BLANK)] > 0 && has_other_floor && !grid.has_inner_blanks() {
        grid.stop_at_row_ends();
        counts = count(grid);
    }
    let on_edge = symbols::counts(bitmap::edge(size).into_iter().map(|cell| grid.at(cell)));
    let usage = |id: SymbolId| SymbolUsage {
        id,
        glyph: grid.symbols.glyph(id),
        bias: WallBias::of(grid.symbols.glyph(id)),
        count: counts[usize::from(id)],
        on_edge: on_edge[usize::from(id)],
    };
    let is_used = |&id: &SymbolId| id != VOID && counts[usize::from(id)] > 0;
    let mut usages: Vec<_> = (0..=SymbolId::MAX).filter(is_used).map(usage).collect();
    usages.sort_by_key(|usage| Reverse(usage.count));
    usages
}
