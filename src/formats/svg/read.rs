//! Reads back the SVG that Clew wrote. The maze is drawn again, and must give the same paths.

use roxmltree::{Document, Node};

use super::write::{check, checksum, hex, write_path};
use crate::formats::bitmap::Bitmap;
use crate::formats::context::{Confidence, ReadContext, ReadOptions};
use crate::formats::ends::ParsedMaze;
use crate::formats::gaps::GapRule;
use crate::formats::path::{DEFAULT_WALL, PrintScale};
use crate::formats::read_error::{ReadError, bail};
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::{json, text, vector};
use crate::language::tr;
use crate::rules::{Cell, Direction, Grid, Maze, Point, Size, Tessellation};

/// Far more than the largest that Clew writes.
const MAX_BYTES: usize = 256 << 20;
const MAX_NODES: u32 = 1 << 22;

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    Confidence::of(start(text).is_some(), true)
}

/// Where the drawing begins, on one of the first lines.
fn start(text: &str) -> Option<usize> {
    let mut lines = text::filled_lines(text)
        .take(5)
        .map(|line| line.text.trim_start());
    let first = lines.find(|line| {
        line.starts_with("<svg") || (line.starts_with("<?xml") && line.contains("<svg"))
    })?;
    Some(first.as_ptr().addr() - text.as_ptr().addr())
}

pub(in crate::formats) fn read(
    text: &str,
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let refusal = || {
        ReadError::new(tr!(
            "It is an SVG drawing, but not as Clew writes a maze, so save it as PNG."
        ))
    };
    let svg = start(text)
        .filter(|_| text.len() <= MAX_BYTES)
        .map(|start| &text[start..])
        .ok_or_else(refusal)?;
    let options = roxmltree::ParsingOptions {
        nodes_limit: MAX_NODES,
        ..Default::default()
    };
    let Ok(document) = Document::parse_with_options(svg, options) else {
        bail!("It is an SVG drawing that is damaged or cut short.");
    };
    let root = document.root_element();
    let data = root.children().find(|node| node.has_attribute("data-cell"));
    let paths: Vec<_> = root
        .children()
        .filter(|node| node.has_tag_name("path"))
        .collect();
    let scales = match data {
        Some(data) => Vec::from_iter(stated_scale(data)),
        None => possible_scales(&paths),
    };
    let parse = |scale| match data {
        Some(data) => json::read_own(data.text()?, 0, context).ok(),
        None => trace(&paths, scale, context),
    };
    let stated_sum = root.children().find_map(|node| node.attribute("data-crc"));
    let style = data.and_then(|data| PrintStyle::named(data.attribute("data-style")?));
    let style = style.unwrap_or_default();
    let as_written = ReadOptions::default();
    let is_drawn = |&scale: &PrintScale| {
        let maze =
            parse(scale).and_then(|found| found.into_maze(&mut ReadContext::new(&as_written)).ok());
        maze.is_some_and(|maze| {
            check(maze.grid().tessellation()).is_ok()
                && [GapRule::Apart, GapRule::AtEveryEnd]
                    .into_iter()
                    .any(|rule| draws(&maze, scale, (style, rule), &paths))
                && stated_sum.is_none_or(|sum| sum == checksum(&maze))
        })
    };
    scales
        .into_iter()
        .find(is_drawn)
        .and_then(parse)
        .ok_or_else(refusal)
}

fn number(node: Node, name: &str) -> Option<f32> {
    node.attribute(name)?.parse().ok()
}

fn stated_scale(data: Node) -> Option<PrintScale> {
    Some(PrintScale::with_margin(
        number(data, "data-cell")?,
        number(data, "data-wall")?,
    ))
}

fn has_colour(path: Node, name: &str, colour: PrintColour) -> bool {
    path.attribute(name) == Some(&hex(colour.rgb()))
}

