//! The lattices against their own geometry, and masks.

use std::collections::{HashMap, HashSet};

use pathfinding::directed::dijkstra::dijkstra_all;
use proptest::prelude::*;

use super::{Lattice, Mask, Outline, Point, Side, Tessellation};
use crate::rules::testing::cases;
use crate::rules::{Cell, Size};

fn tessellations(max_side: u32) -> impl Strategy<Value = Tessellation> {
    (
        prop::sample::select(Lattice::ALL),
        3..=max_side,
        3..=max_side,
    )
        .prop_map(|(lattice, width, height)| Tessellation::new(lattice, Size::new(width, height)))
}

fn gap(one: Point, other: Point) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn neighbours_share_an_edge_and_are_about_one_apart(cells in tessellations(60)) {
        for cell in cells.cells() {
            for (side, next) in cells.around(cell) {
                let (_, back) = cells.beyond(cell, side).unwrap();
                prop_assert!(cells.has(next));
                prop_assert_eq!(cells.beyond(next, back), Some((cell, side)));
                let (ours, theirs) = (cells.edge(cell, side), cells.edge(next, back));
                prop_assert!(ours.follows(theirs) && theirs.follows(ours));
                prop_assert!(gap(ours.middle(), theirs.middle()) < 0.001);
                let apart = gap(cells.centre(cell), cells.centre(next));
                prop_assert!((0.77..cells.longest_move() + 0.001).contains(&apart), "{apart}");
            }
        }
    }

    #[test]
    fn a_cell_is_found_anywhere_inside_its_edges(cells in tessellations(30)) {
        let [width, height] = cells.extent();
        for cell in cells.cells() {
            let edges: Vec<_> = Side::each(cells.sides(cell)).map(|side| cells.edge(cell, side)).collect();
            for (index, edge) in edges.iter().enumerate() {
                prop_assert!(edges[(index + 1) % edges.len()].follows(*edge));
                for [x, y] in [edge.from, edge.middle()] {
                    prop_assert!(x > -0.001 && y > -0.001 && x < width + 0.001 && y < height + 0.001);
                    let [middle_x, middle_y] = cells.centre(cell);
                    let inside = [x + (middle_x - x) * 0.1, y + (middle_y - y) * 0.1];
                    prop_assert_eq!(cells.cell_at(inside), Some(cell));
                }
            }
        }
        prop_assert_eq!(cells.cell_at([-0.1, height / 2.0]), None);
        prop_assert_eq!(cells.cell_at([width / 2.0, height + 0.1]), None);
        prop_assert_eq!(Tessellation::within(cells.lattice, [width, height]), cells);
    }

    #[test]
    fn the_distance_is_that_of_a_search_with_no_walls(cells in tessellations(50), pick: usize) {
        let from = cells.cells().nth(pick % cells.cell_count()).unwrap();
        let found: HashMap<_, _> = dijkstra_all(&from, |&cell| cells.around(cell).map(|(_, next)| (next, 1)));
        prop_assert_eq!(found.len() + 1, cells.cell_count());
        for (&to, &(_, moves)) in &found {
            prop_assert_eq!(cells.distance(from, to), moves, "{} to {}", from, to);
        }
    }

    #[test]
    fn a_box_lists_each_cell_in_it_once(
        cells in tessellations(60),
        corner in [-10_f32..60.0, -10_f32..60.0],
        sides in [0_f32..30.0, 0_f32..30.0],
    ) {
        let far = [corner[0] + sides[0], corner[1] + sides[1]];
        let listed: Vec<_> = cells.cells_in([corner, far]).collect();
        let different: HashSet<_> = listed.iter().copied().collect();
        prop_assert_eq!(listed.len(), different.len());
        prop_assert!(listed.iter().all(|&cell| cells.has(cell)));
        for cell in cells.cells() {
            let is_inside = (0..2).all(|axis| (corner[axis]..far[axis]).contains(&cells.centre(cell)[axis]));
            prop_assert!(!is_inside || different.contains(&cell), "{cell}");
        }
    }

    #[test]
    fn joining_leaves_one_region_that_its_text_names(cells in tessellations(24), noise: Vec<u16>) {
        prop_assume!(cells.lattice != Lattice::Round && noise.len() > 8);
        let size = cells.size;
        let islands = Mask::of_cells(cells, noise.iter().map(|&it| size.cell(usize::from(it) % size.area())));
        let mut joined = islands.clone();
        joined.join();
        prop_assert!(islands.cells().all(|cell| joined.has(cell)));
        prop_assert!(joined.can_hold_maze() || joined.count() < Mask::MIN_CELLS);
        let text = joined.to_string();
        prop_assert_eq!(Mask::parse(cells, &text), Some(joined));
        prop_assert_eq!(Mask::parse(cells, &text[..text.len() - 1]), None);
    }
}

#[test]
fn a_bridge_is_the_shortest_that_joins_two_islands() {
    let is_island = |cell: Cell| cell.x < 2 || (cell.x > 6 && cell.y == 3) || cell.x > 7;
    let mut mask = Mask::new(Tessellation::squares(Size::new(10, 6)), is_island);
    assert_eq!(mask.join(), 1);
    let added: Vec<_> = mask.cells().filter(|&cell| !is_island(cell)).collect();
    assert_eq!(added, (2..7).map(|x| Cell::new(x, 3)).collect::<Vec<_>>());
}

#[test]
fn every_outline_holds_a_maze_at_every_small_size_and_differs_from_the_others() {
    for lattice in [Lattice::Square, Lattice::Hex, Lattice::Triangle] {
        let masks = |width, height| {
            Outline::ALL.map(|it| it.mask(Tessellation::new(lattice, Size::new(width, height))))
        };
        let sides = || (Outline::MIN_SIDE..14).chain([40, 200]);
        for (width, height) in
            sides().flat_map(|width| sides().take(9).map(move |height| (width, height)))
        {
            for mask in masks(width, height).into_iter().chain(masks(height, width)) {
                assert!(mask.can_hold_maze(), "{lattice} {width}x{height} {mask}");
            }
        }
        assert_eq!(HashSet::from(masks(12, 12)).len(), Outline::ALL.len());
    }
}
