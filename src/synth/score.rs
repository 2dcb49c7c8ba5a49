//! Reads the note data that `assets/music/README.md` describes.

use std::str::FromStr;

use super::instrument::Instrument;

/// One player's sound, place and notes.
#[derive(Debug)]
pub(super) struct Voice {
    name: String,
    pub instrument: &'static Instrument,
    pub decibels: f32,
    pub pan: f32,
    pub notes: Vec<ScoreNote>,
}

/// A note as the score has it. Times are in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ScoreNote {
    pub pitch: u8,
    pub start: u32,
    pub length: u32,
}

/// A whole piece.
#[derive(Debug, Default)]
pub(super) struct Score {
    pub step_seconds: f32,
    pub steps_per_bar: u32,
    pub room_seconds: f32,
    pub echo_steps: Option<f32>,
    pub voices: Vec<Voice>,
    /// The length of the piece.
    pub steps: u32,
}

impl FromStr for Score {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut score = Self::default();
        // The length of the lines that sound together, once the first of them is read.
        let mut passage = None;
        for (index, line) in text.lines().map(str::trim).enumerate() {
            if line.is_empty() {
                score.steps += passage.take().unwrap_or(0);
            } else if !line.starts_with('#') {
                score
                    .read_line(line, &mut passage)
                    .map_err(|fault| format!("line {}: {fault}", index + 1))?;
            }
        }
        score.steps += passage.unwrap_or(0);
        if score.steps == 0 || score.step_seconds == 0.0 || score.room_seconds == 0.0 {
            return Err("a score needs `steps-per-minute`, `room` and at least one bar".into());
        }
        Ok(score)
    }
}

impl Score {
    fn read_line(&mut self, line: &str, passage: &mut Option<u32>) -> Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let rest = rest.trim();
        match word {
            "steps-per-minute" => self.step_seconds = 60.0 / positive::<f32>(rest)?,
            "steps-per-bar" => self.steps_per_bar = positive(rest)?,
            "room" => self.room_seconds = positive(rest)?,
            "echo" => self.echo_steps = Some(positive(rest)?),
            "voice" => self.voices.push(Voice::declared(rest)?),
            name => {
                let voice = self.voices.iter_mut().find(|voice| voice.name == name);
                let voice = voice.ok_or_else(|| format!("no voice is called `{name}`"))?;
                let steps = voice.read_bars(rest, self.steps, self.steps_per_bar)?;
                let expected = *passage.get_or_insert(steps);
                if steps != expected {
                    return Err(format!("{steps} steps, but the line above has {expected}"));
                }
            }
        }
        Ok(())
    }
}

impl Voice {
    fn declared(text: &str) -> Result<Self, String> {
        let words: Vec<_> = text.split_whitespace().collect();
        let [name, instrument, decibels, pan] = words[..] else {
            return Err("a voice needs a name, an instrument, a level and a pan".into());
        };
        Ok(Self {
            name: name.into(),
            instrument: Instrument::named(instrument)?,
            decibels: number(decibels)?,
            pan: number(pan)?,
            notes: Vec::new(),
        })
    }

    /// Adds a line's notes from step `from` on, and returns the line's length.
    fn read_bars(&mut self, text: &str, from: u32, steps_per_bar: u32) -> Result<u32, String> {
        let mut start = from;
        for (index, bar) in text.split('|').enumerate() {
            let bar_start = start;
            for word in bar.split_whitespace() {
                let (chord, length) = word.split_once(':').unwrap_or((word, "1"));
                let length = u32::from(positive::<u8>(length)?);
                for name in chord.split('+').filter(|&name| name != "r") {
                    let pitch = pitch(name)?;
                    self.add(ScoreNote {
                        pitch,
                        start,
                        length,
                    });
                }
                start += length;
            }
            let (place, steps) = (index + 1, start - bar_start);
            if steps != steps_per_bar {
                return Err(format!(
                    "bar {place} has {steps} steps, not {steps_per_bar}"
                ));
            }
        }
        Ok(start - from)
    }

    fn add(&mut self, note: ScoreNote) {
        let leads_into = |held: &&mut ScoreNote| {
            held.pitch == note.pitch && held.start + held.length == note.start
        };
        if self.instrument.sustains()
            && let Some(held) = self.notes.iter_mut().find(leads_into)
        {
            held.length += note.length;
        } else {
            self.notes.push(note);
        }
    }
}

/// The MIDI number of a note such as `F#4`.
pub(super) fn pitch(name: &str) -> Result<u8, String> {
    let wrong = || format!("`{name}` is not a note such as C4, F#5 or Bb2");
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return Err(wrong()),
    };
    if !(b'A'..=b'G').contains(&letter) || !octave.is_ascii_digit() {
        return Err(wrong());
    }
    let above_c = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
    Ok((12 * (octave - b'0' + 1) + above_c).saturating_add_signed(accidental))
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("`{text}` is not a number that fits here"))
}

fn positive<T: FromStr + Default + PartialOrd>(text: &str) -> Result<T, String> {
    let value: T = number(text)?;
    (value > T::default())
        .then_some(value)
        .ok_or_else(|| format!("`{text}` must be above zero"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "steps-per-minute 120\nsteps-per-bar 4\nroom 1\n\
                        voice a harp -6 0\nvoice b pad -6 0\n";

    fn read(music: &str) -> Result<Score, String> {
        format!("{HEAD}{music}").parse()
    }

    fn notes(voice: &Voice) -> Vec<(u8, u32, u32)> {
        let fields = |note: &ScoreNote| (note.pitch, note.start, note.length);
        voice.notes.iter().map(fields).collect()
    }

    #[test]
    fn notes_rests_and_chords_land_on_their_steps() {
        let score = read("a C4 r F#4+Bb2:2\n\nb A4:4\n\na r:3 A4").unwrap();
        assert_eq!(score.steps, 12);
        assert_eq!(
            notes(&score.voices[0]),
            [(60, 0, 1), (66, 2, 2), (46, 2, 2), (69, 11, 1)]
        );
        assert_eq!(notes(&score.voices[1]), [(69, 4, 4)]);
    }

    #[test]
    fn only_the_pad_ties_a_repeated_note() {
        let score = read("a C4:4 | C4:4\nb C4+E4:4 | C4+F4:4").unwrap();
        assert_eq!(notes(&score.voices[0]), [(60, 0, 4), (60, 4, 4)]);
        assert_eq!(
            notes(&score.voices[1]),
            [(60, 0, 8), (64, 0, 4), (65, 4, 4)]
        );
    }

    #[test]
    fn a_slip_is_named_with_its_line() {
        for (music, expected) in [
            ("a C4:4 | C4:3", "line 6: bar 2 has 3 steps, not 4"),
            (
                "a C4:4\nb C4:4 | C4:4",
                "line 7: 8 steps, but the line above has 4",
            ),
            ("a H4:4", "line 6: `H4` is not a note"),
            ("a C4:0", "line 6: `0` must be above zero"),
            ("c C4:4", "line 6: no voice is called `c`"),
            ("voice c tuba 0 0", "line 6: `tuba` is not an instrument"),
            ("", "a score needs"),
        ] {
            let fault = read(music).unwrap_err();
            assert!(fault.starts_with(expected), "{fault}");
        }
    }
}
