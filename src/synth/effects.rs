//! Short sounds for menus and moves, on the five notes that suit every piece.

use super::instrument::{CHIME, WOOD};
use super::score::pitch;
use super::tone::{Mix, Note, Tone};
use super::{BLOCK, StereoFrame, blocks, gain};

const FANFARE: &str = "D5 D5 D5 G4+G5 D5 G5 D5+B5 A5 B5 G4+B5+D6+G6";

/// Something that the player should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Focus,
    Press,
    Back,
    Step,
    Slide,
    Portal,
    Bump,
    Hint,
    Search,
    Eat,
    Win,
    Lose,
    /// A step into mud.
    Splash,
    /// A gate swings open.
    Gate,
    /// One star of a result lands.
    Star,
    /// A chapter is finished.
    Fanfare,
    /// It is played higher as home comes nearer.
    HomeTone,
}

impl Effect {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 17] = [
        Self::Focus,
        Self::Press,
        Self::Back,
        Self::Step,
        Self::Slide,
        Self::Portal,
        Self::Bump,
        Self::Hint,
        Self::Search,
        Self::Eat,
        Self::Win,
        Self::Lose,
        Self::Splash,
        Self::Gate,
        Self::Star,
        Self::Fanfare,
        Self::HomeTone,
    ];

    /// Its notes, evenly one after another.
    fn notes(self) -> impl Iterator<Item = Note> {
        // The notes and chords are as a score writes them. `gap` is the seconds from one to the
        // next, and `hold` the seconds that each is held.
        let (instrument, notes, gap, hold, decibels) = match self {
            Self::Focus => (&WOOD, "A5", 0.0, 0.03, -14.0),
            Self::Press => (&CHIME, "D5 G5", 0.06, 0.04, -13.0),
            Self::Back => (&CHIME, "D5 A4", 0.06, 0.03, -15.0),
            Self::Step => (&WOOD, "D5", 0.0, 0.004, -19.0),
            Self::Slide => (&CHIME, "A6 G6 E6", 0.035, 0.02, -21.0),
            Self::Portal => (&CHIME, "D5 A5 D6 A5 D6", 0.035, 0.04, -18.0),
            Self::Bump => (&WOOD, "E3+A3 D3", 0.03, 0.08, -12.0),
            Self::Hint => (&CHIME, "G5 B5 D6 E6 A6", 0.055, 0.25, -18.0),
            Self::Search => (&CHIME, "G4 A4 B4 D5 E5 G5 A5", 0.05, 0.08, -19.0),
            Self::Eat => (&WOOD, "G4 D5 B5", 0.045, 0.07, -11.0),
            Self::Win => (&CHIME, "G4 B4 D5 G5 E5 A5 G4+D5+B5 G6", 0.11, 0.8, -15.0),
            Self::Lose => (&CHIME, "D5 B4 A4 E3+E4", 0.17, 0.5, -14.0),
            Self::Splash => (&WOOD, "B3 E3 G3 D4", 0.022, 0.03, -15.0),
            Self::Gate => (&WOOD, "D4 E4 G4 A4 B4 G3+D5", 0.05, 0.08, -14.0),
            Self::Star => (&CHIME, "B5 E6+B6", 0.04, 0.18, -16.0),
            Self::HomeTone => (&CHIME, "G4", 0.0, 0.12, -12.0),
            Self::Fanfare => (&CHIME, FANFARE, 0.12, 0.6, -17.0),
        };
        let middle = (notes.split(' ').count() - 1) as f32 / 2.0;
        let chords = notes.split(' ').enumerate();
        chords.flat_map(move |(index, chord)| {
            chord.split('+').map(move |name| Note {
                instrument,
                pitch: pitch(name).expect("the tests render every effect"),
                start: blocks(index as f32 * gap),
                length: blocks(hold),
                gain: gain(decibels),
                // A run of notes drifts from left to right.
                pan: (index as f32 - middle) * 0.1,
            })
        })
    }

    /// The whole sound, from silence to silence.
    pub(crate) fn render(self) -> Vec<StereoFrame> {
        let mut mixed = Vec::new();
        for note in self.notes() {
            mixed.resize(mixed.len().max(note.end()), [Mix::default(); BLOCK]);
            let mut tone = Tone::new(note);
            for block in &mut mixed[note.start..note.end()] {
                tone.play(block);
            }
        }
        mixed.as_flattened().iter().map(|mix| mix.direct).collect()
    }
}
