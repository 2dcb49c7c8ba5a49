//! What the written pictures show, compared with the maze's `blocks`.

use clew::formats::Format;
use clew::rules::Maze;

use crate::support::{drawn, maze, read, text};

const WHITE: [u8; 3] = [0xFF; 3];
const RED: [u8; 3] = [0xF2, 0x5C, 0x54];
const GREEN: [u8; 3] = [0x4C, 0xB8, 0x5C];
const BROWN: [u8; 3] = [0xDC, 0xCD, 0xBE];

/// The colour of each pixel of a solved PNG with cells of 24 and walls of 4, from the margin on.
fn png(maze: &Maze) -> impl Fn(usize, usize) -> [u8; 3] + use<> {
    let file = drawn(maze, Format::Png, |drawing| {
        (drawing.cell_size, drawing.wall_thickness) = (Some(24), Some(4));
        drawing.solution = true;
    });
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    move |x, y| pixels.as_chunks().0[(y + 12) * width + x + 12]
}

/// Each character of a text that is among `wanted`, as x and y in order.
fn places(text: &str, wanted: &str) -> Vec<[usize; 2]> {
    let mut places = Vec::new();
    for (y, line) in text.lines().enumerate() {
        places.extend(
            line.match_indices(|c| wanted.contains(c))
                .map(|(x, _)| [x, y]),
        );
    }
    places.sort_unstable();
    places
}

/// The blocks that an SVG's paths of one colour cover, if its cells are 2 wide.
fn svg_blocks(maze: &Maze, colour: &str, origin: f32) -> Vec<[usize; 2]> {
    let svg = drawn(maze, Format::Svg, |drawing| {
        (drawing.cell_size, drawing.wall_thickness) = (Some(2), Some(1));
        drawing.solution = true;
    });
    let (svg, mut blocks) = (String::from_utf8(svg).unwrap(), Vec::new());
    for line in svg.lines().filter(|line| line.contains(colour)) {
        let data = line.rsplit('"').nth(1).unwrap().replace('Z', "");
        let commands = data.matches(char::is_alphabetic);
        let mut at = [0; 2];
        for (command, numbers) in commands.zip(data.split(char::is_alphabetic).skip(1)) {
            let number = |text: &str| (text.parse::<f32>().unwrap() - origin).round() as usize;
            let to = match (
                command,
                &numbers.split(' ').map(number).collect::<Vec<_>>()[..],
            ) {
                ("M", &[x, y]) => {
                    at = [x, y];
                    at
                }
                ("H", &[x]) => [x, at[1]],
                ("V", &[y]) => [at[0], y],
                _ => panic!("{data}"),
            };
            let between = |axis: usize| at[axis].min(to[axis])..=at[axis].max(to[axis]);
            blocks.extend(between(0).flat_map(|x| between(1).map(move |y| [x, y])));
            at = to;
        }
    }
    blocks.sort_unstable();
    blocks.dedup();
    blocks
}

#[test]
fn an_svg_draws_every_wall_and_the_whole_route() {
    // Large enough that the walls and the route each take several paths.
    let maze = maze("backtracker-150x140-1");
    let (blocks, gaps) = (text(&maze, Format::Blocks, true), [[1, 0], [299, 280]]);
    let mut walls = places(&blocks, "#");
    walls.retain(|wall| !gaps.contains(wall));
    assert!(svg_blocks(&maze, "#000000", 1.5) == walls);
    let mut route = svg_blocks(&maze, "#f25c54", 1.5);
    assert_eq!(route.extract_if(.., |it| gaps.contains(it)).count(), 2);
    assert!(route == places(&blocks, "S.E"));
}

#[test]
fn an_svg_fills_solid_cells() {
    let outline = svg_blocks(&read("S#.\n...\n..E\n"), "#000000", 1.5);
    assert_eq!((outline[0], outline[outline.len() - 1]), ([2, 0], [4, 2]));
}

#[test]
fn lines_draw_the_route_that_blocks_do() {
    let maze = maze("wilson-9x7-1");
    let mut expected = places(&text(&maze, Format::Blocks, true), ".");
    for [x, _] in &mut expected {
        *x *= 2;
    }
    assert_eq!(places(&text(&maze, Format::Lines, true), "."), expected);
}

#[test]
fn a_png_has_an_unbroken_route_and_a_round_start() {
    let maze = maze("wilson-9x7-1");
    let (pixel, blocks) = (png(&maze), text(&maze, Format::Blocks, true));
    let middle = |[x, y]: [usize; 2]| [12 * x + 2, 12 * y + 2];
    for [x, y] in places(&blocks, " ").into_iter().map(middle) {
        assert_eq!(pixel(x, y), WHITE);
    }
    let dots: Vec<_> = places(&blocks, ".").into_iter().map(middle).collect();
    for &[x, y] in &dots {
        for [dx, dy] in [[1, 0], [0, 1]] {
            let is_red = (0..=12).all(|step| pixel(x + step * dx, y + step * dy) == RED);
            let next = [x + 12 * dx, y + 12 * dy];
            assert!(is_red || !dots.contains(&next), "{x},{y}");
        }
    }
    assert_eq!([pixel(14, 14), pixel(5, 5)], [GREEN, WHITE]);
}

#[test]
fn a_png_has_mud_where_it_costs() {
    let maze = maze("wilson-9x7-1-mud30");
    let pixel = png(&maze);
    for (x, y) in (0..9).flat_map(|x| (0..7).map(move |y| (x, y))) {
        let is_mud = maze.grid().cost(clew::rules::Cell::new(x, y)).get() > 1;
        // Off the middle, where the route may pass.
        let colour = pixel(24 * x as usize + 18, 24 * y as usize + 18);
        assert_eq!(colour == BROWN, is_mud, "{x},{y}");
    }
}