/// The margin is half a cell, rounded up, so it leaves two sizes of cell to try.
fn possible_scales(paths: &[Node]) -> Vec<PrintScale> {
    let walls = || {
        paths
            .iter()
            .filter(|&&path| has_colour(path, "stroke", PrintColour::Wall))
    };
    let left = walls()
        .flat_map(|&path| lines(path))
        .flatten()
        .map(|[x, _]| x)
        .reduce(f32::min);
    let Some((left, wall)) = left.zip(walls().find_map(|&path| number(path, "stroke-width")))
    else {
        return Vec::new();
    };
    let widest = 2.0 * (left - wall / 2.0).round();
    // Only the default thickness can be a fraction, which the file has rounded.
    let scale = |cell: f32| {
        PrintScale::with_margin(
            cell,
            if wall.fract() == 0.0 {
                wall
            } else {
                cell * DEFAULT_WALL
            },
        )
    };
    [widest, widest - 1.0].map(scale).into()
}

/// The points of each piece of a path of straight lines.
fn lines(path: Node) -> Vec<Vec<Point>> {
    let data = path.attribute("d").unwrap_or_default();
    let commands = data
        .matches(char::is_alphabetic)
        .zip(data.split(char::is_alphabetic).skip(1));
    let (mut pieces, mut at) = (Vec::<Vec<Point>>::new(), [0.0; 2]);
    for (command, numbers) in commands {
        let mut numbers = numbers.split(' ').map_while(|it| it.parse().ok());
        at = match (command, numbers.next(), numbers.next()) {
            ("M" | "L", Some(x), Some(y)) => [x, y],
            ("H", Some(x), _) => [x, at[1]],
            ("V", Some(y), _) => [at[0], y],
            _ => continue,
        };
        match pieces.last_mut() {
            Some(piece) if command != "M" => piece.push(at),
            _ => pieces.push(vec![at]),
        }
    }
    pieces
}

/// A rectangle of squares, from its walls and the icons at its ends.
fn trace(paths: &[Node], scale: PrintScale, context: &ReadContext) -> Option<ParsedMaze> {
    let pieces = |name, colour| {
        paths
            .iter()
            .filter(move |&&path| has_colour(path, name, colour))
            .flat_map(|&path| lines(path))
    };
    let place = |point: Point, round: fn(f32) -> f32| {
        let [x, y] =
            [0, 1].map(|axis| round((point[axis] - scale.origin[axis]) / scale.cell) as u32);
        Cell::new(x, y)
    };
    let ends = |piece: Vec<Point>| {
        [piece[0], piece[piece.len() - 1]].map(|point| place(point, f32::round))
    };
    let walls: Vec<_> = pieces("stroke", PrintColour::Wall).map(ends).collect();
    let far = |axis: fn(&Cell) -> u32| walls.iter().flatten().map(axis).max().map(u64::from);
    let size = context
        .size(far(|post| post.x)?, far(|post| post.y)?)
        .ok()?;
    check(Tessellation::squares(size)).ok()?;
    let [mut above, mut left] =
        [(); 2].map(|()| Bitmap::new(Size::new(size.width + 1, size.height + 1)));
    for [from, to] in walls {
        (from.x..to.x).for_each(|x| above.set(Cell::new(x, from.y), true));
        (from.y..to.y).for_each(|y| left.set(Cell::new(from.x, y), true));
    }
    let bits = |cell| {
        Some(
            u8::from(above.get(cell)) * Direction::Up.bit()
                + u8::from(left.get(cell)) * Direction::Left.bit(),
        )
    };
    let mut found = ParsedMaze::new(Grid::from_walls(size, bits)).ok()?;
    let cells = |colour| pieces("fill", colour).map(|piece| place(piece[0], f32::floor));
    (found.start, found.goals) = (
        cells(PrintColour::Start).next(),
        cells(PrintColour::Goal).collect(),
    );
    Some(found)
}

/// Whether the paths are those of this maze, apart from a route.
fn draws(maze: &Maze, scale: PrintScale, look: (PrintStyle, GapRule), paths: &[Node]) -> bool {
    let mut drawn = paths.iter().filter(|&&path| {
        !has_colour(path, "stroke", PrintColour::Route) && !path.has_attribute("stroke-dasharray")
    });
    let compared = vector::draw(maze, &[], scale, look, |path| {
        let (mut element, node) = (Vec::new(), drawn.next().ok_or(())?);
        write_path(&path, look.0, &mut element).map_err(drop)?;
        let source = &node.document().input_text()[node.range()];
        (element.trim_ascii_end() == source.as_bytes())
            .then_some(())
            .ok_or(())
    });
    compared.is_ok() && drawn.next().is_none()
}
