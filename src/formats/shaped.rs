//! A maze of any lattice or outline as paths to print.

use super::gaps::GapRule;
use super::icon::Icon;
use super::path::{PrintScale, VectorPath, stroked};
use super::style::{PrintColour, PrintStyle};
use crate::rules::{Cell, Edge, Grid, Maze, Side};

/// In the order to draw them.
pub(super) fn paths(
    maze: &Maze,
    route: &[Cell],
    scale: PrintScale,
    (style, rule): (PrintStyle, GapRule),
) -> impl Iterator<Item = VectorPath> {
    let (grid, cells) = (maze.grid(), maze.grid().tessellation());
    let floor = scale.cell - scale.wall;
    let place = move |edge: Edge| edge.placed(scale.cell, scale.origin);
    let icon = move |(cell, icon): (Cell, Icon)| {
        icon.paths(scale.point(cells.centre(cell)), floor * 0.42, style)
    };

    let mut gaps = [maze.start(), maze.goals()[0]].map(|end| Some((end, way_out(grid, end)?)));
    if let [Some(entrance), Some(exit)] =
        gaps.map(|gap| gap.map(|(end, side)| cells.edge(end, side).middle()))
        && !rule.allows(entrance, exit, cells.extent())
    {
        gaps[1] = None;
    }
    let walls = grid.floor().flat_map(move |cell| {
        let sides = grid.own_walls(cell, grid.exits(cell));
        sides
            .filter(move |&side| !gaps.contains(&Some((cell, side))))
            .map(move |side| cells.edge(cell, side))
    });
    let ends = [route.first(), route.last()];
    let used_gaps = gaps
        .into_iter()
        .flatten()
        .filter(move |gap| ends.contains(&Some(&gap.0)));
    let line = (route
        .windows(2)
        .map(move |pair| cells.passage(pair[0], pair[1])))
    .chain(
        used_gaps
            .map(move |(end, side)| Edge::line(cells.centre(end), cells.edge(end, side).middle())),
    );

    (Icon::ground_in(maze).flat_map(icon))
        .chain(stroked(
            PrintColour::Route,
            floor * style.route_width(),
            line.map(place),
        ))
        .chain(stroked(PrintColour::Wall, scale.wall, walls.map(place)))
        .chain(Icon::all_in(maze, route).flat_map(icon))
}

/// The side of `cell` to leave open: of those that look out at nothing, the farthest from the middle.
fn way_out(grid: &Grid, cell: Cell) -> Option<Side> {
    let cells = grid.tessellation();
    let ([x, y], [width, height]) = (cells.centre(cell), cells.extent());
    let looks_out = |&side: &Side| {
        let [side_x, side_y] = cells.edge(cell, side).middle();
        // The side is about half a cell away, so these are about half a cell apart.
        let mut points = (0..2 * (width + height) as u32)
            .map(|step| step as f32 + 1.5)
            .map(|far| [x + (side_x - x) * far, y + (side_y - y) * far]);
        points.all(|point| cells.cell_at(point).is_none_or(|it| grid.is_solid(it)))
    };
    let distance = |&side: &Side| {
        let [x, y] = cells.edge(cell, side).middle();
        (x - width / 2.0).powi(2) + (y - height / 2.0).powi(2)
    };
    let sides = Side::each(cells.sides(cell)).filter(looks_out);
    sides.max_by(|a, b| distance(a).total_cmp(&distance(b)))
}
