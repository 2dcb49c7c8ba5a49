//! Turns a picture's bytes into pixels. A PNG is read a row at a time, as it may be huge.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use png::{DecodeOptions, Decoder, DecodingError, Limits, Transformations};

use crate::formats::context::Confidence;
use crate::formats::png::{MAX_PIXELS, MAX_SIDE};
use crate::formats::read_error::{ReadError, bail};
use crate::language::tr;
use crate::rules::{Cell, Size};

pub(super) type Rgb8 = [u8; 3];
type PngReader<'a> = png::Reader<Cursor<&'a [u8]>>;

/// The other formats are decoded whole, into four bytes a pixel.
const MAX_DECODED_PIXELS: u64 = 1 << 26;

/// The markers that begin a JPEG's data and end its file.
const JPEG_SCAN: u8 = 0xDA;
const JPEG_END: u8 = 0xD9;
/// For each pass of an interlaced PNG: the first x and y, and the steps between them.
const INTERLACED: [[u32; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

fn format_of(bytes: &[u8]) -> Option<(ImageFormat, &'static str)> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => (ImageFormat::Png, "PNG"),
        // Text can begin with the letters that these do, but has no zero byte.
        _ if !bytes.iter().take(32).any(|&byte| byte == 0 || byte > 0x7F) => return None,
        _ => match image::guess_format(bytes).ok()? {
            ImageFormat::Jpeg => (ImageFormat::Jpeg, "JPEG"),
            ImageFormat::Gif => (ImageFormat::Gif, "GIF"),
            ImageFormat::Bmp if bytes.get(15..18) == Some(&[0; 3]) => (ImageFormat::Bmp, "BMP"),
            ImageFormat::WebP => (ImageFormat::WebP, "WebP"),
            _ => return None,
        },
    })
}

pub(in crate::formats) fn recognise(bytes: &[u8]) -> Confidence {
    Confidence::of(format_of(bytes).is_some(), true)
}

/// A picture whose size is within the limits.
pub(super) struct Raster<'a> {
    pub(super) size: Size,
    source: RasterSource<'a>,
    /// A PNG's text chunks, as keyword and text.
    notes: Vec<(String, String)>,
}

enum RasterSource<'a> {
    Png(&'a [u8]),
    Decoded(RgbaImage),
}

impl<'a> Raster<'a> {
    pub(super) fn open(bytes: &'a [u8], max_cells: u32) -> Result<Self, ReadError> {
        let (format, name) = format_of(bytes).ok_or_else(ReadError::no_maze)?;
        if format != ImageFormat::Png {
            let image = decode(bytes, format, name)?;
            let size = Size::new(image.width(), image.height());
            return Ok(Self {
                size,
                source: RasterSource::Decoded(image),
                notes: Vec::new(),
            });
        }
        let mut decoder = Decoder::new(Cursor::new(bytes));
        let sides = decoder.read_header_info().map_err(damaged_png)?.size();
        // A small limit on cells says little about pixels, as a cell may be dozens wide.
        let size = checked_size(
            sides,
            MAX_PIXELS.min((2 * u64::from(max_cells.max(4096))).pow(2)),
        )?;
        let chunks = png_reader(bytes)?.info().uncompressed_latin1_text.clone();
        let notes = chunks.into_iter().map(|it| (it.keyword, it.text)).collect();
        Ok(Self {
            size,
            source: RasterSource::Png(bytes),
            notes,
        })
    }

    pub(super) fn note(&self, keyword: &str) -> Option<&str> {
        let found = self.notes.iter().find(|note| note.0 == keyword);
        found.map(|note| &*note.1)
    }

    /// Visits every `nth` pixel, as it would look on white paper, and with its opacity.
    pub(super) fn scan(
        &self,
        nth: usize,
        mut visit: impl FnMut(Cell, Rgb8, u8),
    ) -> Result<(), ReadError> {
        let mut visit_row = |row: &[u8], samples: usize, first: Cell, across: u32| {
            let pixels = (0..).zip(row.chunks_exact(samples));
            for (index, pixel) in pixels.skip(first.y as usize % nth).step_by(nth) {
                let (colour, alpha) = on_white(pixel);
                visit(Cell::new(first.x + index * across, first.y), colour, alpha);
            }
        };
        let mut reader = match &self.source {
            RasterSource::Png(bytes) => png_reader(bytes)?,
            RasterSource::Decoded(image) => {
                for (y, row) in (0..).zip(image.chunks_exact(4 * self.size.width as usize)) {
                    visit_row(row, 4, Cell::new(0, y), 1);
                }
                return Ok(());
            }
        };
        let samples = reader.output_color_type().0.samples();
        let passes: &[[u32; 4]] = if reader.info().interlaced {
            &INTERLACED
        } else {
            &[[0, 0, 1, 1]]
        };
        for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < self.size.width) {
            for y in (top..self.size.height).step_by(down as usize) {
                let row = reader.next_row().map_err(damaged_png)?;
                let row = row.ok_or_else(|| cut_short("PNG"))?;
                visit_row(row.data(), samples, Cell::new(left, y), across);
            }
        }
        // The checksum follows the rows. A file that stops after its last row has lost no pixel.
        match reader.finish() {
            Ok(()) | Err(DecodingError::IoError(_)) => Ok(()),
            Err(error) => Err(damaged_png(error)),
        }
    }
}

