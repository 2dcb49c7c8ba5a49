//! Reduces a picture to blocks, and finds its ends.

use std::collections::BTreeMap;

use super::fit::{Axis, STRICTNESS};
use super::pixels::{Hue, Picture, Pixels};
use crate::formats::ReadError;
use crate::formats::bitmap::{self, Bitmap};
use crate::formats::ends::{Found, MOST_GOALS};
use crate::formats::read::Context;
use crate::rules::{Cell, Size};

pub(in crate::formats) fn read(bytes: &[u8], context: &mut Context) -> Result<Found, ReadError> {
    let picture = Picture::open(bytes, context)?;
    let options = context.options;
    let attempt = |light_walls| {
        let mut context = Context {
            options,
            assumptions: Vec::new(),
        };
        let found = trace(&picture.pixels(light_walls)?, &mut context)?;
        Ok::<_, ReadError>((found, context.assumptions))
    };
    let has_two_gaps = |outcome: &Result<(Found, _), _>| {
        outcome
            .as_ref()
            .is_ok_and(|(found, _)| found.gaps.len() == 2)
    };
    let mut outcome = attempt(options.light_walls == Some(true));
    let is_marked = outcome
        .as_ref()
        .is_ok_and(|(found, _)| found.start.is_some());
    // The other way round needs a closed outer wall to show for itself.
    if options.light_walls.is_none()
        && !is_marked
        && !has_two_gaps(&outcome)
        && picture.size.area() < 1 << 25
    {
        let other = attempt(true);
        if has_two_gaps(&other) {
            context.assume("The walls are lighter than the floor.");
            outcome = other;
        }
    }
    let (found, assumptions) = outcome?;
    context.assumptions.extend(assumptions);
    Ok(found)
}

/// The part of a picture that holds the maze.
#[derive(Clone, Copy)]
struct View<'a> {
    walls: &'a Bitmap,
    corner: Cell,
    size: Size,
}

fn trace(pixels: &Pixels, context: &mut Context) -> Result<Found, ReadError> {
    let whole = View {
        walls: &pixels.walls,
        corner: Cell::default(),
        size: pixels.walls.size(),
    };
    let Size { width, height } = whole.size;
    let stated = pixels
        .block_size
        .filter(|&side| side > 0 && width % side == 0 && height % side == 0);
    let view = if stated.is_some() {
        whole
    } else {
        whole.without_margin()
    };
    if view.size != whole.size {
        context.assume(format!(
            "The margin is left out, so the maze begins at pixel {}.",
            view.corner
        ));
    }
    let even = |side: u32| {
        [view.size.width, view.size.height].map(|length| Axis::even(length, length / side))
    };
    let (axes, walls) = match stated.map(even) {
        Some(axes) => (axes, view.reduce(axes, context)?),
        None => view.fit(context)?,
    };
    if walls.size() != view.size {
        context.assume(format!(
            "The picture of {} pixels is reduced to {} cells.",
            view.size,
            walls.size()
        ));
    }
    let mut found = Found::from_blocks(&walls)?;
    let spots = |hue: Hue| {
        pixels.hues[hue as usize]
            .as_ref()
            .map_or(Vec::new(), |hue| view.spots(hue, axes, &walls))
    };
    if let [start] = spots(Hue::Green)[..] {
        context.assume(format!("The green mark at {start} is the start."));
        found.start = Some(start);
        let names = [(Hue::Gold, "gold"), (Hue::Red, "red"), (Hue::Blue, "blue")];
        let mut marks = names.into_iter().map(|(hue, name)| (hue, name, spots(hue)));
        // Red and blue also draw routes, so only one spot of them is a mark.
        if let Some((_, name, goals)) = marks
            .find(|(hue, _, goals)| goals.len() == 1 || (*hue == Hue::Gold && !goals.is_empty()))
        {
            context.assume(format!("The {name} mark at {} is a goal.", goals[0]));
            found.goals = goals;
        }
    }
    Ok(found)
}

