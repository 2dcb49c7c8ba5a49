//! The camera: a small maze fits the window, and in a large one it follows, zooms and pans.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::{Board, Place, Purpose, View};
use crate::game::input::{Action, Control, Gesture};
use crate::game::state::{Page, Show};
use crate::game::ui::layout::{BoardArea, rect_of};
use crate::game::ui::theme::Theme;

// Sizes of a cell, in UI pixels.
const SMALLEST_TO_FIT: f32 = 19.0;
const FOLLOWING: f32 = 38.0;
const BACKDROP: f32 = 76.0;
const LARGEST: f32 = 110.0;

const ZOOM_STEP: f32 = 1.4;
/// Cells of room around a board, for its outer hedge.
const MARGIN: f32 = 0.2;
/// How far from the middle the lamb may stray, as shares of the area: at rest, and ever.
const SLACK: f32 = 0.12;
const LEASH: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Aim>()
        .init_resource::<Survey>()
        .init_resource::<PointerTaken>()
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (project, steer, settle).chain().in_set(Show::Camera),
        );
}

/// The [`Place`] that the camera keeps in view.
#[derive(Component, Default)]
pub(crate) struct Followed;

/// Set while a mode uses the pointer's drags, which then do not pan.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PointerTaken(pub bool);

/// While set, the whole maze is shown, unless the player zooms.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Survey(pub bool);

#[derive(Clone, Copy, Default, PartialEq)]
enum Zoom {
    /// Whole if that can be played, and following otherwise.
    #[default]
    Fitting,
    Whole,
    /// UI pixels a cell.
    Set(f32),
}

#[derive(Resource, Default)]
struct Aim {
    /// What it is for. A board that is only redrawn or edited keeps its aim.
    board: (Purpose, UVec2),
    zoom: Zoom,
    /// The zoom to go back to after a survey.
    before_survey: Option<Zoom>,
    /// The point of the board in the middle of the area. None until the first frame.
    centre: Option<Vec2>,
    /// Where the lamb stood when the player looked away. Following resumes when it moves.
    left_lamb_at: Option<Vec2>,
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn project(window: Single<&Window>, mut projection: Single<&mut Projection>) {
    let scale = window.scale_factor();
    if !matches!(&**projection, Projection::Orthographic(now) if now.scale.to_bits() == scale.to_bits() && now.viewport_origin == Vec2::Y)
    {
        **projection = Projection::Orthographic(OrthographicProjection {
            scale,
            viewport_origin: Vec2::Y,
            ..OrthographicProjection::default_2d()
        });
    }
}

fn fit(view: View) -> f32 {
    // Far out, the lamb and home are larger than their cells.
    let rim = (view.area.size() - 24.0 * view.ui_pixel).max(Vec2::ZERO)
        / (view.cells - 1.0).max(Vec2::ONE);
    (view.area.size() / (view.cells + 2.0 * MARGIN))
        .min(rim)
        .min_element()
        .min(LARGEST * view.ui_pixel)
}

impl Aim {
    /// Zooms so that the board's point under `pivot` stays there.
    fn zoom_by(&mut self, factor: f32, pivot: Option<Vec2>, view: View) {
        let current = match self.zoom {
            Zoom::Set(size) => size * view.ui_pixel,
            _ => view.cell,
        };
        let cell = (current * factor).min(LARGEST * view.ui_pixel);
        self.zoom = if cell <= fit(view) {
            Zoom::Whole
        } else {
            Zoom::Set(cell / view.ui_pixel)
        };
        self.before_survey = None;
        if let (Some(pivot), Some(centre)) = (pivot, &mut self.centre) {
            let [before, after] = [current, cell].map(|cell| view.snap(cell.max(fit(view))));
            *centre += (pivot - view.area.center()) * (1.0 / before - 1.0 / after);
        }
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    mut aim: ResMut<Aim>,
    taken: Res<PointerTaken>,
    (view, board, survey, page): (Res<View>, Res<Board>, Res<Survey>, Res<State<Page>>),
    lamb: Option<Single<&Place, With<Followed>>>,
) {
    if aim.board != (board.purpose, board.extent()) {
        *aim = Aim {
            board: (board.purpose, board.extent()),
            ..default()
        };
    } else if board.is_changed() && board.purpose == Purpose::Walked {
        (aim.centre, aim.left_lamb_at) = (None, None);
    }
    if survey.is_changed() {
        if survey.0 {
            aim.before_survey = Some(std::mem::replace(&mut aim.zoom, Zoom::Whole));
        } else if let Some(zoom) = aim.before_survey.take() {
            aim.zoom = zoom;
        }
    }
    let (Some(lamb), Page::Closed, Purpose::Walked | Purpose::Studied, false) =
        (lamb, page.get(), board.purpose, view.is_blank())
    else {
        gestures.clear();
        return;
    };
    for action in actions.read() {
        match action {
            Action::Use(Control::ZoomIn) => aim.zoom_by(ZOOM_STEP, None, *view),
            Action::Use(Control::ZoomOut) => aim.zoom_by(ZOOM_STEP.recip(), None, *view),
            Action::Use(Control::Whole) => {
                aim.zoom = if view.is_whole() {
                    Zoom::Fitting
                } else {
                    Zoom::Whole
                };
                aim.before_survey = None;
            }
            _ => continue,
        }
        (aim.centre, aim.left_lamb_at) = (None, None);
    }
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Wheel { notches, at } => aim.zoom_by(
                ZOOM_STEP.powf(notches.clamp(-4.0, 4.0) / 2.0),
                Some(at),
                *view,
            ),
            Gesture::Pinch { factor, at } => aim.zoom_by(factor, Some(at), *view),
            Gesture::Drag(delta) if !taken.0 => {
                aim.centre = aim.centre.map(|centre| centre - delta / view.cell)
            }
            _ => continue,
        }
        aim.left_lamb_at = Some(lamb.at);
    }
}

