//! PNG pictures from other programs.

use std::io::Write;

use clew::formats::Format;
use clew::rules::Cell;
use png::{BitDepth, ColorType, Encoder};
use proptest::prelude::*;

use crate::support::{assert_refused, cases, codes, maze, read, text};

/// Blocks text with two gaps and no marks, and perhaps the route in dots.
fn with_gaps(code: &str, solution: bool) -> Vec<Vec<u8>> {
    let blocks =
        text(&maze(&code.replace("-far", "")), Format::Blocks, solution).replace(['S', 'E'], " ");
    let mut rows: Vec<Vec<u8>> = blocks.lines().map(Vec::from).collect();
    let (width, height) = (rows[0].len(), rows.len());
    (rows[0][1], rows[height - 1][width - 2]) = (b' ', b' ');
    rows
}

fn encode(
    size: [usize; 2],
    kind: (ColorType, BitDepth),
    pixel: impl Fn(usize, usize) -> Vec<u8>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, size[0] as u32, size[1] as u32);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    let data: Vec<_> = (0..size[0] * size[1])
        .flat_map(|index| pixel(index % size[0], index / size[0]))
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&data)
        .unwrap();
    bytes
}

/// A colour type, and a pixel of wall, of floor and of route in it.
const COLOURS: &[(ColorType, BitDepth, [&[u8]; 3])] = &[
    (
        ColorType::Grayscale,
        BitDepth::Eight,
        [&[20], &[230], &[200]],
    ),
    (
        ColorType::Grayscale,
        BitDepth::Sixteen,
        [&[0, 0], &[255, 255], &[255, 255]],
    ),
    (
        ColorType::GrayscaleAlpha,
        BitDepth::Eight,
        [&[0, 255], &[0, 0], &[0, 0]],
    ),
    (
        ColorType::Rgb,
        BitDepth::Eight,
        [&[0, 0, 0], &[255, 255, 255], &[0, 0, 255]],
    ),
    (
        ColorType::Rgb,
        BitDepth::Eight,
        [&[20, 40, 110], &[250, 240, 210], &[255, 0, 0]],
    ),
    (
        ColorType::Rgba,
        BitDepth::Eight,
        [&[0, 0, 0, 255], &[0, 0, 0, 0], &[200, 0, 0, 255]],
    ),
];

/// The pixels of a wall and of a corridor. Some were scaled by no whole number.
const SCALES: &[[f64; 2]] = &[
    [1.0, 1.0],
    [2.0, 2.0],
    [7.0, 7.0],
    [2.0, 14.0],
    [3.0, 5.0],
    [4.3, 4.3],
    [2.5, 9.2],
];

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn neither_colours_nor_scale_nor_margin_change_the_maze(
        code in codes(3, 10),
        colours in prop::sample::select(COLOURS),
        scale in prop::sample::select(SCALES),
        margin in prop::sample::select(&[0_usize, 9][..]),
        solution: bool,
    ) {
        let rows = with_gaps(&code, solution);
        let ([wall, floor], (kind, depth, inks)) = (scale, colours);
        let length = |blocks: usize| ((blocks / 2) as f64 * (wall + floor) + wall).round() as usize;
        let block = |at: usize| {
            let at = at.checked_sub(margin)? as f64 + 0.5;
            Some(2 * (at / (wall + floor)) as usize + usize::from(at % (wall + floor) >= wall))
        };
        let ink = |x, y| b"# .".iter().position(|ink| Some(ink) == (|| rows.get(block(y)?)?.get(block(x)?))());
        let size = [rows[0].len(), rows.len()].map(|blocks| length(blocks) + 2 * margin);
        let picture = encode(size, (kind, depth), |x, y| inks[ink(x, y).unwrap_or(1)].to_vec());
        prop_assert_eq!(read(picture), read(rows.join(&b'\n')));
    }
}

#[test]
fn light_walls_are_known_by_their_two_gaps() {
    let rows = with_gaps("prim-6x5-1", false);
    let grey = (ColorType::Grayscale, BitDepth::Eight);
    let picture = encode([13, 11], grey, |x, y| {
        vec![if rows[y][x] == b'#' { 255 } else { 0 }]
    });
    assert_eq!(read(picture), read(rows.join(&b'\n')));
}

#[test]
fn a_picture_that_is_no_maze_is_refused() {
    let grey = (ColorType::Grayscale, BitDepth::Eight);
    let blank = encode([40, 40], grey, |_, _| vec![255]);
    assert_refused(&blank, "no dark walls");
    let ring =
        |x: usize, y: usize| (x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2)).isqrt() / 9 % 2;
    let rings = encode([200, 200], grey, |x, y| vec![255 * ring(x, y) as u8]);
    assert_refused(&rings, "square grid");
    assert_refused(&rings[..rings.len() / 2], "damaged");

    let mut header_alone = Vec::new();
    drop(
        Encoder::new(&mut header_alone, 60_000, 60_000)
            .write_header()
            .unwrap(),
    );
    assert_refused(header_alone, "too large");
}

#[test]
fn a_green_spot_is_the_start_and_a_red_or_blue_one_the_goal() {
    let blocks = text(&maze("prim-6x5-1"), Format::Blocks, false);
    let rows: Vec<_> = blocks.lines().map(str::as_bytes).collect();
    for goal in [[255, 0, 0], [0, 0, 255]] {
        let pixel = |x: usize, y: usize| match rows[y][x] {
            b'#' => vec![0; 3],
            b'S' => vec![0, 200, 0],
            b'E' => goal.to_vec(),
            _ => vec![255; 3],
        };
        let picture = read(encode([13, 11], (ColorType::Rgb, BitDepth::Eight), pixel));
        assert_eq!(picture.goals(), [Cell::new(11, 9)]);
        assert_eq!(picture, read(&blocks));
    }
}

#[test]
fn an_interlaced_picture_is_read() {
    // The pass of each pixel in a tile, from the PNG specification.
    const ADAM7: [&[u8; 8]; 8] = [
        b"16462646",
        b"77777777",
        b"56565656",
        b"77777777",
        b"36463646",
        b"77777777",
        b"56565656",
        b"77777777",
    ];
    let rows = with_gaps("prim-6x5-1", false);
    let mut data = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    for pass in b'1'..=b'7' {
        for (y, row) in rows.iter().enumerate() {
            let in_pass = (0..row.len()).filter(|x| ADAM7[y % 8][x % 8] == pass);
            let greys: Vec<_> = in_pass.map(|x| u8::from(row[x] != b'#') * 255).collect();
            if !greys.is_empty() {
                data.write_all(&[&[0], &greys[..]].concat()).unwrap();
            }
        }
    }
    let (mut picture, mut info) = (Vec::new(), png::Info::with_size(13, 11));
    info.interlaced = true;
    let mut writer = Encoder::with_info(&mut picture, info)
        .unwrap()
        .write_header()
        .unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &data.finish().unwrap())
        .unwrap();
    drop(writer);
    assert_eq!(read(picture), read(rows.join(&b'\n')));
}