impl View<'_> {
    #[inline]
    fn is_dark(&self, x: u32, y: u32) -> bool {
        self.walls
            .get(Cell::new(self.corner.x + x, self.corner.y + y))
    }

    /// The inside of the outer wall, if there is one. Lettering and arrows outside it are dropped.
    fn without_margin(self) -> Self {
        let (mut columns, mut rows) = (
            vec![0; self.size.width as usize],
            vec![0; self.size.height as usize],
        );
        for Cell { x, y } in self.walls.ones() {
            columns[x as usize] += 1;
            rows[y as usize] += 1;
        }
        let is_clear = |counts: &[u32]| counts[0] == 0 || counts[counts.len() - 1] == 0;
        let framed = |percent: u32| {
            let span = |counts: &[u32]| {
                let most = counts.iter().copied().max()?;
                let is_long = |count: &u32| *count > 0 && count * 100 >= most * percent;
                let first = counts.iter().position(is_long)?;
                Some((
                    first as u32,
                    (counts.iter().rposition(is_long)? + 1 - first) as u32,
                ))
            };
            let ((x, width), (y, height)) = span(&columns).zip(span(&rows))?;
            let view = Self {
                corner: Cell::new(x, y),
                size: Size::new(width, height),
                ..self
            };
            let edge = bitmap::edge(view.size);
            let dark = edge
                .iter()
                .filter(|cell| view.is_dark(cell.x, cell.y))
                .count();
            (width.min(height) > 2 && dark * 3 >= edge.len() * 2).then_some(view)
        };
        if !is_clear(&columns) && !is_clear(&rows) {
            return self;
        }
        framed(45).or_else(|| framed(0)).unwrap_or(self)
    }

    /// The edges before each pixel of one direction, and the widths of wall and floor in it.
    fn survey(&self, is_level: bool) -> (Vec<usize>, [f64; 2]) {
        let Size { width, height } = self.size;
        let (length, lines) = if is_level {
            (width, height)
        } else {
            (height, width)
        };
        let mut edges = vec![0; length as usize];
        let mut runs = [0, 1].map(|_| vec![0; length as usize + 1]);
        let is_dark_on = |line, at| {
            if is_level {
                self.is_dark(at, line)
            } else {
                self.is_dark(line, at)
            }
        };
        // Some lines tell as much as all of a huge picture's.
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
                first = at;
            }
        }
        (edges, runs.map(|counts| shortest_common(&counts)))
    }

    fn fit(&self, context: &Context) -> Result<([Axis; 2], Bitmap), ReadError> {
        let surveys = [true, false].map(|is_level| self.survey(is_level));
        let pixels = [self.size.width, self.size.height].map(|length| Axis::even(length, length));
        let is_fine = surveys
            .iter()
            .any(|(_, [wall, floor])| wall.min(*floor) < 1.3);
        let mut failure = None;
        for strictness in STRICTNESS.into_iter().filter(|_| !is_fine) {
            if let [Some(x), Some(y)] = surveys
                .each_ref()
                .map(|(edges, widths)| Axis::fit(edges, *widths, strictness))
                && x.suits(y)
            {
                match self.reduce([x, y], context) {
                    Ok(walls) => return Ok(([x, y], walls)),
                    Err(error) => failure = Some(error),
                }
            }
        }
        // A map with walls of all thicknesses may still have been drawn pixel by pixel.
        if is_fine
            || surveys
                .iter()
                .all(|(_, [wall, floor])| wall.min(*floor) < 2.5 && failure.is_none())
        {
            return Ok((pixels, self.reduce(pixels, context)?));
        }
        Err(failure.unwrap_or_else(|| ReadError::new("The walls in the picture do not lie on a square grid, and Clew reads only those that do.")))
    }

    fn reduce(&self, [across, down]: [Axis; 2], context: &Context) -> Result<Bitmap, ReadError> {
        let size = context.size(across.blocks.into(), down.blocks.into())?;
        let mut walls = Bitmap::new(size);
        if size == self.size {
            size.cells()
                .for_each(|cell| walls.set_if(cell, self.is_dark(cell.x, cell.y)));
            return Ok(walls);
        }
        let is_lattice = across.has_thin_walls() && down.has_thin_walls();
        let columns: Vec<_> = (0..size.width).map(|x| across.core(x)).collect();
        for y in 0..size.height {
            let rows = down.core(y);
            for (x, columns) in (0..).zip(&columns) {
                let dark: usize = rows
                    .clone()
                    .map(|y| columns.clone().filter(|&x| self.is_dark(x, y)).count())
                    .sum();
                let percent = dark * 100 / (rows.len() * columns.len());
                let is_wall = match (is_lattice, x % 2, y % 2, percent) {
                    // Posts are often left out, and letters drawn in cells.
                    (true, 0, 0, _) => true,
                    (true, 1, 1, _) => percent > 90,
                    (.., 0..=40) => false,
                    (.., 50..) => true,
                    _ => {
                        let at =
                            Cell::new(self.corner.x + columns.start, self.corner.y + rows.start);
                        return Err(ReadError::new(format!(
                            "The picture is neither wall nor floor near pixel {at}."
                        )));
                    }
                };
                walls.set_if(Cell::new(x, y), is_wall);
            }
        }
        Ok(walls)
    }

    /// The floor blocks that have the most of a hue. A mark spills a little into those round it.
    fn spots(&self, hue: &Bitmap, [across, down]: [Axis; 2], walls: &Bitmap) -> Vec<Cell> {
        let mut counts = BTreeMap::<(u32, u32), usize>::new();
        for pixel in hue.ones() {
            let inside = Cell::new(
                pixel.x.wrapping_sub(self.corner.x),
                pixel.y.wrapping_sub(self.corner.y),
            );
            if self.size.contains(inside) && counts.len() <= MOST_GOALS {
                let block = |axis: Axis, at: u32| axis.block_at(f64::from(at) + 0.5);
                *counts
                    .entry((block(down, inside.y), block(across, inside.x)))
                    .or_default() += 1;
            }
        }
        let most = counts.values().copied().max().unwrap_or(0);
        let full = counts.into_iter().filter(|&(_, count)| count * 2 > most);
        full.map(|((y, x), _)| Cell::new(x, y))
            .filter(|&block| !walls.get(block))
            .collect()
    }
}

/// The shortest length that many runs have, averaged with the next, which scaling mixes it with.
fn shortest_common(counts: &[usize]) -> f64 {
    let pixels = |length: usize| counts[length];
    let most = (1..counts.len()).map(pixels).max().unwrap_or(0);
    let Some(length) = (1..counts.len()).find(|&length| most > 0 && pixels(length) * 6 >= most)
    else {
        return counts.len() as f64;
    };
    let next = counts.get(length + 1).copied().unwrap_or(0);
    // One pixel and two are both whole walls or corridors, unless the longer is the commoner.
    if length == 1 && next <= counts[1] {
        return 1.0;
    }
    length as f64 + next as f64 / (next + counts[length]) as f64
}
