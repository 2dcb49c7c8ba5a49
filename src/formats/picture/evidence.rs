//! Refuses pictures that are no mazes of squares, though any picture is a grid of pixels.

use crate::formats::bitmap::{self, Bitmap, FloodRegion};
use crate::formats::context::{MissingEnds, ReadContext};
use crate::formats::ends::{DefaultEnds, ParsedMaze};
use crate::formats::read_error::{ReadError, Suggestion, bail};
use crate::language::tr;
use crate::rules::Cell;

/// What the squares of two by two cells show. Of a huge grid only some rows are counted.
struct Texture {
    rows: usize,
    /// The changes between wall and floor, along the rows and down the columns.
    changes: [usize; 2],
    corners: usize,
    straights: usize,
}

impl Texture {
    fn of(walls: &Bitmap) -> Self {
        let size = walls.size;
        let mut texture = Self {
            rows: 0,
            changes: [0; 2],
            corners: 0,
            straights: 0,
        };
        // A step of 1 or an odd one takes rows of posts and rows of cells alike.
        for y in (1..size.height).step_by((size.area() >> 19) | 1) {
            texture.rows += 1;
            for x in 1..size.width {
                let square = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
                let [a, b, c, d] = square.map(|(x, y)| walls.get(Cell::new(x, y)));
                let is_even = (a == b && c == d) || (a == c && b == d);
                texture.changes[0] += usize::from(c != d);
                texture.changes[1] += usize::from(b != d);
                texture.corners += usize::from(!is_even);
                texture.straights += usize::from(is_even && a != d);
            }
        }
        texture
    }

    /// Whether a line across the picture meets several walls either way, or in a small grid, a few.
    fn is_divided(&self, walls: &Bitmap) -> bool {
        let [width, height] = [walls.size.width, walls.size.height].map(f64::from);
        let cells = self.rows as f64 * (width - 1.0);
        let is_busy = |changes: usize, side: f64| {
            changes as f64 / cells * side >= (side / 3.0).clamp(2.5, 6.0)
        };
        is_busy(self.changes[0], width) && is_busy(self.changes[1], height)
    }
}

/// `off_shade` is the share of the walls' pixels that are of other shades, if a pixel is a cell.
pub(super) fn check(
    walls: &Bitmap,
    off_shade: Option<f64>,
    found: &mut ParsedMaze,
    context: &ReadContext,
) -> Result<(), ReadError> {
    let (texture, options) = (Texture::of(walls), context.options);
    let is_sparse = walls.count() * 5 < walls.size.area();
    // A slanting line is a staircase. So are scattered obstacles, but those do not join up.
    if off_shade.is_some()
        && is_sparse
        && texture.corners * 2 > texture.straights
        && has_long_wall(walls)
    {
        return Err(not_square());
    }
    if !is_sparse && off_shade.is_some_and(|share| share > 0.67) {
        bail!(
            "No maze was found: the picture has many shades, as a photograph does, and no grid of walls."
        );
    }
    let has_marks = found.start.is_some() && !found.goals.is_empty();
    if has_marks
        || options.start.or(options.goal).is_some()
        || options.missing_ends == MissingEnds::Ignore
    {
        return Ok(());
    }
    let edge = bitmap::edge(walls.size);
    let outer_wall = edge.iter().filter(|&&cell| walls.get(cell)).count();
    let has_ruled_lines = is_sparse
        && texture.corners * 8 < texture.straights
        && walls.count() * 4 > outer_wall * 5
        && outer_wall * 4 > edge.len() * 3;
    let is_maze = texture.is_divided(walls) || has_ruled_lines || is_lattice(walls);
    // Without an outer wall, a route from corner to corner would only go round the drawing.
    if outer_wall == 0 || (!is_maze && off_shade.is_some_and(|share| share > 0.0)) {
        let sentence =
            tr!("No maze was found: it seems to be a drawing, with no walls between two ends.");
        return Err(ReadError::new(sentence).with(Suggestion::BothEnds));
    }
    if !is_maze {
        // It may be a map, but then its edge shows no ends.
        (found.gaps, found.default_ends) = (Vec::new(), DefaultEnds::None);
    } else if found.gaps.len() != 2 {
        found.doubt = found.doubt.or(Some(tr!(
            "The picture has no outer wall, and no route from corner to corner."
        )));
    }
    Ok(())
}

/// Whether posts and cells take turns, as in a maze of thin walls.
pub(super) fn is_lattice(walls: &Bitmap) -> bool {
    let size = walls.size;
    let fits = |cell: Cell| cell.x % 2 != cell.y % 2 || walls.get(cell) == cell.x.is_multiple_of(2);
    size.width.min(size.height) >= 5 && size.cells().all(fits)
}

fn has_long_wall(walls: &Bitmap) -> bool {
    let size = walls.size;
    let touching = |cell: Cell| {
        let near = |at: u32| at.saturating_sub(1)..=at + 1;
        let around = near(cell.y).flat_map(move |y| near(cell.x).map(move |x| Cell::new(x, y)));
        around.filter(|&it| size.contains(it) && walls.get(it))
    };
    FloodRegion::largest(size, walls.ones(), touching).is_some_and(|region| {
        let [low, high] = region.corners;
        (high.x - low.x).max(high.y - low.y) * 5 > size.width.min(size.height).max(100)
    })
}

pub(super) fn not_square() -> ReadError {
    ReadError::new(tr!(
        "The walls in the picture do not lie on a square grid, and Clew reads only those that do."
    ))
}
