//! Turns a line of text in any script into glyphs of the typefaces that have its letters.

use std::ops::Range;

use harfrust::{Direction, ShaperData, UnicodeBuffer};
use swash::text::{Codepoint, Script, analyze, cluster::Boundary};
use unicode_bidi::ParagraphBidiInfo;

use super::read_error::quoted;
use super::typeface::{
    BOLD_TYPEFACE, CHINESE_TEXT_TYPEFACE, CHINESE_TYPEFACE, REGULAR_TYPEFACE, Typeface,
};
use super::write_error::{WriteError, refuse};
use crate::rules::Point;

// The places of the faces.
const REGULAR: usize = 0;
const BOLD: usize = 1;
const CHINESE: usize = 2;
const CHINESE_BOLD: usize = 3;
const GIVEN: usize = 4;

/// What a text is for, which decides the order in which the typefaces are tried.
#[derive(Clone, Copy)]
pub(super) enum TextRole {
    Heading,
    /// A caption for which a typeface was given.
    Caption,
    Body,
}

/// Glyphs from left to right. Lengths are for a size of 1.
#[derive(Clone)]
pub(super) struct ShapedLine {
    pub(super) clusters: Vec<GlyphCluster>,
    pub(super) width: f32,
}

/// The glyphs that show one letter with its marks, or one ligature.
#[derive(Clone)]
pub(super) struct GlyphCluster {
    pub(super) face: usize,
    pub(super) text: String,
    /// Each with its place from the start of the baseline, with y upwards.
    pub(super) glyphs: Vec<(u16, Point)>,
}

pub(super) struct PrintFace<'a> {
    /// For its letters, metrics and outlines.
    pub(super) font: swash::FontRef<'a>,
    tables: harfrust::FontRef<'a>,
    shaping: ShaperData,
}

pub(super) struct Typesetter<'a> {
    pub(super) faces: Vec<PrintFace<'a>>,
}

impl<'a> Typesetter<'a> {
    pub(super) fn new(given: Option<&'a Typeface>) -> Self {
        let files = [
            REGULAR_TYPEFACE,
            BOLD_TYPEFACE,
            CHINESE_TEXT_TYPEFACE,
            CHINESE_TYPEFACE,
        ];
        let open = |bytes| {
            let tables = harfrust::FontRef::from_index(bytes, 0).ok()?;
            let (font, shaping) = (
                swash::FontRef::from_index(bytes, 0)?,
                ShaperData::new(&tables),
            );
            Some(PrintFace {
                font,
                tables,
                shaping,
            })
        };
        let files = files.into_iter().chain(given.map(|given| &*given.0));
        let faces = files.filter_map(open).collect();
        Self { faces }
    }

    pub(super) fn shape(&self, text: &str, role: TextRole) -> Result<ShapedLine, WriteError> {
        let text = text.replace(char::is_whitespace, " ");
        let mut line = ShapedLine {
            clusters: Vec::new(),
            width: 0.0,
        };
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for run in runs {
            let (is_reversed, text) = (levels[run.start].is_rtl(), &text[run]);
            let mut pieces = self.pieces(text, role);
            if is_reversed {
                pieces.reverse();
            }
            for (face, range) in pieces {
                self.append(&text[range], face, is_reversed, &mut line)?;
            }
        }
        Ok(line)
    }

    /// The lines of a text that is set at `size`, in a room of this `width`.
    pub(super) fn wrap(
        &self,
        text: &str,
        role: TextRole,
        size: f32,
        width: f32,
    ) -> Result<Vec<ShapedLine>, WriteError> {
        let fits = |line: &str| {
            self.shape(line, role)
                .is_ok_and(|it| it.width * size <= width)
        };
        let lines = break_lines(text, fits);
        lines.iter().map(|line| self.shape(line, role)).collect()
    }

    /// Cuts a text wherever its typeface or its script changes.
    fn pieces(&self, text: &str, role: TextRole) -> Vec<(usize, Range<usize>)> {
        let order: &[usize] = match role {
            TextRole::Heading => &[GIVEN, BOLD, CHINESE_BOLD],
            TextRole::Caption => &[GIVEN, REGULAR, CHINESE_BOLD],
            TextRole::Body => &[REGULAR, CHINESE, CHINESE_BOLD],
        };
        let (mut pieces, mut script) = (Vec::<(usize, Range<usize>)>::new(), None);
        for (at, letter) in text.char_indices() {
            let has = |&&face: &&usize| {
                self.faces
                    .get(face)
                    .is_some_and(|it| it.font.charmap().map(letter) != 0)
            };
            let last = pieces.last().map(|piece| piece.0);
            // The shaper may yet compose or drop a mark or a joiner that no typeface has.
            let face = order.iter().find(has).copied().or(last).unwrap_or(REGULAR);
            let own = Some(letter.script())
                .filter(|it| !matches!(it, Script::Common | Script::Inherited));
            let is_same = last == Some(face) && script.zip(own).is_none_or(|(a, b)| a == b);
            script = own.or(script);
            let end = at + letter.len_utf8();
            match pieces.last_mut() {
                Some((_, range)) if is_same => range.end = end,
                _ => pieces.push((face, at..end)),
            }
        }
        pieces
    }

    fn append(
        &self,
        text: &str,
        face: usize,
        is_reversed: bool,
        line: &mut ShapedLine,
    ) -> Result<(), WriteError> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let PrintFace {
            tables, shaping, ..
        } = &self.faces[face];
        let shaper = shaping.shaper(tables).build();
        let (shaped, scale) = (
            shaper.shape(buffer, &[]),
            1.0 / shaper.units_per_em() as f32,
        );
        let starts = || shaped.glyph_infos().iter().map(|it| it.cluster as usize);
        let mut last = None;
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = glyph.cluster as usize;
            let end = starts().filter(|&next| next > start).min();
            let letters = &text[start..end.unwrap_or(text.len())];
            if glyph.glyph_id == 0 {
                let numbers = letters.chars().map(|it| format!("U+{:04X}", u32::from(it)));
                refuse!(
                    "No typeface here has {letters} ({numbers}), so leave it out or choose a typeface that has it.",
                    letters = quoted(letters),
                    numbers = numbers.collect::<Vec<_>>().join(" ")
                );
            }
            let [x, y, advance] =
                [place.x_offset, place.y_offset, place.x_advance].map(|it| it as f32 * scale);
            let placed = (glyph.glyph_id as u16, [line.width + x, y]);
            line.width += advance;
            match line.clusters.last_mut() {
                Some(cluster) if last == Some(start) => cluster.glyphs.push(placed),
                _ => line.clusters.push(GlyphCluster {
                    face,
                    text: letters.into(),
                    glyphs: vec![placed],
                }),
            }
            last = Some(start);
        }
        Ok(())
    }
}

/// A text broken, where its script allows, into lines that fit, unless one word is too long.
pub(super) fn break_lines(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let places = text
        .char_indices()
        .map(|it| it.0)
        .zip(analyze(text.chars()));
    let breaks = places.filter(|it| matches!(it.1.1, Boundary::Line | Boundary::Mandatory));
    let (mut lines, mut start, mut last) = (Vec::new(), 0, 0);
    for end in breaks.map(|it| it.0).chain([text.len()]) {
        if last > start && !fits(text[start..end].trim_end()) {
            lines.push(text[start..last].trim_end().into());
            start = last;
        }
        last = end;
    }
    lines.extend((start < text.len()).then(|| text[start..].into()));
    lines
}
