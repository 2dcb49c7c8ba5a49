//! The camera: a small maze fits the window, and in a large one it follows, zooms and pans.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};

use super::{Board, Place, Purpose, View};
use crate::game::input::Gesture;
use crate::game::prelude::*;
use crate::game::ui::layout::{BoardArea, rect_of};

// Sizes of a cell, in UI pixels.
const SMALLEST_TO_FIT: f32 = 19.0;
const FOLLOWING: f32 = 38.0;
const LARGEST: f32 = 110.0;

const ZOOM_STEP: f32 = 1.4;
/// Cells of room around a board, for its outer hedge.
const MARGIN: f32 = 0.2;
/// How far from the middle the lamb may stray, as shares of the area: at rest, and ever.
const DEAD_ZONE: f32 = 0.12;
const MOST_OFF_CENTRE: f32 = 0.42;
/// The same while a finger leads it. The board must not slide under the finger until near the edge.
const LED_DEAD_ZONE: f32 = 0.32;
const LED_MOST_OFF_CENTRE: f32 = 0.49;

pub(super) fn plugin(app: &mut App) {
    let systems = (project, read_input, update_view).chain();
    app.init_resource::<View>()
        .init_resource::<CameraTarget>()
        .init_resource::<ShowWholeBoard>()
        .init_resource::<PointerTaken>()
        .init_resource::<LambIsLed>()
        .add_systems(Startup, spawn)
        .add_systems(Update, systems.in_set(PresentSet::Camera));
}

/// The [`Place`] that the camera keeps in view.
#[derive(Component, Default)]
pub(crate) struct Followed;

/// Set while a mode uses the pointer's drags, which then do not pan.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PointerTaken(pub bool);

/// Set while a drag leads the lamb.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LambIsLed(pub bool);

/// While set, the whole maze is shown, unless the player zooms.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShowWholeBoard(pub bool);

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
pub(super) struct CameraTarget {
    /// What it is for. A board that is only redrawn or edited keeps its target.
    board: (Purpose, UVec2),
    zoom: Zoom,
    /// The zoom to go back to when [`ShowWholeBoard`] ends.
    zoom_to_restore: Option<Zoom>,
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

impl CameraTarget {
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
        self.zoom_to_restore = None;
        if let (Some(pivot), Some(centre)) = (pivot, &mut self.centre) {
            let [before, after] = [current, cell].map(|cell| view.snap(cell.max(fit(view))));
            *centre += (pivot - view.area.center()) * (1.0 / before - 1.0 / after);
        }
    }
}

fn read_input(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    mut target: ResMut<CameraTarget>,
    taken: Res<PointerTaken>,
    board: Single<Ref<Board>>,
    (view, show_whole, page): (Res<View>, Res<ShowWholeBoard>, Res<State<Page>>),
    lamb: Option<Single<&Place, With<Followed>>>,
) {
    if target.board != (board.purpose, board.extent()) {
        *target = CameraTarget {
            board: (board.purpose, board.extent()),
            ..default()
        };
    } else if board.is_changed() && board.purpose == Purpose::Maze {
        (target.centre, target.left_lamb_at) = (None, None);
    }
    if show_whole.is_changed() {
        if show_whole.0 {
            target.zoom_to_restore = Some(std::mem::replace(&mut target.zoom, Zoom::Whole));
        } else if let Some(zoom) = target.zoom_to_restore.take() {
            target.zoom = zoom;
        }
    }
    let (Some(lamb), Page::Closed, Purpose::Maze | Purpose::Lab | Purpose::Editor, false) =
        (lamb, page.get(), board.purpose, view.is_blank())
    else {
        gestures.clear();
        return;
    };
    for action in actions.read() {
        match action {
            Action::Use(Control::ZoomIn) => target.zoom_by(ZOOM_STEP, None, *view),
            Action::Use(Control::ZoomOut) => target.zoom_by(ZOOM_STEP.recip(), None, *view),
            Action::Use(Control::Whole) => {
                target.zoom = if view.is_whole() {
                    Zoom::Fitting
                } else {
                    Zoom::Whole
                };
                target.zoom_to_restore = None;
            }
            _ => continue,
        }
        (target.centre, target.left_lamb_at) = (None, None);
    }
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Wheel { notches, at } => target.zoom_by(
                ZOOM_STEP.powf(notches.clamp(-4.0, 4.0) / 2.0),
                Some(at),
                *view,
            ),
            Gesture::Pinch { factor, at } => target.zoom_by(factor, Some(at), *view),
            Gesture::Drag(delta) if !taken.0 => {
                target.centre = target.centre.map(|centre| centre - delta / view.cell)
            }
            _ => continue,
        }
        target.left_lamb_at = Some(lamb.at);
    }
}

