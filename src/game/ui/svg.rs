//! Painting the little of SVG that the art uses: paths, plain colours and round gradients.
//!
//! resvg's own painter would add its filters, masks and patterns to the browser's download.

use resvg::tiny_skia::{
    Color, FillRule, GradientStop, Paint, Pixmap, RadialGradient, Shader, SpreadMode, Transform,
};
use resvg::usvg::{self, Group, Node};

/// A group's opacity goes to each of its shapes, so they must not overlap.
pub(super) fn paint(group: &Group, opacity: f32, fit: Transform, pixmap: &mut Pixmap) {
    let opacity = opacity * group.opacity().get();
    let fit = fit.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => paint(inner, opacity, fit, pixmap),
            Node::Path(path) => {
                if let Some(brush) = path
                    .fill()
                    .and_then(|fill| brush(fill.paint(), opacity * fill.opacity().get()))
                {
                    pixmap.fill_path(path.data(), &brush, FillRule::Winding, fit, None);
                }
                if let Some(stroke) = path.stroke()
                    && let Some(brush) = brush(stroke.paint(), opacity * stroke.opacity().get())
                {
                    pixmap.stroke_path(path.data(), &brush, &stroke.to_tiny_skia(), fit, None);
                }
            }
            _ => {}
        }
    }
}

fn colour(colour: usvg::Color, opacity: f32) -> Color {
    Color::from_rgba8(
        colour.red,
        colour.green,
        colour.blue,
        (opacity * 255.0).round() as u8,
    )
}

fn brush(paint: &usvg::Paint, opacity: f32) -> Option<Paint<'static>> {
    let shader = match paint {
        usvg::Paint::Color(plain) => Shader::SolidColor(colour(*plain, opacity)),
        usvg::Paint::RadialGradient(glow) => {
            let stop = |stop: &usvg::Stop| {
                GradientStop::new(
                    stop.offset().get(),
                    colour(stop.color(), opacity * stop.opacity().get()),
                )
            };
            let (centre, stops) = (
                (glow.cx(), glow.cy()).into(),
                glow.stops().iter().map(stop).collect(),
            );
            RadialGradient::new(
                centre,
                0.0,
                centre,
                glow.r().get(),
                stops,
                SpreadMode::Pad,
                glow.transform(),
            )?
        }
        _ => return None,
    };
    Some(Paint {
        shader,
        ..Paint::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_the_art_looks_as_resvg_paints_it() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art")).unwrap() {
            let path = file.unwrap().path();
            let source = std::fs::read_to_string(&path).unwrap();
            let tree = usvg::Tree::from_str(
                &source,
                &usvg::Options::default(),
                &usvg::Resolvers::default(),
            )
            .unwrap();
            let fit =
                Transform::from_scale(200.0 / tree.size().width(), 200.0 / tree.size().height());
            let [mut ours, mut theirs] = [(); 2].map(|()| Pixmap::new(200, 200).unwrap());
            paint(tree.root(), 1.0, fit, &mut ours);
            resvg::render(&tree, fit, &mut theirs.as_mut());
            let differing = ours
                .data()
                .iter()
                .zip(theirs.data())
                .filter(|(a, b)| a.abs_diff(**b) > 16)
                .count();
            assert!(differing < 200, "{}: {differing}", path.display());
        }
    }
}
