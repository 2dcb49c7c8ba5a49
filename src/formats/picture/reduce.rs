//! Reduces the pixels of a maze to one bit a block.

use std::ops::RangeInclusive;

use super::crop::Crop;
use super::evidence::{self, not_square};
use super::fit::{GridAxis, STRICTNESS};
use crate::formats::bitmap::Bitmap;
use crate::formats::context::ReadContext;
use crate::formats::read_error::{ReadError, bail};
use crate::rules::{Cell, Direction};

/// The sides at the two ends of each direction.
const ENDS: [[Direction; 2]; 2] = [
    [Direction::Left, Direction::Right],
    [Direction::Up, Direction::Down],
];
/// In pixels. Every length up to this is tried for what has been cut off.
const LONGEST_CUT: f64 = 200.0;

/// What the pixels show in one direction.
struct AxisMeasure {
    /// The changes between dark and light just before each pixel.
    edges: Vec<usize>,
    /// Of a wall and of a narrow corridor.
    widths: [f64; 2],
    /// The same away from the picture's edge, which may cut through them.
    inner_widths: [f64; 2],
}

impl Crop<'_> {
    fn measure(&self, is_horizontal: bool) -> AxisMeasure {
        let turn = |a, b| if is_horizontal { (a, b) } else { (b, a) };
        let (length, lines) = turn(self.size.width, self.size.height);
        let mut edges = vec![0; length as usize];
        let mut runs = [0, 1].map(|_| vec![0; length as usize + 1]);
        let mut inner_runs = runs.clone();
        let is_dark_on = |line, at| {
            let (x, y) = turn(at, line);
            self.is_dark(x, y)
        };
        // In a huge picture a sample of the lines is enough.
        for line in (0..lines).step_by((self.size.area() >> 24) | 1) {
            let is_dark = |at| is_dark_on(line, at);
            let mut first = 0;
            for at in (1..length).filter(|&at| is_dark(at) != is_dark(at - 1)) {
                // An edge that no line beside it shares is a rounded corner or a speck.
                let shares = |other| {
                    other < lines
                        && is_dark_on(other, at) == is_dark(at)
                        && is_dark_on(other, at - 1) != is_dark(at)
                };
                edges[at as usize] += usize::from(shares(line + 1) || shares(line.wrapping_sub(1)));
                runs[usize::from(is_dark(at))][(at - first) as usize] += 1;
                inner_runs[usize::from(is_dark(at))][(at - first) as usize] +=
                    usize::from(first > 0);
                first = at;
            }
        }
        let [widths, inner_widths] =
            [runs, inner_runs].map(|runs| runs.map(|counts| shortest_common(&counts)));
        AxisMeasure {
            edges,
            widths,
            inner_widths,
        }
    }

    pub(super) fn fit(&self, context: &ReadContext) -> Result<([GridAxis; 2], Bitmap), ReadError> {
        let measures = [true, false].map(|is_horizontal| self.measure(is_horizontal));
        let pixels =
            [self.size.width, self.size.height].map(|length| GridAxis::even(length, length));
        let narrowest = measures.each_ref().map(|it| it.widths[0].min(it.widths[1]));
        if narrowest.iter().any(|&width| width < 1.3) {
            return Ok((pixels, self.reduce(pixels, context)?));
        }
        if let Some(found) = self.fit_lattice(&measures, context) {
            return Ok(found);
        }
        let whole = STRICTNESS.into_iter().map(|strictness| {
            measures
                .each_ref()
                .map(|it| GridAxis::fit(&it.edges, it.widths, strictness))
        });
        let open_sides = Direction::ALL
            .into_iter()
            .filter(|&side| !self.is_wall(side, 0))
            .count();
        let cut = STRICTNESS
            .into_iter()
            .take(if open_sides <= 2 { 2 } else { 0 });
        let cut = cut.map(|strictness| {
            [0, 1].map(|axis| self.fit_cut(&measures[axis], ENDS[axis], strictness))
        });
        let mut failure = None;
        for axes in cut.chain(whole) {
            if let [Some(x), Some(y)] = axes
                && x.suits(y)
            {
                match self.reduce([x, y], context) {
                    Ok(walls) => return Ok(([x, y], walls)),
                    Err(error) => failure = Some(error),
                }
            }
        }
        // A map with walls of all thicknesses may still have been drawn pixel by pixel.
        if failure.is_none() && narrowest.iter().all(|&width| width < 2.5) {
            return Ok((pixels, self.reduce(pixels, context)?));
        }
        Err(failure.unwrap_or_else(not_square))
    }

    /// An exact fit of posts and cells is no accident, however much of a side is open.
    fn fit_lattice(
        &self,
        measures: &[AxisMeasure; 2],
        context: &ReadContext,
    ) -> Option<([GridAxis; 2], Bitmap)> {
        let own = measures.each_ref().map(|it| it.widths);
        // A tiny maze may show the widths in only one direction.
        let least = [0, 1].map(|it| own[0][it].min(own[1][it]));
        [own, [least; 2]].into_iter().find_map(|widths| {
            let fit =
                |axis: usize| GridAxis::fit(&measures[axis].edges, widths[axis], STRICTNESS[0]);
            let axes = [fit(0)?, fit(1)?];
            let walls = self.reduce(axes, context).ok()?;
            (axes[0].suits(axes[1]) && evidence::is_lattice(&walls)).then_some((axes, walls))
        })
    }

    /// The coarsest grid of which this could be a part that has lost some or all of its outer wall.
    fn fit_cut(
        &self,
        measure: &AxisMeasure,
        ends: [Direction; 2],
        strictness: (f64, usize),
    ) -> Option<GridAxis> {
        let [wall, floor] = measure
            .inner_widths
            .map(|width| width.min(LONGEST_CUT).round() as u32);
        let [before, after] = ends.map(|side| -> RangeInclusive<u32> {
            match (0..wall)
                .take_while(|&depth| self.is_wall(side, depth))
                .count() as u32
            {
                0 => 0..=wall + floor + 1,
                // Scaling alone makes a wall a pixel thinner.
                kept if kept + 1 >= wall => 0..=0,
                kept => wall - kept..=wall - kept,
            }
        });
        if *before.end() + *after.end() == 0 {
            return GridAxis::fit(&measure.edges, measure.widths, strictness);
        }
        let is_both = before.clone().count().min(after.clone().count()) > 1;
        let cuts = before.flat_map(|before| after.clone().map(move |after| [before, after]));
        let cuts = cuts.filter(|[before, after]| !is_both || before == after);
        GridAxis::fit_cut(&measure.edges, cuts, measure.inner_widths, strictness)
    }

    pub(super) fn reduce(
        &self,
        [across, down]: [GridAxis; 2],
        context: &ReadContext,
    ) -> Result<Bitmap, ReadError> {
        let size = context.size(across.blocks.into(), down.blocks.into())?;
        let mut walls = Bitmap::new(size);
        if size == self.size {
            size.cells()
                .for_each(|cell| walls.set(cell, self.is_dark(cell.x, cell.y)));
            return Ok(walls);
        }
        let is_lattice = across.has_thin_walls() && down.has_thin_walls();
        let columns: Vec<_> = (0..size.width).map(|x| across.core(x)).collect();
        for y in 0..size.height {
            let rows = down.core(y);
            for (x, columns) in (0..).zip(&columns) {
                if rows.is_empty() || columns.is_empty() {
                    // The outer wall that was cut off.
                    walls.set(Cell::new(x, y), true);
                    continue;
                }
                let dark_in = |y| columns.clone().filter(|&x| self.is_dark(x, y)).count();
                let dark: usize = rows.clone().map(dark_in).sum();
                let percent = dark * 100 / (rows.len() * columns.len());
                let is_wall = match (is_lattice, x % 2, y % 2, percent) {
                    // Posts are often left out, and letters drawn in cells.
                    (true, 0, 0, _) => true,
                    (true, 1, 1, _) => percent > 90,
                    (.., 0..=40) => false,
                    (.., 50..) => true,
                    _ => {
                        let (x, y) = (self.corner.x + columns.start, self.corner.y + rows.start);
                        bail!(
                            "The picture is neither wall nor floor near pixel {x},{y}.",
                            x,
                            y
                        );
                    }
                };
                walls.set(Cell::new(x, y), is_wall);
            }
        }
        Ok(walls)
    }
}

/// The shortest length that many runs have, averaged with the next, which scaling mixes it with.
fn shortest_common(counts: &[usize]) -> f64 {
    let most = counts[1..].iter().copied().max().unwrap_or(0);
    let Some(length) = (1..counts.len()).find(|&it| most > 0 && counts[it] * 6 >= most) else {
        return counts.len() as f64;
    };
    let next = counts.get(length + 1).copied().unwrap_or(0);
    // One pixel and two are both whole walls or corridors, unless the longer is the commoner.
    if length == 1 && next <= counts[1] {
        return 1.0;
    }
    length as f64 + next as f64 / (next + counts[length]) as f64
}
