//! The map's picture: lands, scenery, the path and the thread. It is painted in strips, and only
//! those near the window are kept.

use bevy::ui::UiSystems;
use tiny_skia::{FillRule, PathBuilder, Pixmap, StrokeDash};

use super::path::{self, MapPath};
use crate::formats::save::{Land, Records};
use crate::game::prelude::*;
use crate::game::ui::art::{MAX_TEXTURE, image_of};
use crate::game::ui::land::look_of;
use crate::game::ui::layout::{Layout, rect_of};
use crate::game::ui::palette::rgb;
use crate::game::ui::pen::{brush, round_pen};
use crate::game::ui::props::{Prop, scatter};
use crate::rules::journey::{CHAPTERS, LEVELS};

/// In UI pixels along the map. It is a whole number of pixels at every usual scale.
const STRIP: f32 = 160.0;
/// More pixels than this to one of the UI take long to paint, and are not seen.
const FINEST: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    let paint = paint
        .after(UiSystems::Layout)
        .before(bevy::asset::AssetEventSystems);
    app.add_systems(PostUpdate, paint.run_if(in_state(Page::Journey)));
}

#[derive(Component)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
struct Strip {
    start: f32,
    /// The node's size when it was painted.
    painted: Option<Vec2>,
}

pub(super) fn spawn_strips(map: &mut ChildSpawnerCommands, path: MapPath) {
    for index in 0..(path::LENGTH / STRIP).ceil() as usize {
        map.spawn((
            Strip {
                start: index as f32 * STRIP,
                painted: None,
            },
            path.band(STRIP),
        ));
    }
}

/// A strip is painted when it comes into view. One more is painted ahead in each frame.
fn paint(
    mut strips: Query<(
        &mut Strip,
        &mut ImageNode,
        &ComputedNode,
        &UiGlobalTransform,
    )>,
    (window, layout): (Single<&Window>, Res<Layout>),
    (records, theme): (Res<Saved<Records>>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
) {
    let (window, mut may_work_ahead) = (
        Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2()),
        true,
    );
    for (mut strip, mut image, node, place) in &mut strips {
        let scale = node.inverse_scale_factor().recip();
        let is_within = |strips: f32| {
            !window
                .inflate(strips * STRIP * scale)
                .intersect(rect_of(node, place))
                .is_empty()
        };
        if strip.painted.is_some() && !is_within(6.0) {
            (strip.painted, image.image) = (None, ImageNode::default().image);
        } else if strip.painted != Some(node.size())
            && (is_within(0.0) || (is_within(2.0) && std::mem::take(&mut may_work_ahead)))
        {
            let path = MapPath(*layout);
            let breadth = path.turned(node.size()).y / scale;
            let fine = scale.min(FINEST).min(MAX_TEXTURE as f32 / breadth);
            let size = (node.size() / scale * fine).round().as_uvec2();
            let Some(pixmap) = Pixmap::new(size.x, size.y) else {
                continue;
            };
            let painter = StripPainter {
                pixmap,
                path,
                start: strip.start,
                breadth,
                fine,
                theme: *theme,
            };
            image.image = images.add(image_of(size, painter.paint(&records)));
            strip.painted = Some(node.size());
        }
    }
}

struct StripPainter {
    pixmap: Pixmap,
    path: MapPath,
    start: f32,
    /// UI pixels across the map, and the image's pixels to one of those.
    breadth: f32,
    fine: f32,
    theme: Theme,
}

impl StripPainter {
    fn paint(mut self, records: &Records) -> Vec<u8> {
        let near = |along: f32| {
            (((along - path::chapter_start(0)) / path::CHAPTER_LENGTH) as usize).min(CHAPTERS - 1)
        };
        let chapters = near(self.start - STRIP)..=near(self.start + 2.0 * STRIP);
        for chapter in chapters.clone() {
            self.ground(chapter, chapter == *chapters.start());
        }
        self.track(records);
        for prop in chapters
            .filter(|_| !self.theme.high_contrast)
            .flat_map(|chapter| self.props(chapter))
            .collect::<Vec<_>>()
        {
            self.draw(prop.art, prop.square());
        }
        // Every pixel is opaque.
        self.pixmap.take()
    }

    fn colour(&self, chapter: usize, role: Role) -> Srgba {
        Theme {
            land: Land::ALL[chapter],
            ..self.theme
        }
        .colour(role)
    }

