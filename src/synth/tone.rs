//! One note, and the sound of it block by block.

use std::f32::consts::FRAC_PI_4;
use std::f64::consts::TAU;

use super::instrument::{Instrument, Partial};
use super::{BLOCK, SAMPLE_RATE, StereoFrame, blocks};

/// Partials above this many hertz are left out: they would be shrill, and resample badly.
const HIGHEST_PARTIAL: f64 = 7_000.0;

/// A note, ready to play. Times are in blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub instrument: &'static Instrument,
    /// The MIDI number: 69 is the A of 440 Hz.
    pub pitch: u8,
    pub start: usize,
    /// The written length, after which the instrument's release begins.
    pub length: usize,
    pub gain: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl Note {
    /// The first block in which it is silent again.
    pub(super) fn end(&self) -> usize {
        self.start + self.length + blocks(self.instrument.release)
    }
}

/// A fading sine wave, for two multiplications a sample.
///
/// The state is `f64` because `f32` would put low notes out of tune.
#[derive(Clone, Copy, Debug)]
struct Resonator {
    feedback: f64,
    damping: f64,
    last: f64,
    before_last: f64,
}

impl Resonator {
    fn new(partial: Partial, fundamental: f64) -> Self {
        let rate = f64::from(SAMPLE_RATE);
        let hertz = fundamental * partial.ratio;
        let angle = TAU * hertz / rate;
        let decay = (-1.0 / (partial.fade * rate)).exp();
        let amplitude = if hertz < HIGHEST_PARTIAL {
            partial.amplitude
        } else {
            0.0
        };
        Self {
            feedback: 2.0 * decay * angle.cos(),
            damping: decay * decay,
            last: 0.0,
            before_last: -amplitude * angle.sin(),
        }
    }

    #[inline]
    fn next(&mut self) -> f64 {
        let value = self.feedback * self.last - self.damping * self.before_last;
        self.before_last = self.last;
        self.last = value;
        value
    }
}

/// One frame of all that is sounding: as heard directly, and as sent to the room and the echo.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mix {
    pub direct: StereoFrame,
    pub room: f32,
    pub echo: f32,
}

/// A note that is sounding.
#[derive(Debug)]
pub(super) struct Tone {
    note: Note,
    resonators: [Resonator; 4],
    sides: StereoFrame,
    /// Blocks played so far.
    age: usize,
    attack: usize,
    release: usize,
}

impl Tone {
    pub(super) fn new(note: Note) -> Self {
        let instrument = note.instrument;
        let hertz = 440.0 * ((f64::from(note.pitch) - 69.0) / 12.0).exp2();
        let (right, left) = ((note.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            note,
            resonators: instrument
                .partials
                .map(|partial| Resonator::new(partial, hertz)),
            sides: [left, right],
            age: 0,
            attack: blocks(instrument.attack),
            release: blocks(instrument.release),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.note.length + self.release
    }

    /// Adds its next block to `block`.
    pub(super) fn play(&mut self, block: &mut [Mix; BLOCK]) {
        let mut level = self.level();
        self.age += 1;
        let slope = (self.level() - level) / BLOCK as f32;
        let [left, right] = self.sides;
        let &Instrument { room, echo, .. } = self.note.instrument;
        // Copied out, so that they stay in registers at any optimisation level.
        let [mut first, mut second, mut third, mut fourth] = self.resonators;
        for mix in block {
            let wave = (first.next() + second.next()) + (third.next() + fourth.next());
            let sample = wave as f32 * level;
            level += slope;
            mix.direct[0] += sample * left;
            mix.direct[1] += sample * right;
            mix.room += sample * room;
            mix.echo += sample * echo;
        }
        self.resonators = [first, second, third, fourth];
    }

    /// The envelope now. It starts and ends at zero, so no note clicks.
    fn level(&self) -> f32 {
        let remaining = (self.note.length + self.release).saturating_sub(self.age);
        self.note.gain * ease(self.age, self.attack) * ease(remaining, self.release)
    }
}

/// Rises smoothly from 0 to 1 as `part` reaches `whole`.
fn ease(part: usize, whole: usize) -> f32 {
    if part >= whole {
        return 1.0;
    }
    let share = part as f32 / whole as f32;
    share * share * (3.0 - 2.0 * share)
}
