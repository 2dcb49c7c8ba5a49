//! A whole search as an animated GIF.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::figure::StepFigure;
use crate::formats::page::PrintPage;
use crate::formats::page_pixels::paint_page;
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::typesetter::Typesetter;
use crate::formats::write_error::WriteError;
use crate::rules::lab::SearchLog;

/// A longer search leaves out steps, evenly.
const MOST_FRAMES: usize = 100;
/// In pixels.
const LONGEST_SIDE: f32 = 900.0;
const LARGEST_CELL: f32 = 56.0;
/// In hundredths of a second: the whole run, the least and most for a frame, and the pause at its end.
const RUN: usize = 1500;
const DELAYS: [usize; 2] = [10, 60];
const LAST_DELAY: u16 = 300;
/// The index of a pixel that is as it was in the frame before.
const UNCHANGED: u8 = u8::MAX;

pub(super) fn write(
    log: &SearchLog,
    title: &str,
    out: &mut dyn Write,
    on_progress: &dyn Fn(f32),
) -> Result<(), WriteError> {
    let [across, down] = log.maze().grid().tessellation().extent();
    let cell = (LONGEST_SIDE / across.max(down)).floor().min(LARGEST_CELL);
    // Each frame shows a cell in hand with its neighbours opened.
    let stride = 2 * log.last_step().div_ceil(2 * (MOST_FRAMES - 1));
    let steps: Vec<_> = (0..log.last_step())
        .step_by(stride)
        .chain([log.last_step()])
        .collect();
    let delay = (RUN / steps.len()).clamp(DELAYS[0], DELAYS[1]) as u16;
    let extent = StepFigure::picture(log, 0, title, cell).1;
    let [width, height] = extent.map(|side| side as u16);

    let (typesetter, mut palette) = (Typesetter::new(None), GifPalette::new());
    let mut encoder = Encoder::new(out, width, height, palette.colours.as_flattened())
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (done, &step) in steps.iter().enumerate() {
        let mut page = PrintPage::default();
        StepFigure::picture(log, step, title, cell)
            .0
            .add_to(&mut page, &typesetter)?;
        let pixmap = paint_page(&page, &typesetter, PrintStyle::Plain, extent, 1.0);
        let pixels = pixmap.data().as_chunks().0.iter().zip(&mut shown).map(
            |(&[red, green, blue, _], shown)| {
                let index = palette.nearest([red, green, blue]);
                if std::mem::replace(shown, index) == index {
                    UNCHANGED
                } else {
                    index
                }
            },
        );
        let frame = Frame {
            delay: if step == log.last_step() {
                LAST_DELAY
            } else {
                delay
            },
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width, height, pixels.collect::<Vec<_>>(), Some(UNCHANGED))
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        on_progress((done + 1) as f32 / steps.len() as f32);
    }
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}

/// One palette for all frames, so that a cell that stays the same does not flicker.
struct GifPalette {
    colours: Vec<[u8; 3]>,
    known: HashMap<[u8; 3], u8>,
    last: ([u8; 3], u8),
}

impl GifPalette {
    /// The figure's colours, and for smooth edges three blends of each with each of the commonest.
    fn new() -> Self {
        use PrintColour::{
            Biscuit, Chain, Closed, Goal, Ink, Key, Mud, Open, OpenEdge, Paper, Start,
        };
        let all = [
            Paper, Ink, Closed, Open, Chain, OpenEdge, Mud, Goal, Start, Key, Biscuit,
        ]
        .map(PrintColour::rgb);
        let mut colours = all.to_vec();
        for (index, under) in all.into_iter().enumerate().take(5) {
            for over in &all[index + 1..] {
                let blend = |share: u16| {
                    [0, 1, 2].map(|part| {
                        ((u16::from(under[part]) * share + u16::from(over[part]) * (4 - share)) / 4)
                            as u8
                    })
                };
                colours.extend([1, 2, 3].map(blend));
            }
        }
        // A table of all 256 has a place for `UNCHANGED`.
        colours.resize(usize::from(UNCHANGED) + 1, all[0]);
        Self {
            colours,
            known: HashMap::new(),
            last: (all[0], 0),
        }
    }

    fn nearest(&mut self, wanted: [u8; 3]) -> u8 {
        if self.last.0 != wanted {
            let distance = |&index: &u8| -> u32 {
                let parts = self.colours[usize::from(index)].into_iter().zip(wanted);
                parts
                    .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
                    .sum()
            };
            let index = self
                .known
                .entry(wanted)
                .or_insert_with(|| (0..UNCHANGED).min_by_key(distance).unwrap_or(0));
            self.last = (wanted, *index);
        }
        self.last.1
    }
}
