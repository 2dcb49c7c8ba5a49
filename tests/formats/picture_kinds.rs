//! Pictures as people come by them: in any format, framed, cropped, or of something else.

use std::io::Cursor;

use clew::formats::Format;
use clew::rules::Cell;
use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::support::{assert_refused, drawn, maze, read, steps, text};

const CODE: &str = "prim-9x7-1";
const BLACK: Rgb<u8> = Rgb([0; 3]);
const WHITE: Rgb<u8> = Rgb([255; 3]);
/// The pixels of a wall and of a corridor.
const SCALES: [[u32; 2]; 3] = [[6, 6], [2, 14], [4, 20]];

/// `colour` is given each block's character. The maze has a gap above `S` and one below `E`.
fn picture([wall, floor]: [u32; 2], has_gaps: bool, colour: impl Fn(u8) -> Rgb<u8>) -> RgbImage {
    let mut rows: Vec<Vec<u8>> = text(&maze(CODE), Format::Blocks, false)
        .lines()
        .map(Vec::from)
        .collect();
    if has_gaps {
        (rows[0][1], rows[14][17]) = (b' ', b' ');
    }
    let block =
        |at: u32| (2 * (at / (wall + floor)) + u32::from(at % (wall + floor) >= wall)) as usize;
    let [width, height] = [9, 7].map(|cells| cells * (wall + floor) + wall);
    RgbImage::from_fn(width, height, |x, y| colour(rows[block(y)][block(x)]))
}

fn with_gaps(scale: [u32; 2]) -> RgbImage {
    picture(
        scale,
        true,
        |block| if block == b'#' { BLACK } else { WHITE },
    )
}

fn framed(inner: &RgbImage, width: u32, level: u8) -> RgbImage {
    let mut outer = RgbImage::from_pixel(
        inner.width() + 2 * width,
        inner.height() + 2 * width,
        Rgb([level; 3]),
    );
    imageops::replace(&mut outer, inner, width.into(), width.into());
    outer
}

fn saved(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    if format == ImageFormat::Png {
        let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(image)
            .unwrap();
        return bytes.into_inner();
    }
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[track_caller]
fn assert_is_the_maze(file: &[u8]) {
    let inside = steps(&maze(CODE)).unwrap();
    assert_eq!(steps(&read(file)), Some(2 * inside + 2));
}

#[test]
fn every_common_format_is_read_and_refused_if_cut_short() {
    for format in [
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::WebP,
    ] {
        for scale in SCALES {
            let file = saved(&framed(&with_gaps(scale), 9, 255), format);
            assert_is_the_maze(&file);
            assert_refused(&file[..file.len() * 3 / 4], "is damaged");
        }
    }
}

#[test]
fn a_frame_is_left_out() {
    for plain in SCALES.map(with_gaps) {
        let on_paper = framed(&plain, 12, 255);
        for screenshot in [
            framed(&plain, 30, 80),
            framed(&on_paper, 8, 0),
            framed(&framed(&on_paper, 1, 0), 20, 230),
        ] {
            assert_is_the_maze(&saved(&screenshot, ImageFormat::Png));
        }
    }
}

#[test]
fn an_outer_wall_may_be_cropped() {
    for scale @ [wall, _] in SCALES {
        let plain = with_gaps(scale);
        let (width, height) = plain.dimensions();
        for [left, top, right, bottom] in [[0, 0, wall, 0], [wall, 0, 0, 0], [wall / 2; 4]] {
            let part = imageops::crop_imm(
                &plain,
                left,
                top,
                width - left - right,
                height - top - bottom,
            );
            assert_is_the_maze(&saved(&part.to_image(), ImageFormat::Png));
        }
    }
}

#[test]
fn with_no_green_red_is_the_start_and_blue_the_goal() {
    let marked = picture([2, 14], false, |block| match block {
        b'#' => BLACK,
        b'E' => Rgb([230, 20, 20]),
        b'S' => Rgb([20, 50, 230]),
        _ => WHITE,
    });
    let maze = read(saved(&marked, ImageFormat::Png));
    assert_eq!(
        (maze.start(), maze.goals()),
        (Cell::new(17, 13), &[Cell::new(1, 1)][..])
    );
}

#[test]
fn other_lattices_are_refused_however_thin_their_lines() {
    for code in [
        "prim-9x9-1-hex",
        "prim-9x9-1-triangle",
        "prim-11x11-1-round",
    ] {
        for wall in [1, 2, 5] {
            let ours = drawn(&maze(code), Format::Png, |drawing| {
                drawing.wall_thickness = Some(wall)
            });
            // Saved anew, it no longer names its lattice.
            let mut reader = png::Decoder::new(Cursor::new(ours)).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            let size = reader.next_frame(&mut pixels).unwrap();
            let mut lines = RgbImage::from_raw(size.width, size.height, pixels).unwrap();
            for pixel in lines.pixels_mut() {
                *pixel = if pixel.0.iter().all(|&level| level < 160) {
                    BLACK
                } else {
                    WHITE
                };
            }
            assert_refused(saved(&lines, ImageFormat::Png), "square grid");
        }
    }
}

#[test]
fn a_drawing_is_not_solved_round_its_outside() {
    let disc = RgbImage::from_fn(64, 64, |x, y| {
        let distance = (x as f32 - 31.5).hypot(y as f32 - 31.5);
        Rgb([((distance - 30.0) * 128.0 + 128.0) as u8; 3])
    });
    assert_refused(saved(&disc, ImageFormat::Png), "No maze was found");
}

#[test]
fn the_smallest_of_our_pictures_read_back() {
    for (width, height, seed) in (0..45).map(|n| (2 + n % 3, 2 + n / 3 % 3, n / 9)) {
        let maze = maze(&format!("prim-{width}x{height}-{seed}-far"));
        let copy = read(drawn(&maze, Format::Png, |_| ()));
        assert_eq!(steps(&copy), steps(&maze).map(|steps| 2 * steps));
    }
}
