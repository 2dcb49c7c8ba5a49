//! Finds the grid that a picture was drawn on, one direction at a time.
//!
//! Walls begin and end only at the edges of blocks. So the grid is the coarsest one whose lines
//! explain the places where dark meets light. Its blocks are all alike, or are thin walls and
//! wide floor by turns. A picture may have been scaled, so lines need not fall on whole pixels.

use std::ops::Range;

/// How far from a line an edge may lie, in pixels, and the percentage that may lie farther.
/// Clean pictures fit the first, scaled ones the second, and those with lettering the third.
pub(super) const STRICTNESS: [(f64, usize); 3] = [(0.01, 0), (1.0, 1), (1.5, 12)];

#[derive(Clone, Copy)]
pub(super) struct GridAxis {
    length: f64,
    /// The width of the even blocks, if the odd ones are wider.
    wall: Option<f64>,
    pub(super) blocks: u32,
    /// The pixels of its length that are cut off the picture, at the start and at the end.
    cut: [u32; 2],
}

impl GridAxis {
    pub(super) fn even(length: u32, blocks: u32) -> Self {
        Self {
            length: length.into(),
            wall: None,
            blocks,
            cut: [0; 2],
        }
    }

    /// `edges` counts, for each pixel, the changes between dark and light just before it.
    /// `wall` is the usual thickness of a wall, and `floor` the width of a narrow corridor.
    pub(super) fn fit(edges: &[usize], widths: [f64; 2], strictness: (f64, usize)) -> Option<Self> {
        Self::fit_cut(edges, [[0; 2]].into_iter(), widths, strictness)
    }

    /// The coarsest grid that fits with any one of `cuts` put back.
    pub(super) fn fit_cut(
        edges: &[usize],
        cuts: impl Iterator<Item = [u32; 2]>,
        widths: [f64; 2],
        strictness: (f64, usize),
    ) -> Option<Self> {
        let fits = cuts.filter_map(|cut| Self::fit_with_error(edges, cut, widths, strictness));
        let best = fits.min_by(|a, b| a.0.blocks.cmp(&b.0.blocks).then(a.1.total_cmp(&b.1)));
        best.map(|(axis, _)| axis)
    }

    fn fit_with_error(
        edges: &[usize],
        cut: [u32; 2],
        [wall, floor]: [f64; 2],
        (tolerance, percent): (f64, usize),
    ) -> Option<(Self, f64)> {
        let pixels = cut[0] + edges.len() as u32 + cut[1];
        let length = f64::from(pixels);
        let places = (cut[0]..).map(f64::from).zip(edges.iter().copied());
        let places: Vec<_> = places.filter(|&(_, count)| count > 0).collect();
        let allowed = edges.iter().sum::<usize>() * percent / 100;
        // Blurring rounds the corners of large blocks by more than a pixel.
        let is_exact = percent == 0;
        let blur = (wall.min(floor) / 8.0).max(1.0);
        let tolerance = tolerance * if is_exact { 1.0 } else { blur };
        let misfit = |axis: Self| {
            // In a fine grid every place is near some line.
            let tolerance = tolerance.min(0.3 * length / f64::from(axis.blocks));
            let (mut missed, mut error) = (0, 0.0);
            for &(at, count) in &places {
                let distance = axis.distance(at);
                missed += if distance > tolerance { count } else { 0 };
                error += distance.min(tolerance) * count as f64;
                if missed > allowed {
                    return None;
                }
            }
            Some((axis, error))
        };
        let finest = (wall.min(floor) * 0.7).max(1.4);
        (1..=(length / finest) as u32).find_map(|blocks| {
            let even = Self {
                cut,
                ..Self::even(pixels, blocks)
            };
            let thin = |wall| Self {
                wall: Some(wall),
                ..even
            };
            let walls = [wall.round(), wall, wall - 0.5, wall + 0.5];
            let walls = walls.into_iter().take(if is_exact { 1 } else { 4 });
            let is_possible =
                |axis: &Self| blocks % 2 == 1 && blocks > 1 && axis.narrowest() >= 1.0;
            let fits = Some(even)
                .filter(|even| even.narrowest() < wall * 1.5)
                .into_iter()
                .chain(walls.map(thin).filter(is_possible))
                .filter_map(misfit);
            fits.min_by(|a, b| a.1.total_cmp(&b.1))
        })
    }

    /// Whether the cells would be anything like square with this as the other direction.
    pub(super) fn suits(self, other: Self) -> bool {
        let ratio = self.length * f64::from(other.blocks) / (other.length * f64::from(self.blocks));
        (0.45..2.2).contains(&ratio)
    }

    fn pitch(self, wall: f64) -> f64 {
        (self.length - wall) / f64::from(self.blocks / 2)
    }

    fn narrowest(self) -> f64 {
        match self.wall {
            Some(wall) => wall.min(self.pitch(wall) - wall),
            None => self.length / f64::from(self.blocks),
        }
    }

    /// Whether walls are clearly thinner than corridors, so that only even blocks can be walls.
    pub(super) fn has_thin_walls(self) -> bool {
        self.wall.is_some_and(|wall| self.pitch(wall) > 2.5 * wall)
    }

    fn line(self, block: u32) -> f64 {
        match self.wall {
            Some(wall) => f64::from(block / 2) * self.pitch(wall) + f64::from(block % 2) * wall,
            None => f64::from(block) * self.narrowest(),
        }
    }

    pub(super) fn block_of(self, pixel: u32) -> u32 {
        self.block_at(f64::from(self.cut[0] + pixel) + 0.5)
    }

    fn block_at(self, at: f64) -> u32 {
        let block = match self.wall {
            Some(wall) => {
                let cell = (at / self.pitch(wall)) as u32;
                2 * cell + u32::from(at >= self.line(2 * cell + 1))
            }
            None => (at / self.narrowest()) as u32,
        };
        block.min(self.blocks - 1)
    }

    fn distance(self, at: f64) -> f64 {
        let block = self.block_at(at);
        let [before, after] = [block, block + 1].map(|it| (at - self.line(it)).abs());
        before.min(after)
    }

    /// The pixels in the middle of a block, clear of blurred edges and round corners. There
    /// are none if the block is cut off.
    pub(super) fn core(self, block: u32) -> Range<u32> {
        let [before, after] = self.cut.map(f64::from);
        let shown = self.length - before - after;
        let [from, to] = [block, block + 1].map(|it| (self.line(it) - before).clamp(0.0, shown));
        if to - from < 0.75 {
            return 0..0;
        }
        let inset = ((to - from) * 0.25).min((to - from - 1.0) / 2.0).max(0.0);
        let first = ((from + inset).round() as u32).min(shown as u32 - 1);
        first..((to - inset).round() as u32).clamp(first + 1, shown as u32)
    }
}