    /// A point of the whole map, in the strip's image.
    fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.path.turned(Vec2::X * self.start)) * self.fine
    }

    fn on_path(&self, along: f32) -> Vec2 {
        self.path
            .turned(Vec2::new(along, self.path.across(along) * self.breadth))
    }

    fn draw(&mut self, art: Art, square: Rect) {
        let area = Rect::from_corners(self.pixel(square.min), self.pixel(square.max));
        if !area
            .intersect(Rect::new(
                0.0,
                0.0,
                self.pixmap.width() as f32,
                self.pixmap.height() as f32,
            ))
            .is_empty()
        {
            art.draw(&mut self.pixmap, area);
        }
    }

    fn line(&self, points: impl Iterator<Item = Vec2>) -> Option<tiny_skia::Path> {
        let mut line = PathBuilder::new();
        for Vec2 { x, y } in points.map(|point| self.pixel(point)) {
            if line.is_empty() {
                line.move_to(x, y)
            } else {
                line.line_to(x, y)
            }
        }
        line.finish()
    }

    /// A land reaches from its winding border to beyond the strip, and the next is laid over it.
    fn ground(&mut self, chapter: usize, is_lowest: bool) {
        let border = (0..=40).map(|step| {
            let across = self.breadth * step as f32 / 40.0;
            let bend = 30.0 * (across / 110.0 + chapter as f32 * 2.0).sin();
            Vec2::new(
                if is_lowest {
                    self.start - STRIP
                } else {
                    path::chapter_start(chapter) - 12.0 + bend
                },
                across,
            )
        });
        let beyond = [self.breadth, 0.0].map(|across| Vec2::new(self.start + 4.0 * STRIP, across));
        if let Some(land) = self.line(border.chain(beyond).map(|point| self.path.turned(point))) {
            let paint = brush(self.colour(chapter, Role::FarHill));
            self.pixmap
                .fill_path(&land, &paint, FillRule::Winding, default(), None);
        }
    }

    /// Strokes the path between two distances along it. `gap` makes it a line of dots.
    fn stroke(&mut self, [from, to]: [f32; 2], colour: Srgba, width: f32, gap: Option<f32>) {
        let count = ((to - from) / 5.0).ceil();
        let points =
            (0..=count as u32).map(|step| self.on_path(from.lerp(to, step as f32 / count)));
        let mut pen = round_pen(width * self.fine);
        pen.dash = gap.and_then(|gap| StrokeDash::new(vec![0.01, gap * self.fine], 0.0));
        if let Some(line) = self.line(points) {
            self.pixmap
                .stroke_path(&line, &brush(colour), &pen, default(), None);
        }
    }

    #[expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]
    fn track(&mut self, records: &Records) {
        let ([first, last], [near, far]) =
            (path::ends(), [self.start - 30.0, self.start + STRIP + 30.0]);
        let edge = if self.theme.high_contrast {
            0x555C68
        } else {
            0xD9CBA2
        };
        for (colour, width) in [(edge, 34.0), (0xFBF5E1, 27.0)]
            .into_iter()
            .filter(|_| near < last)
        {
            self.stroke([near.max(first), far.min(last)], rgb(colour), width, None);
        }
        let thread = self.colour(0, Role::Thread);
        for index in 0..=LEVELS {
            let leg = [
                index.checked_sub(1).map_or(first, path::stop),
                path::stop(index),
            ];
            if leg[0] > far || leg[1] < near {
                continue;
            }
            if index == 0 || records.level(index - 1).is_some() {
                self.stroke(leg, thread, 6.0, None);
            } else {
                self.stroke(leg, rgb(0xB5A57A), 4.0, Some(13.0));
            }
        }
        let ball = Rect::from_center_size(self.on_path(first), Vec2::splat(64.0));
        self.draw(Art::BallOf(self.theme.outfit.thread), ball);
    }

    /// They keep off the path with its stops, the sign, and the bar.
    fn props(&self, chapter: usize) -> Vec<Prop> {
        let (path, start) = (self.path, path::chapter_start(chapter));
        let end = if chapter == CHAPTERS - 1 {
            path::LENGTH
        } else {
            start + path::CHAPTER_LENGTH - 50.0
        };
        let [low, high] = if path.0.upright {
            [
                Vec2::new(start + 100.0, 8.0),
                Vec2::new(end, self.breadth - 8.0),
            ]
        } else {
            [
                Vec2::new(start + 50.0, 120.0),
                Vec2::new(end, self.breadth - if path.0.short { 76.0 } else { 134.0 }),
            ]
        };
        let (along, across) = path.sign(chapter);
        let sign = Rect::from_center_size(
            path.turned(Vec2::new(along, across.unwrap_or(self.breadth / 2.0))),
            Vec2::new(320.0, 60.0),
        );
        let is_free = |area: Rect| {
            let [from, to] = [area.min, area.max].map(|corner| path.turned(corner).x);
            let mut nearby = (from as i32 - 60..to as i32 + 60)
                .step_by(12)
                .map(|along| self.on_path(along as f32));
            let room = if to > path::stop(LEVELS) - 60.0 {
                62.0
            } else {
                46.0
            };
            area.intersect(sign).is_empty()
                && nearby.all(|point| point.distance(point.clamp(area.min, area.max)) > room)
        };
        let area = Rect::from_corners(path.turned(low), path.turned(high));
        let tallest = (self.breadth * 0.15).clamp(74.0, 104.0);
        scatter(
            look_of(Land::ALL[chapter]),
            chapter as u64,
            area,
            tallest,
            is_free,
        )
    }
}
