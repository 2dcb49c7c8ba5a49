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
pub(super) struct Axis {
    length: f64,
    /// The width of the even blocks, if the odd ones are wider.
    wall: Option<f64>,
    pub(super) blocks: u32,
}

impl Axis {
    pub(super) fn even(length: u32, blocks: u32) -> Self {
        Self {
            length: length.into(),
            wall: None,
            blocks,
        }
    }

    /// `edges` counts, for each pixel, the changes between dark and light just before it.
    /// `wall` is the usual thickness of a wall, and `floor` the width of a narrow corridor.
    pub(super) fn fit(
        edges: &[usize],
        [wall, floor]: [f64; 2],
        (tolerance, percent): (f64, usize),
    ) -> Option<Self> {
        let length = edges.len() as f64;
        let places: Vec<_> = (0..)
            .zip(edges)
            .filter(|(_, count)| **count > 0)
            .map(|(at, count)| (f64::from(at), *count))
            .collect();
        let allowed = edges.iter().sum::<usize>() * percent / 100;
        // Blurring rounds the corners of large blocks by more than a pixel.
        let is_exact = percent == 0;
        let tolerance = if is_exact {
            tolerance
        } else {
            tolerance * (wall.min(floor) / 8.0).max(1.0)
        };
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
                length,
                wall: None,
                blocks,
            };
            let thin = |wall: f64| Self {
                wall: Some(wall),
                ..even
            };
            let walls = [wall.round(), wall, wall - 0.5, wall + 0.5]
                .into_iter()
                .take(if is_exact { 1 } else { 4 });
            let is_possible =
                |axis: &Self| blocks % 2 == 1 && blocks > 1 && axis.narrowest() >= 1.0;
            let fits = Some(even)
                .filter(|even| even.narrowest() < wall * 1.5)
                .into_iter()
                .chain(walls.map(thin).filter(is_possible))
                .filter_map(misfit);
            fits.min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(axis, _)| axis)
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

    pub(super) fn block_at(self, at: f64) -> u32 {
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
        (at - self.line(block))
            .abs()
            .min((self.line(block + 1) - at).abs())
    }

    /// The pixels in the middle of a block, clear of blurred edges and round corners.
    pub(super) fn core(self, block: u32) -> Range<u32> {
        let (from, to) = (self.line(block), self.line(block + 1));
        let inset = ((to - from) * 0.25).min((to - from - 1.0) / 2.0).max(0.0);
        let first = ((from + inset).round() as u32).min(self.length as u32 - 1);
        first..((to - inset).round() as u32).clamp(first + 1, self.length as u32)
    }
}
