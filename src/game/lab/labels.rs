//! The numbers on the cells, where there is room for them.

use super::log::LabLog;
use super::timeline::Timeline;
use crate::game::board::{Board, View, depth};
use crate::game::prelude::*;
use crate::game::ui::typefaces::BOLD;
use crate::rules::lab::CellState;

/// Sides of a cell, in UI pixels, with room for one number and for f with its g and h.
const ROOM_FOR_ONE: f32 = 25.0;
const ROOM_FOR_THREE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    let label = label.run_if(in_state(Screen::Lab));
    app.add_systems(Update, label.in_set(PresentSet::Draw));
}

#[derive(Component)]
struct CellLabel;

fn words_on((copy, cell): (usize, Cell), log: &LabLog, timeline: &Timeline) -> Option<[String; 2]> {
    let step = timeline.step;
    if let LabLog::Growth(growth) = log
        && !growth.log.maze().grid().is_solid(cell)
        && let CellState::Set(set) = growth.log.state(step, cell)
    {
        return Some([set.to_string(), String::new()]);
    }
    let search = log.search(copy).filter(|search| search.is_bare(cell))?;
    if timeline.hides_next && search.moment(step + 1).cell == Some(cell) {
        return Some(["?".into(), String::new()]);
    }
    Some(search.scores(step, cell)?.label(search.setup().method))
}

/// The largest of a few sizes of type at which `text` fits. Each size costs a glyph atlas.
fn type_size(text: &str, cell: f32, share: f32) -> Option<f32> {
    let most = (cell * share).min(cell * 1.3 / text.len() as f32);
    [26.0, 20.0, 16.0, 13.0, 11.0, 9.0]
        .into_iter()
        .find(|&size| size <= most)
}

fn label(
    (log, timeline, board): (Res<LabLog>, Res<Timeline>, Single<Ref<Board>>),
    (view, theme): (Res<View>, Res<Theme>),
    mut shown: Local<(usize, bool)>,
    mut labels: Query<
        (
            Entity,
            &mut Text2d,
            &mut TextFont,
            &mut TextColor,
            &mut Transform,
        ),
        With<CellLabel>,
    >,
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    mut commands: Commands,
) {
    let moment = (timeline.step, timeline.hides_next);
    if std::mem::replace(&mut *shown, moment) == moment
        && !(view.is_changed() || log.is_changed() || board.is_changed() || theme.is_changed())
    {
        return;
    }
    let side = view.cell_size();
    let mut wanted = Vec::new();
    let seen = view.seen().inflate(0.5);
    let cells = board.cells_in(seen).take_while(|_| side >= ROOM_FOR_ONE);
    for (copy, cell) in cells.filter(|&(copy, cell)| seen.contains(board.centre(copy, cell))) {
        let Some([main, parts]) = words_on((copy, cell), &log, &timeline) else {
            continue;
        };
        let mut add = |text: String, share: f32, lowered: f32, is_main: bool| {
            let at = board.centre(copy, cell) + Vec2::Y * lowered;
            wanted.extend(type_size(&text, side, share).map(|size| (text, size, at, is_main)));
        };
        if !parts.is_empty() && side >= ROOM_FOR_THREE && type_size(&parts, side, 0.24).is_some() {
            add(main, 0.34, -0.11, true);
            add(parts, 0.24, 0.18, false);
        } else {
            add(main, 0.46, 0.0, true);
        }
    }
    let mut pool = labels.iter_mut();
    for (text, size, at, is_main) in wanted {
        let face = if is_main { BOLD } else { Handle::default() };
        let font = TextFont::from_font_size(size * ui_scale.0).with_font(face);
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
            let scope = DespawnOnExit(Screen::Lab);
            commands.spawn((CellLabel, Text2d(text), font, colour, transform, scope));
        }
    }
    for (spare, ..) in pool {
        commands.entity(spare).despawn();
    }
}
