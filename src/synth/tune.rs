//! Plays a score into a seamless loop, a slice at a time.

use std::cmp::Reverse;

use super::reverb::Reverb;
use super::score::Score;
use super::tone::{Mix, Note, Tone};
use super::{BLOCK, StereoFrame, blocks, gain};
use crate::rules::rng::Rng;

/// Seconds after the last bar in which its notes, echoes and room die away.
const TAIL_SECONDS: f32 = 8.0;
/// How far a note moves to the right for each semitone above its voice's middle.
const PAN_PER_SEMITONE: f32 = 0.025;

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tune {
    Meadow,
    Underground,
    Farm,
    Castle,
    Marsh,
    Lake,
    Warren,
    Wood,
    Garden,
}

impl Tune {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 9] = [
        Self::Meadow,
        Self::Underground,
        Self::Farm,
        Self::Castle,
        Self::Marsh,
        Self::Lake,
        Self::Warren,
        Self::Wood,
        Self::Garden,
    ];

    fn score(self) -> Score {
        let text = match self {
            Self::Meadow => include_str!("../../assets/music/meadow.txt"),
            Self::Underground => include_str!("../../assets/music/underground.txt"),
            Self::Farm => include_str!("../../assets/music/farm.txt"),
            Self::Castle => include_str!("../../assets/music/castle.txt"),
            Self::Marsh => include_str!("../../assets/music/marsh.txt"),
            Self::Lake => include_str!("../../assets/music/lake.txt"),
            Self::Warren => include_str!("../../assets/music/warren.txt"),
            Self::Wood => include_str!("../../assets/music/wood.txt"),
            Self::Garden => include_str!("../../assets/music/garden.txt"),
        };
        text.parse().expect("the tests read every embedded score")
    }
}

/// A piece that is being rendered.
///
/// What still rings after the last bar is added to the first. Everything is linear, so the loop
/// sounds just as the piece would if it were played again and again.
#[derive(Debug)]
pub(crate) struct TuneRenderer {
    /// Notes not yet begun, the next one last.
    waiting: Vec<Note>,
    sounding: Vec<Tone>,
    reverb: Reverb,
    frames: Vec<StereoFrame>,
    loop_blocks: usize,
    next_block: usize,
}

impl TuneRenderer {
    pub(crate) fn new(tune: Tune) -> Self {
        let score = tune.score();
        let mut waiting = humanise(&score);
        waiting.sort_by_key(|note| Reverse(note.start));
        let echo_seconds = score.echo_steps.map(|steps| steps * score.step_seconds);
        Self {
            waiting,
            sounding: Vec::new(),
            reverb: Reverb::new(score.room_seconds, echo_seconds),
            frames: Vec::new(),
            loop_blocks: blocks(score.steps as f32 * score.step_seconds),
            next_block: 0,
        }
    }

    /// Renders about `frames` more, and hands over the whole loop, once, when it is done.
    ///
    /// How the work is sliced never changes the result.
    pub(crate) fn advance(&mut self, frames: usize) -> Option<Vec<StereoFrame>> {
        let all_blocks = self.loop_blocks + blocks(TAIL_SECONDS);
        if self.next_block == all_blocks {
            return None;
        }
        if self.next_block == 0 {
            self.frames.reserve_exact(self.loop_blocks * BLOCK);
        }
        for _ in 0..frames.div_ceil(BLOCK).min(all_blocks - self.next_block) {
            self.render_block();
        }
        (self.next_block == all_blocks).then(|| std::mem::take(&mut self.frames))
    }

    fn render_block(&mut self) {
        while let Some(note) = self.waiting.pop_if(|note| note.start <= self.next_block) {
            self.sounding.push(Tone::new(note));
        }
        let mut block = [Mix::default(); BLOCK];
        for tone in &mut self.sounding {
            tone.play(&mut block);
        }
        self.sounding.retain(|tone| !tone.is_over());

        if self.next_block < self.loop_blocks {
            self.frames.extend([[0.0; 2]; BLOCK]);
        }
        let at = self.next_block % self.loop_blocks * BLOCK;
        for (frame, mix) in self.frames[at..].iter_mut().zip(block) {
            let [left, right] = self.reverb.process(mix);
            frame[0] += left;
            frame[1] += right;
        }
        self.next_block += 1;
    }
}

/// The score's notes with accents on the beat, and small random changes of level and time.
fn humanise(score: &Score) -> Vec<Note> {
    let mut rng = Rng::new(0);
    let in_blocks = |steps: u32| blocks(steps as f32 * score.step_seconds);
    let mut notes = Vec::new();
    for voice in &score.voices {
        let pitches = voice.notes.iter().map(|note| f32::from(note.pitch));
        let middle = pitches.sum::<f32>() / voice.notes.len() as f32;
        for written in &voice.notes {
            let accent = match written.start % score.steps_per_bar {
                0 => 0.0,
                step if step % 2 == 0 => -1.2,
                _ => -2.8,
            };
            let unevenness = rng.below(16) as f32 / -10.0;
            let above_middle = f32::from(written.pitch) - middle;
            notes.push(Note {
                instrument: voice.instrument,
                pitch: written.pitch,
                start: in_blocks(written.start) + rng.below(7) as usize,
                length: in_blocks(written.length),
                gain: gain(voice.decibels + accent + unevenness),
                pan: voice.pan + above_middle * PAN_PER_SEMITONE,
            });
        }
    }
    notes
}
