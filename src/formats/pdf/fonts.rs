//! The text of a PDF, and the subsets of its typefaces, which say what each glyph means.

use std::collections::BTreeMap;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream, TextStr};
use subsetter::GlyphRemapper;
use swash::{FontRef, StringId, tag_from_bytes};

use crate::formats::path::rounded;
use crate::formats::typesetter::{ShapedLine, Typesetter};
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::Point;

/// What a page calls each of the typesetter's faces.
const NAMES: [Name; 5] = [
    Name(b"F0"),
    Name(b"F1"),
    Name(b"F2"),
    Name(b"F3"),
    Name(b"F4"),
];
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// A PDF measures glyphs in thousandths of their size.
const EM: f32 = 1000.0;

pub(super) fn compressed_stream(
    pdf: &mut Pdf,
    id: Ref,
    bytes: &[u8],
    describe: impl FnOnce(&mut Stream),
) -> io::Result<()> {
    let mut compressor = ZlibEncoder::new(Vec::new(), Compression::new(4));
    compressor.write_all(bytes)?;
    describe(
        pdf.stream(id, &compressor.finish()?)
            .filter(Filter::FlateDecode),
    );
    Ok(())
}

/// The glyphs of one face that the pages use.
struct FontSubset<'a> {
    font: FontRef<'a>,
    glyphs: GlyphRemapper,
    /// By a glyph's number in the subset.
    meanings: BTreeMap<u16, String>,
}

pub(super) struct PdfFonts<'a>(Vec<FontSubset<'a>>);

impl<'a> PdfFonts<'a> {
    pub(super) fn new(typesetter: &'a Typesetter) -> Self {
        let empty = |font| FontSubset {
            font,
            glyphs: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
        };
        Self(
            typesetter
                .faces
                .iter()
                .map(|face| empty(face.font))
                .collect(),
        )
    }

    pub(super) fn show(
        &mut self,
        line: &ShapedLine,
        size: f32,
        [left, base]: Point,
        content: &mut Content,
    ) {
        let (mut face, mut pen) = (None, None);
        content.begin_text();
        for cluster in &line.clusters {
            if face.replace(cluster.face) != Some(cluster.face) {
                content.set_font(NAMES[cluster.face], size);
            }
            let subset = &mut self.0[cluster.face];
            // One meaning a glyph can't describe a letter of several, or a glyph that two letters share.
            let is_plain =
                matches!(cluster.glyphs[..], [(glyph, _)] if subset.means(glyph, &cluster.text));
            if !is_plain {
                let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&cluster.text));
            }
            for &(glyph, [x, y]) in &cluster.glyphs {
                let at = [left + x * size, base + y * size];
                let is_at = |pen: Point| (pen[0] - at[0]).abs() + (pen[1] - at[1]).abs() < 0.01;
                if !pen.is_some_and(is_at) {
                    content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(at[0]), rounded(at[1])]);
                }
                content.show(Str(&subset.glyphs.remap(glyph).to_be_bytes()));
                pen = Some([at[0] + subset.advance(glyph) * size / EM, at[1]]);
            }
            if !is_plain {
                content.end_marked_content();
            }
        }
        content.end_text();
    }

    /// Writes each face that is used, and returns its name and its object.
    pub(super) fn embed(
        &self,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<Vec<(Name<'static>, Ref)>, WriteError> {
        let named = NAMES.into_iter().zip(&self.0);
        // Glyph 0 is in every subset.
        let used = named.filter(|(_, subset)| subset.glyphs.num_gids() > 1);
        used.map(|(name, subset)| Ok((name, subset.embed(pdf, next)?)))
            .collect()
    }
}

impl FontSubset<'_> {
    /// Gives a glyph this meaning, unless it has another.
    fn means(&mut self, glyph: u16, text: &str) -> bool {
        let meaning = self.meanings.entry(self.glyphs.remap(glyph));
        meaning.or_insert_with(|| text.into()) == text
    }

    fn advance(&self, glyph: u16) -> f32 {
        self.font.glyph_metrics(&[]).scale(EM).advance_width(glyph)
    }

    /// Six capitals that differ from subset to subset, a plus, and the face's own name.
    fn name(&self, file: &[u8]) -> Vec<u8> {
        let mut crc = flate2::Crc::new();
        crc.update(file);
        let tag = (0..6).map(|place| b'A' + (crc.sum() / 26_u32.pow(place) % 26) as u8);
        let own = self
            .font
            .localized_strings()
            .find_by_id(StringId::PostScript, None);
        let own = own.map_or("Typeface".into(), |name| name.to_string());
        tag.chain(*b"+")
            .chain(own.bytes().filter(u8::is_ascii_graphic).take(63))
            .collect()
    }

    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, WriteError> {
        let file = match subsetter::subset(self.font.data, 0, &self.glyphs) {
            Ok(file) => file,
            Err(cause) => refuse!("The typeface cannot be embedded: {cause}.", cause),
        };
        // Outlines of the PostScript kind go in without the file round them.
        let compact =
            FontRef::from_index(&file, 0).and_then(|it| it.table(tag_from_bytes(b"CFF ")));
        let [font, glyphs, descriptor, meanings, stream] = [(); 5].map(|()| next.bump());
        let name = self.name(&file);
        let name = Name(&name);
        let mut composite = pdf.type0_font(font);
        composite
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"));
        composite.descendant_font(glyphs).to_unicode(meanings);
        composite.finish();

        let mut cid = pdf.cid_font(glyphs);
        match compact {
            Some(_) => cid.subtype(CidFontType::Type0),
            None => cid
                .subtype(CidFontType::Type2)
                .cid_to_gid_map_predefined(Name(b"Identity")),
        };
        cid.base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        let widths = self.glyphs.remapped_gids().map(|glyph| self.advance(glyph));
        cid.widths().consecutive(0, widths);
        cid.finish();

        let metrics = self.font.metrics(&[]).scale(EM);
        let mut about = pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .italic_angle(0.0)
            .stem_v(80.0);
        about.bbox(Rect::new(
            0.0,
            -metrics.descent,
            metrics.max_width,
            metrics.ascent,
        ));
        about
            .ascent(metrics.ascent)
            .descent(-metrics.descent)
            .cap_height(metrics.cap_height);
        match compact {
            Some(_) => about.font_file3(stream),
            None => about.font_file2(stream),
        };
        about.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, text) in &self.meanings {
            map.pair_with_multiple(glyph, text.chars());
        }
        compressed_stream(pdf, meanings, &map.finish(), |_| ())?;
        compressed_stream(pdf, stream, compact.unwrap_or(&file), |stream| {
            match compact {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), file.len() as i32),
            };
        })?;
        Ok(font)
    }
}
