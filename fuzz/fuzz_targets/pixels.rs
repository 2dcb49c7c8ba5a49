//! Any pixels, in a valid PNG: mutating a file seldom gets past its checksums.
#![no_main]

use png::{ColorType, Compression, Encoder};

/// Paper, wall, two greys, and the four hues of marks.
const PALETTE: [[u8; 3]; 8] = [
    [255, 255, 255],
    [0, 0, 0],
    [100, 100, 100],
    [170, 170, 170],
    [40, 200, 60],
    [240, 176, 16],
    [240, 60, 60],
    [40, 80, 240],
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [width, zoom, pixels @ ..] = input else {
        return;
    };
    let (width, zoom) = (usize::from(width % 40) + 1, usize::from(zoom % 4) + 1);
    let mut data = Vec::new();
    for row in pixels.chunks_exact(width) {
        let row: Vec<_> = row.iter().flat_map(|it| vec![it % 8; zoom]).collect();
        data.extend(row.repeat(zoom));
    }
    if data.is_empty() {
        return;
    }
    let (mut file, width) = (Vec::new(), width * zoom);
    let mut encoder = Encoder::new(&mut file, width as u32, (data.len() / width) as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(PALETTE.concat());
    encoder.set_compression(Compression::NoCompression);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&data).unwrap();
    writer.finish().unwrap();
    clew_fuzz::check_file(&file);
});