fn approach(from: Rect, to: Rect, seconds: f32) -> Rect {
    let nearer = |mut corner: Vec2, goal: Vec2| {
        corner.smooth_nudge(&goal, 12.0, seconds);
        if corner.distance(goal) < 3.0 {
            goal
        } else {
            corner
        }
    };
    Rect::from_corners(nearer(from.min, to.min), nearer(from.max, to.max))
}

pub(super) fn update_view(
    mut view: ResMut<View>,
    mut target: ResMut<CameraTarget>,
    board: Option<Single<Ref<Board>>>,
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    lamb: Option<Single<&Place, With<Followed>>>,
    (time, theme, page, is_led): (Res<Time>, Res<Theme>, Res<State<Page>>, Res<LambIsLed>),
) {
    let Some(board) = board else {
        view.set_if_neq(View::default());
        return;
    };
    let is_over = matches!(page.get(), Page::Results | Page::ChapterEnd);
    let mut next = View {
        area: match areas.iter().find(|(node, _)| !node.is_empty()) {
            // The board slides aside for the results.
            Some((node, transform)) if is_over && !theme.reduced_motion && !view.is_blank() => {
                approach(view.area, rect_of(node, transform), time.delta_secs())
            }
            Some((node, transform)) => rect_of(node, transform),
            // A HUD that was rebuilt has no size yet, and a new board has no HUD yet.
            None if board.is_changed() && !is_over => Rect::default(),
            None => view.area,
        },
        cells: board.span(),
        is_shaped: board.shaped().is_some(),
        ui_pixel: window.scale_factor() * ui_scale.0,
        ..default()
    };
    let whole = fit(next);
    next.cell = next.snap(match (board.purpose, target.zoom) {
        _ if is_over => whole,
        (_, Zoom::Set(size)) => (size * next.ui_pixel).max(whole),
        (Purpose::Maze, Zoom::Fitting)
            if whole > 0.0 && whole < SMALLEST_TO_FIT * next.ui_pixel =>
        {
            FOLLOWING * next.ui_pixel
        }
        _ => whole,
    });
    if !next.is_blank() {
        let span = next.area.size() / next.cell;
        let lamb = lamb.map_or(next.cells / 2.0, |place| place.at);
        let mut centre = target.centre.unwrap_or(lamb);
        if target.left_lamb_at != Some(lamb) {
            target.left_lamb_at = None;
            let (zone, most, rate) = if is_led.0 {
                (LED_DEAD_ZONE, LED_MOST_OFF_CENTRE, 3.0)
            } else {
                (DEAD_ZONE, MOST_OFF_CENTRE, 9.0)
            };
            let rest = centre.clamp(lamb - span * zone, lamb + span * zone);
            centre.smooth_nudge(&rest, rate, time.delta_secs());
            if (theme.reduced_motion && !is_led.0) || centre.distance(rest) * next.cell < 0.5 {
                centre = rest;
            }
            centre = centre.clamp(lamb - span * most, lamb + span * most);
        }
        // Along an axis where the board fits, both limits are its middle.
        let edge = MARGIN.max(14.0 * next.ui_pixel / next.cell);
        let lowest = (span / 2.0 - edge).min(next.cells / 2.0);
        let lowest = Vec2::select(span.cmpge(next.cells), next.cells / 2.0, lowest);
        centre = centre.clamp(lowest, next.cells - lowest);
        target.centre = Some(centre);
        next.origin = (next.area.center() - centre * next.cell).round();
    }
    view.set_if_neq(next);
}
