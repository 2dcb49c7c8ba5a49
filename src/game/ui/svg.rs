//! The files of `assets/art`, as `build.rs` compiled them, and how they are painted.

use std::hash::{Hash, Hasher};

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point,
    RadialGradient, Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

/// The colour in which the files draw the ball of wool and the scarf.
pub(super) const RED_WOOL: [u8; 4] = [0xD6, 0x40, 0x3A, 0xFF];

pub(crate) struct Svg {
    pub size: [f32; 2],
    paths: &'static [SvgPath],
}

// Each is a static, so its address names it.
impl PartialEq for Svg {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Svg {}

impl Hash for Svg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

struct SvgPath {
    /// SVG's absolute commands, each of which takes its share of the points.
    verbs: &'static str,
    points: &'static [[f32; 2]],
    transform: &'static Transform,
    fill: Option<SvgBrush>,
    stroke: Option<&'static SvgStroke>,
}

struct SvgStroke {
    brush: SvgBrush,
    width: f32,
    cap: LineCap,
    join: LineJoin,
    dashes: &'static [f32],
}

enum SvgBrush {
    Solid([u8; 4]),
    /// Where the unit circle goes, and the stops from its centre outwards.
    Radial(&'static Transform, &'static [(f32, [u8; 4])]),
}

#[allow(clippy::all, clippy::pedantic, reason = "generated numbers")]
pub(super) mod files {
    use super::*;
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

impl Svg {
    /// `wool` takes the place of [`RED_WOOL`].
    pub(super) fn paint(&self, fit: Transform, wool: [u8; 4], pixmap: &mut Pixmap) {
        for shape in self.paths {
            let fit = fit.pre_concat(*shape.transform);
            let Some(path) = shape.outline() else {
                continue;
            };
            if let Some(paint) = shape.fill.as_ref().and_then(|fill| fill.paint(wool)) {
                pixmap.fill_path(&path, &paint, FillRule::Winding, fit, None);
            }
            if let Some(line) = shape.stroke
                && let Some(paint) = line.brush.paint(wool)
            {
                let stroke = Stroke {
                    width: line.width,
                    line_cap: line.cap,
                    line_join: line.join,
                    dash: StrokeDash::new(line.dashes.to_vec(), 0.0),
                    ..Stroke::default()
                };
                pixmap.stroke_path(&path, &paint, &stroke, fit, None);
            }
        }
    }
}

impl SvgPath {
    fn outline(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let mut numbers = self.points.as_flattened().iter();
        let mut next = || numbers.next().copied().unwrap_or_default();
        for verb in self.verbs.chars() {
            match verb {
                'M' => path.move_to(next(), next()),
                'L' => path.line_to(next(), next()),
                'Q' => path.quad_to(next(), next(), next(), next()),
                'C' => path.cubic_to(next(), next(), next(), next(), next(), next()),
                _ => path.close(),
            }
        }
        path.finish()
    }
}

impl SvgBrush {
    fn paint(&self, wool: [u8; 4]) -> Option<Paint<'static>> {
        let colour =
            |[red, green, blue, alpha]: [u8; 4]| Color::from_rgba8(red, green, blue, alpha);
        let shader = match *self {
            Self::Solid(RED_WOOL) => Shader::SolidColor(colour(wool)),
            Self::Solid(rgba) => Shader::SolidColor(colour(rgba)),
            Self::Radial(&place, stops) => {
                let stop = |&(offset, rgba)| GradientStop::new(offset, colour(rgba));
                let (centre, stops) = (Point::zero(), stops.iter().map(stop).collect());
                RadialGradient::new(centre, 0.0, centre, 1.0, stops, SpreadMode::Pad, place)?
            }
        };
        Some(Paint {
            shader,
            ..Paint::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use resvg::usvg::{Options, Resolvers, Tree};

    use super::*;

    #[test]
    fn all_the_art_looks_as_resvg_paints_it() {
        for (name, svg) in files::ALL {
            let path = format!("{}/assets/art/{name}.svg", env!("CARGO_MANIFEST_DIR"));
            let source = std::fs::read_to_string(path).unwrap();
            let tree = Tree::from_str(&source, &Options::default(), &Resolvers::default()).unwrap();
            let fit = Transform::from_scale(200.0 / svg.size[0], 200.0 / svg.size[1]);
            let [mut ours, mut theirs] = [(); 2].map(|()| Pixmap::new(200, 200).unwrap());
            svg.paint(fit, RED_WOOL, &mut ours);
            resvg::render(&tree, fit, &mut theirs.as_mut());
            let pixels = ours.data().iter().zip(theirs.data());
            let differing = pixels.filter(|(a, b)| a.abs_diff(**b) > 16).count();
            assert!(differing < 200, "{name}: {differing}");
        }
    }
}