#[inline]
fn on_white(pixel: &[u8]) -> (Rgb8, u8) {
    let mix = |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
    match *pixel {
        [grey] => ([grey; 3], u8::MAX),
        [grey, alpha] => ([mix(grey, alpha); 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue].map(|level| mix(level, alpha)), alpha),
        _ => ([pixel[0], pixel[1], pixel[2]], u8::MAX),
    }
}

/// Each pixel as it would look on white paper, and its opacity. Of a picture over 2,048 pixels a
/// side, only every so many are taken.
pub(in crate::formats) fn grey_and_alpha(bytes: &[u8]) -> Result<(Size, Vec<[u8; 2]>), ReadError> {
    let raster = Raster::open(bytes, 0)?;
    let whole = raster.size;
    let step = whole.width.max(whole.height).div_ceil(2048);
    let size = Size::new(whole.width.div_ceil(step), whole.height.div_ceil(step));
    let mut pixels = vec![[0; 2]; size.area()];
    raster.scan(1, |Cell { x, y }, colour, alpha| {
        if x % step == 0 && y % step == 0 {
            let [red, green, blue] = colour.map(u16::from);
            let grey = (2 * red + 5 * green + blue) / 8;
            pixels[size.index(Cell::new(x / step, y / step))] = [grey as u8, alpha];
        }
    })?;
    Ok((size, pixels))
}

fn checked_size((width, height): (u32, u32), most: u64) -> Result<Size, ReadError> {
    if u64::from(width) * u64::from(height) > most {
        let side = most.isqrt();
        bail!(
            "The picture is too large: it is {width}x{height}, and may have as many pixels as {side}x{side} at most.",
            width,
            height,
            side
        );
    }
    if u64::from(width.max(height)) > MAX_SIDE {
        bail!(
            "The picture is too large: it is {width}x{height}, and may have 32,768 pixels a side at most.",
            width,
            height
        );
    }
    if width.min(height) == 0 {
        bail!("The picture has no pixels: a side is 0 long.");
    }
    Ok(Size::new(width, height))
}

/// The picture the way up that a viewer shows it. Of an animation, the first frame.
fn decode(bytes: &[u8], format: ImageFormat, name: &str) -> Result<RgbaImage, ReadError> {
    let failed = |error| match error {
        ImageError::IoError(_) => cut_short(name),
        ImageError::Unsupported(_) => ReadError::new(tr!(
            "Clew cannot read this kind of {name}, so save it as PNG.",
            name
        )),
        other => damaged(name, &other.to_string()),
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(failed)?;
    checked_size(decoder.dimensions(), MAX_DECODED_PIXELS)?;
    // The decoder would fill what is missing with grey.
    let last_marker = |marker| bytes.windows(2).rposition(|pair| pair == [0xFF, marker]);
    if format == ImageFormat::Jpeg && last_marker(JPEG_END) < last_marker(JPEG_SCAN) {
        return Err(cut_short(name));
    }
    let orientation = decoder.orientation().map_err(failed)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(failed)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn png_reader(bytes: &[u8]) -> Result<PngReader<'_>, ReadError> {
    let mut options = DecodeOptions::default();
    // A text chunk can change how the picture is read.
    options.set_skip_ancillary_crc_failures(false);
    options.set_ignore_iccp_chunk(true);
    let mut decoder = Decoder::new_with_options(Cursor::new(bytes), options);
    decoder.set_limits(Limits { bytes: 32 << 20 });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.read_info().map_err(damaged_png)
}

fn damaged_png(error: DecodingError) -> ReadError {
    match error {
        DecodingError::IoError(_) => cut_short("PNG"),
        other => damaged("PNG", &other.to_string()),
    }
}

fn cut_short(name: &str) -> ReadError {
    ReadError::new(tr!("The {name} is damaged: it ends too soon.", name))
}

fn damaged(name: &str, cause: &str) -> ReadError {
    let cause = cause.replace(char::is_control, " ");
    ReadError::new(tr!(
        "The {name} is damaged: {cause}.",
        cause = cause.trim_end_matches(['.', ' ']),
        name
    ))
}
