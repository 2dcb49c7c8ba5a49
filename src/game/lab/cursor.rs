//! The cell that the player points at, and what the arrows are for just now.

use super::config::LabConfig;
use super::maze::LabMaze;
use super::schedule::{EditSet, LabSet};
use super::tool::Tool;
use crate::game::board::{Board, Followed, Place, View, depth};
use crate::game::input::{Gesture, Stroke};
use crate::game::prelude::*;
use crate::game::round::LabMode;
use crate::game::ui::BoardTap;
use crate::rules::{Lattice, Tessellation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LabCursor>()
        .add_systems(OnEnter(Screen::Lab), spawn)
        .add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(Update, switch_mode.in_set(LabSet::FreeInput))
        .add_systems(Update, (read_keys, read_pointer).in_set(EditSet::Input))
        .add_systems(Update, show.in_set(EditSet::Draw));
}

#[derive(Resource, Default)]
pub(super) struct LabCursor {
    pub mode: LabMode,
    pub tool: Tool,
    /// Which of the two boards, and which cell. None until something is pointed at.
    pub at: Option<(usize, Cell)>,
    /// Where the keys last put it. The camera follows only that, never the mouse.
    followed: Option<(usize, Cell)>,
}

impl LabCursor {
    pub(super) fn enter(&mut self, mode: LabMode, start: Cell) {
        (self.mode, self.at) = (mode, self.at.or(Some((0, start))));
    }
}

#[derive(Component)]
struct CursorSprite;

fn spawn(mut cursor: ResMut<LabCursor>, screen: Res<State<Screen>>, mut commands: Commands) {
    *cursor = LabCursor::default();
    if *screen.get() == Screen::Editor {
        cursor.enter(LabMode::Editing, Cell::default());
    }
    commands.spawn((
        CursorSprite,
        Art::Cursor,
        Place::new(Vec2::ZERO, 1.0, depth::LAMB).at_least(16.0),
        DespawnOnExit(*screen.get()),
    ));
    commands.spawn((
        Followed,
        Place::new(Vec2::ZERO, 0.0, depth::LAMB),
        DespawnOnExit(*screen.get()),
    ));
}

/// The next cell in a row or a column or, among rings, the neighbour that lies most that way.
fn next_cell(cells: Tessellation, from: Cell, direction: Direction) -> Option<Cell> {
    if cells.lattice != Lattice::Round {
        return cells.size.neighbour(from, direction);
    }
    let off = |to: &Cell| cells.heading(from, *to).degrees_from(direction.into());
    let around = cells.around(from).map(|(_, next)| next);
    around
        .filter(|next| off(next) < 67.5)
        .min_by(|a, b| off(a).total_cmp(&off(b)))
}

fn switch_mode(
    mut actions: MessageReader<Action>,
    mut cursor: ResMut<LabCursor>,
    (maze, mut config): (Res<LabMaze>, ResMut<LabConfig>),
    mut pages: ResMut<PageStack>,
) {
    let start = maze.maze().start();
    for action in actions.read() {
        match (action, cursor.mode) {
            (Action::Use(Control::Inspect), LabMode::Inspecting)
            | (Action::Use(Control::Edit), LabMode::Editing) => cursor.mode = LabMode::Watching,
            (Action::Use(Control::Inspect), ..) => cursor.enter(LabMode::Inspecting, start),
            (Action::Use(Control::Edit), ..) => {
                cursor.enter(LabMode::Editing, start);
                // This also records anew, which moves the timeline to the result.
                config.shows_growth = false;
            }
            (Action::Back, LabMode::Watching) => pages.leave(),
            (Action::Back, ..) => (cursor.mode, cursor.at) = (LabMode::Watching, None),
            (Action::Confirm, LabMode::Watching | LabMode::Inspecting) => {
                pages.push(Page::LabOptions)
            }
            _ => {}
        }
    }
}

fn read_keys(
    mut actions: MessageReader<Action>,
    mut cursor: ResMut<LabCursor>,
    board: Single<&Board>,
) {
    for action in actions.read() {
        if let (&Action::Move(direction, stroke, _), Some((copy, mut cell))) = (action, cursor.at)
            && stroke != Stroke::Swipe
            && cursor.mode != LabMode::Watching
        {
            for _ in 0..stroke.stride().min(10) {
                cell = next_cell(board.tessellation(), cell, direction).unwrap_or(cell);
            }
            (cursor.at, cursor.followed) = (Some((copy, cell)), Some((copy, cell)));
        }
    }
}

fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut taps: MessageReader<BoardTap>,
    mut cursor: ResMut<LabCursor>,
    view: Res<View>,
    board: Single<&Board>,
) {
    let hovers = gestures.read().filter_map(|gesture| match *gesture {
        Gesture::Hover(at) => Some(at),
        _ => None,
    });
    if let Some(pixel) = hovers.chain(taps.read().map(|tap| tap.0)).last() {
        let under = board
            .cell_at(view.to_board(pixel))
            .filter(|_| view.covers(pixel));
        cursor.at = (under.map(|(copy, cell, _)| (copy, cell)))
            .or(cursor.at.filter(|_| cursor.mode != LabMode::Watching));
    }
}

fn show(
    mut cursor: ResMut<LabCursor>,
    board: Single<&Board>,
    mut places: Query<(&mut Place, Has<CursorSprite>), Or<(With<CursorSprite>, With<Followed>)>>,
) {
    let is_on_board =
        |&(copy, cell): &(usize, Cell)| copy < board.copies() && board.tessellation().has(cell);
    if cursor.at.is_some_and(|at| !is_on_board(&at)) {
        cursor.at = Some((0, Cell::default()));
    }
    for (mut place, is_cursor) in &mut places {
        let at = if is_cursor {
            cursor.at
        } else {
            cursor.followed.filter(is_on_board)
        };
        let mut next = *place;
        next.at = at.map_or(Vec2::ZERO, |(copy, cell)| board.centre(copy, cell));
        next.stretch = Vec2::splat(f32::from(at.is_some()));
        place.set_if_neq(next);
    }
}