fn settle(
    mut view: ResMut<View>,
    mut aim: ResMut<Aim>,
    board: Res<Board>,
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    lamb: Option<Single<&Place, With<Followed>>>,
    (time, theme): (Res<Time>, Res<Theme>),
) {
    let mut next = View {
        area: match (
            board.purpose,
            areas.iter().find(|(node, _)| !node.is_empty()),
        ) {
            (Purpose::Backdrop, _) => {
                Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2())
            }
            (_, Some((node, transform))) => rect_of(node, transform),
            // A HUD that was rebuilt has no size yet, and a new board has no HUD yet.
            _ if board.is_changed() => Rect::default(),
            _ => view.area,
        },
        cells: board.extent().as_vec2(),
        ui_pixel: window.scale_factor() * ui_scale.0,
        ..default()
    };
    let whole = fit(next);
    next.cell = next.snap(match (board.purpose, aim.zoom) {
        (Purpose::Backdrop, _) => BACKDROP * next.ui_pixel,
        (_, Zoom::Set(size)) => (size * next.ui_pixel).max(whole),
        (Purpose::Walked, Zoom::Fitting)
            if whole > 0.0 && whole < SMALLEST_TO_FIT * next.ui_pixel =>
        {
            FOLLOWING * next.ui_pixel
        }
        _ => whole,
    });
    if !next.is_blank() {
        let span = next.area.size() / next.cell;
        let lamb = lamb.map_or(next.cells / 2.0, |place| place.at);
        let mut centre = aim.centre.unwrap_or(lamb);
        if aim.left_lamb_at != Some(lamb) {
            aim.left_lamb_at = None;
            let rest = centre.clamp(lamb - span * SLACK, lamb + span * SLACK);
            centre.smooth_nudge(&rest, 9.0, time.delta_secs());
            if theme.reduced_motion || centre.distance(rest) * next.cell < 0.5 {
                centre = rest;
            }
            centre = centre.clamp(lamb - span * LEASH, lamb + span * LEASH);
        }
        // Along an axis where the board fits, both limits are its middle.
        let edge = MARGIN.max(14.0 * next.ui_pixel / next.cell);
        let lowest = (span / 2.0 - edge).min(next.cells / 2.0);
        let lowest = Vec2::select(span.cmpge(next.cells), next.cells / 2.0, lowest);
        centre = centre.clamp(lowest, next.cells - lowest);
        aim.centre = Some(centre);
        next.origin = (next.area.center() - centre * next.cell).round();
    }
    view.set_if_neq(next);
}
