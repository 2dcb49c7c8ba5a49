//! Short sounds for menus and moves, on the five notes that suit both pieces.

use super::instrument::{CHIME, Instrument, WOOD};
use super::score::pitch;
use super::tone::{Mix, Note, Tone};
use super::{BLOCK, Frame, blocks, gain};

/// Something that the player should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Focus,
    Press,
    Back,
    Step,
    Bump,
    Hint,
    Search,
    Eat,
    Win,
    Lose,
}

/// An effect's notes, played evenly one after another.
struct Figure {
    instrument: &'static Instrument,
    /// Notes and chords as a score writes them.
    notes: &'static str,
    /// Seconds from one note to the next.
    gap: f32,
    /// Seconds that each note is held.
    hold: f32,
    decibels: f32,
}

impl Effect {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 10] = [
        Self::Focus,
        Self::Press,
        Self::Back,
        Self::Step,
        Self::Bump,
        Self::Hint,
        Self::Search,
        Self::Eat,
        Self::Win,
        Self::Lose,
    ];

    fn figure(self) -> Figure {
        let (instrument, notes, gap, hold, decibels) = match self {
            Self::Focus => (&WOOD, "A5", 0.0, 0.03, -14.0),
            Self::Press => (&CHIME, "D5 G5", 0.06, 0.04, -13.0),
            Self::Back => (&CHIME, "D5 A4", 0.06, 0.03, -15.0),
            Self::Step => (&WOOD, "D5", 0.0, 0.004, -19.0),
            Self::Bump => (&WOOD, "E3+A3 D3", 0.03, 0.08, -12.0),
            Self::Hint => (&CHIME, "G5 B5 D6 E6 A6", 0.055, 0.25, -18.0),
            Self::Search => (&CHIME, "G4 A4 B4 D5 E5 G5 A5", 0.05, 0.08, -19.0),
            Self::Eat => (&WOOD, "G4 D5 B5", 0.045, 0.07, -11.0),
            Self::Win => (&CHIME, "G4 B4 D5 G5 E5 A5 G4+D5+B5 G6", 0.11, 0.8, -15.0),
            Self::Lose => (&CHIME, "D5 B4 A4 E3+E4", 0.17, 0.5, -14.0),
        };
        Figure {
            instrument,
            notes,
            gap,
            hold,
            decibels,
        }
    }

    /// The whole sound, from silence to silence.
    pub(crate) fn render(self) -> Vec<Frame> {
        let mut mixed = Vec::new();
        for note in self.figure().notes() {
            mixed.resize(mixed.len().max(note.end()), [Mix::default(); BLOCK]);
            let mut tone = Tone::new(note);
            for block in &mut mixed[note.start..note.end()] {
                tone.play(block);
            }
        }
        mixed.as_flattened().iter().map(|mix| mix.direct).collect()
    }
}

impl Figure {
    fn notes(&self) -> impl Iterator<Item = Note> {
        let middle = (self.notes.split(' ').count() - 1) as f32 / 2.0;
        self.notes
            .split(' ')
            .enumerate()
            .flat_map(move |(index, chord)| {
                chord.split('+').map(move |name| Note {
                    instrument: self.instrument,
                    pitch: pitch(name).expect("the tests render every effect"),
                    start: blocks(index as f32 * self.gap),
                    length: blocks(self.hold),
                    gain: gain(self.decibels),
                    // A run of notes drifts from left to right.
                    pan: (index as f32 - middle) * 0.1,
                })
            })
    }
}
