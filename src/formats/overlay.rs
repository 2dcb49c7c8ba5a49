//! What is drawn on the floor of a [`BlockGrid`], a row at a time: ground, a route and icons.

use fixedbitset::FixedBitSet;

use super::block_grid::BlockGrid;
use super::icon::Icon;
use crate::rules::Cell;

pub(crate) struct Overlay<'a> {
    blocks: &'a BlockGrid<'a>,
    /// A bit a block, since a list of a long route's blocks would take gigabytes.
    route: Vec<FixedBitSet>,
    icons: Vec<Vec<(usize, Option<Icon>)>>,
}

impl<'a> Overlay<'a> {
    pub(crate) fn new(blocks: &'a BlockGrid, cells: &[Cell]) -> Self {
        let size = blocks.size();
        let mut route = vec![FixedBitSet::new(); size.height as usize];
        for stretch in blocks.stretches(cells) {
            let mut previous = None;
            for block in blocks.along(stretch) {
                let from = previous.filter(|_| blocks.is_doubled).unwrap_or(block);
                previous = Some(block);
                let passage = Cell::new(from.x.midpoint(block.x), from.y.midpoint(block.y));
                for Cell { x, y } in [passage, block] {
                    route[y as usize].grow(size.width as usize);
                    route[y as usize].insert(x as usize);
                }
            }
        }
        let mut icons = vec![Vec::new(); size.height as usize];
        for (cell, icon) in Icon::all_in(blocks.maze, cells) {
            let Cell { x, y } = blocks.block(cell);
            icons[y as usize].push((x as usize, Some(icon)));
        }
        Self {
            blocks,
            route,
            icons,
        }
    }

    pub(super) fn has_route(&self, block: Cell) -> bool {
        let row = self.route.get(block.y as usize);
        row.is_some_and(|row| row.contains(block.x as usize))
    }

    /// The column of each thing in a row, in the order to draw them. `None` is the route.
    pub(crate) fn row(&self, y: u32) -> impl Iterator<Item = (usize, Option<Icon>)> {
        let (blocks, scale) = (self.blocks, 1 + u32::from(self.blocks.is_doubled));
        let has_cells = y % scale == scale - 1;
        let ground = Icon::ground_in_row(blocks.maze, y / scale).take_while(move |_| has_cells);
        ground
            .map(|(cell, icon)| (blocks.block(cell).x as usize, Some(icon)))
            .chain(self.route[y as usize].ones().map(|x| (x, None)))
            .chain(self.icons[y as usize].iter().copied())
    }
}
