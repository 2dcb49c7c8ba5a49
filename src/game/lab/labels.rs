//! The numbers on the cells, where there is room for them.

use bevy::prelude::*;

use super::study::Study;
use super::tape::Tape;
use super::timeline::Timeline;
use crate::game::board::{Board, View, centre_of, depth};
use crate::game::state::{Screen, Show};
use crate::game::ui::theme::{BOLD, Role, Theme};
use crate::game::words;
use crate::rules::Cell;
use crate::rules::lab::{CellState, Method};

/// Sides of a cell, in UI pixels, with room for one number and for f with its g and h.
const ROOM_FOR_ONE: f32 = 25.0;
const ROOM_FOR_THREE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        label.run_if(in_state(Screen::Lab)).in_set(Show::Draw),
    );
}

#[derive(Component)]
struct Label;

/// What a cell says: the number that orders the search, and under it the parts of f.
fn words_on(
    cell: Cell,
    copy: usize,
    tape: &Tape,
    step: usize,
    study: &Study,
) -> Option<(String, Option<String>)> {
    if let Tape::Growth(grown) = tape {
        let CellState::Set(set) = grown.log.state(step, cell) else {
            return None;
        };
        return Some((set.to_string(), None));
    }
    let (search, step) = tape.search(copy, step)?;
    let known = search.log.known(step, cell)?;
    let is_end = cell == study.maze.start() || study.maze.goals().contains(&cell);
    (!is_end).then(|| match study.setups[copy].method {
        Method::AStar => (
            words::amount(known.f),
            Some(format!(
                "{}+{}",
                words::amount(known.g),
                words::amount(known.h)
            )),
        ),
        Method::Greedy => (words::amount(known.h), None),
        _ => (words::amount(known.g), None),
    })
}

/// The largest of a few sizes of type at which `text` fits. Each size costs a glyph atlas.
fn type_size(text: &str, cell: f32, share: f32) -> Option<f32> {
    let most = (cell * share).min(cell * 1.3 / text.len() as f32);
    [26.0, 20.0, 16.0, 13.0, 11.0, 9.0]
        .into_iter()
        .find(|&size| size <= most)
}

fn label(
    (tape, timeline, study): (Res<Tape>, Res<Timeline>, Res<Study>),
    (view, board, theme): (Res<View>, Res<Board>, Res<Theme>),
    mut shown: Local<usize>,
    mut labels: Query<
        (
            Entity,
            &mut Text2d,
            &mut TextFont,
            &mut TextColor,
            &mut Transform,
        ),
        With<Label>,
    >,
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    mut commands: Commands,
) {
    if std::mem::replace(&mut *shown, timeline.step) == timeline.step
        && !(view.is_changed() || board.is_changed() || theme.is_changed())
    {
        return;
    }
    let side = view.cell_size();
    let mut wanted = Vec::new();
    for drawn in view.cells_seen().take_while(|_| side >= ROOM_FOR_ONE) {
        let (copy, cell) = board.source(drawn);
        let Some((main, parts)) = board
            .size()
            .contains(cell)
            .then(|| words_on(cell, copy, &tape, timeline.step, &study))
            .flatten()
        else {
            continue;
        };
        let parts = parts
            .filter(|_| side >= ROOM_FOR_THREE)
            .and_then(|parts| Some((type_size(&parts, side, 0.24)?, parts)));
        let raised = if parts.is_some() { 0.11 } else { 0.0 };
        wanted.extend(
            type_size(&main, side, if parts.is_some() { 0.34 } else { 0.46 })
                .map(|size| (main, size, centre_of(drawn) - Vec2::Y * raised, true)),
        );
        wanted.extend(
            parts.map(|(size, parts)| (parts, size, centre_of(drawn) + Vec2::Y * 0.18, false)),
        );
    }
    let mut pool = labels.iter_mut();
    for (text, size, at, is_main) in wanted {
        let font = TextFont::from_font_size(size * ui_scale.0).with_font(if is_main {
            BOLD
        } else {
            Handle::default()
        });
        // Text is laid out in logical pixels, and the world is in physical ones.
        let transform = Transform::from_translation(view.in_world(at, depth::STARS))
            .with_scale(Vec3::splat(window.scale_factor()));
        let colour = TextColor(theme.colour(Role::Ink).into());
        if let Some((_, old_text, mut old_font, mut old_colour, mut old_transform)) = pool.next() {
            old_text.map_unchanged(|old| &mut old.0).set_if_neq(text);
            old_font.set_if_neq(font);
            old_colour.set_if_neq(colour);
            old_transform.set_if_neq(transform);
        } else {
            commands.spawn((
                Label,
                Text2d(text),
                font,
                colour,
                transform,
                DespawnOnExit(Screen::Lab),
            ));
        }
    }
    for (spare, ..) in pool {
        commands.entity(spare).despawn();
    }
}
