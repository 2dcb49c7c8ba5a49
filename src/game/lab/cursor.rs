//! The cell that the player points at, and what the arrows are for just now.

use bevy::prelude::*;

use super::Turn;
use super::editing::Tool;
use super::study::Study;
use crate::game::board::{Board, Followed, Place, View, centre_of, depth};
use crate::game::input::{Action, Control, Gesture, Stroke};
use crate::game::round::LabMode;
use crate::game::state::{Page, Screen};
use crate::game::ui::BoardTap;
use crate::game::ui::art::Art;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_systems(OnEnter(Screen::Lab), spawn)
        .add_systems(Update, (switch, point).in_set(Turn::Steer))
        .add_systems(Update, show.in_set(Turn::Draw));
}

#[derive(Resource, Default)]
pub(super) struct Hand {
    pub mode: LabMode,
    pub tool: Tool,
    /// Which of the two boards, and which cell. None until something is pointed at.
    pub at: Option<(usize, Cell)>,
    /// Where the keys last put it. The camera follows only that, never the mouse.
    steered_to: Option<(usize, Cell)>,
}

impl Hand {
    pub(super) fn enter(&mut self, mode: LabMode, study: &mut Mut<Study>) {
        self.mode = if self.mode == mode {
            LabMode::Watching
        } else {
            mode
        };
        if self.mode != LabMode::Watching {
            self.at = self.at.or(Some((0, study.maze.start())));
        }
        if self.mode == LabMode::Editing {
            // This also records anew, which winds the timeline to the result.
            study.shows_growth = false;
        }
    }
}

#[derive(Component)]
struct Cursor;

fn spawn(mut hand: ResMut<Hand>, mut commands: Commands) {
    *hand = Hand::default();
    commands.spawn((
        Cursor,
        Art::Cursor,
        Place::new(Vec2::ZERO, 1.0, depth::LAMB).at_least(16.0),
        DespawnOnExit(Screen::Lab),
    ));
    commands.spawn((
        Followed,
        Place::new(Vec2::ZERO, 0.0, depth::LAMB),
        DespawnOnExit(Screen::Lab),
    ));
}

/// The board and the cell under a point of the window.
pub(super) fn cell_under(pixel: Vec2, view: View, board: &Board) -> Option<(usize, Cell)> {
    let point = view.to_board(pixel);
    let (copy, cell) = board.source(Cell::new(point.x as u32, point.y as u32));
    (view.covers(pixel) && point.min_element() >= 0.0 && board.size().contains(cell))
        .then_some((copy, cell))
}

fn switch(
    mut actions: MessageReader<Action>,
    mut hand: ResMut<Hand>,
    mut study: ResMut<Study>,
    board: Res<Board>,
    (mut page, mut screen): (ResMut<NextState<Page>>, ResMut<NextState<Screen>>),
) {
    for action in actions.read() {
        match (action, hand.mode, hand.at) {
            (Action::Use(Control::Inspect), ..) => {
                hand.enter(LabMode::Inspecting, &mut study.reborrow())
            }
            (Action::Use(Control::Edit), ..) => hand.enter(LabMode::Editing, &mut study.reborrow()),
            (Action::Back, LabMode::Watching, _) => {
                screen.set(Screen::Menu);
                page.set(Page::Title);
            }
            (Action::Back, ..) => (hand.mode, hand.at) = (LabMode::Watching, None),
            (Action::Confirm, LabMode::Watching | LabMode::Inspecting, _) => {
                page.set(Page::LabOptions)
            }
            (
                &Action::Move(direction, stroke),
                LabMode::Inspecting | LabMode::Editing,
                Some((copy, mut cell)),
            ) if stroke != Stroke::Swipe => {
                for _ in 0..stroke.stride().min(10) {
                    cell = board.size().neighbour(cell, direction).unwrap_or(cell);
                }
                (hand.at, hand.steered_to) = (Some((copy, cell)), Some((copy, cell)));
            }
            _ => {}
        }
    }
}

fn point(
    mut gestures: MessageReader<Gesture>,
    mut taps: MessageReader<BoardTap>,
    mut hand: ResMut<Hand>,
    view: Res<View>,
    board: Res<Board>,
) {
    let hovers = gestures.read().filter_map(|gesture| match *gesture {
        Gesture::Hover(at) => Some(at),
        _ => None,
    });
    if let Some(pixel) = hovers.chain(taps.read().map(|tap| tap.0)).last() {
        hand.at =
            cell_under(pixel, *view, &board).or(hand.at.filter(|_| hand.mode != LabMode::Watching));
    }
}

fn show(
    mut hand: ResMut<Hand>,
    board: Res<Board>,
    mut places: Query<(&mut Place, Has<Cursor>), Or<(With<Cursor>, With<Followed>)>>,
) {
    let is_on_board =
        |&(copy, cell): &(usize, Cell)| copy < board.copies() && board.size().contains(cell);
    if hand.at.is_some_and(|at| !is_on_board(&at)) {
        hand.at = Some((0, Cell::default()));
    }
    for (mut place, is_cursor) in &mut places {
        let at = if is_cursor {
            hand.at
        } else {
            hand.steered_to.filter(is_on_board)
        };
        let mut next = *place;
        next.at = at.map_or(Vec2::ZERO, |(copy, cell)| {
            centre_of(board.in_copy(copy, cell))
        });
        next.stretch = Vec2::splat(f32::from(at.is_some()));
        place.set_if_neq(next);
    }
}
