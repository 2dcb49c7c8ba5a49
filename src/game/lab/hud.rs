//! The Lab's screen: the toolbar, the board with its panel, and the transport controls.

use super::config::LabConfig;
use super::cursor::LabCursor;
use super::explanation::Explanations;
use super::maze::LabMaze;
use super::{panel, practice_panel, toolbar, transport};
use crate::game::prelude::*;
use crate::game::round::LabMode;
use crate::game::ui::prelude::*;
use crate::rules::Algorithm;
use crate::rules::lab::Method;

pub(super) fn plugin(app: &mut App) {
    let rebuild = rebuild.run_if(in_state(Screen::Lab));
    app.add_systems(Update, rebuild.in_set(PresentSet::Pages));
}

/// The screen's root, with all that its shape depends on.
#[derive(Component, Clone, Copy, PartialEq)]
struct LabHud {
    layout: Layout,
    mode: LabMode,
    compares: bool,
    generator: Option<Algorithm>,
    method: Method,
}

fn rebuild(
    (config, maze, cursor): (Res<LabConfig>, Res<LabMaze>, Res<LabCursor>),
    (layout, explanations): (Res<Layout>, Res<Explanations>),
    old: Query<(Entity, &LabHud)>,
    mut commands: Commands,
) {
    let hud = LabHud {
        layout: *layout,
        mode: match cursor.mode {
            LabMode::Inspecting => LabMode::Watching,
            mode => mode,
        },
        compares: config.compares && !config.shows_growth,
        generator: config.shows_growth.then(|| maze.code().algorithm()),
        method: config.setups[0].method,
    };
    if let Ok((entity, shown)) = old.single() {
        if *shown == hud {
            return;
        }
        commands.entity(entity).despawn();
    }
    let (layout, is_wide) = (*layout, layout.is_wide());
    let margin = if is_wide { 36.0 } else { 10.0 };
    // These are opaque, to hide the board where it is zoomed past its area.
    let strip = |height: Val, padding: UiRect| {
        let node = Node {
            height,
            padding,
            align_items: if height == Val::Auto {
                AlignItems::Stretch
            } else {
                AlignItems::Center
            },
            ..row(8.0)
        };
        (node, Background(Role::Ground))
    };
    let sides = UiRect::horizontal(px(margin));
    let (flex_direction, around_panel) = if hud.compares || (layout.is_narrow() && !layout.short) {
        (FlexDirection::Column, UiRect::axes(px(margin), px(4)))
    } else {
        (FlexDirection::Row, UiRect::right(px(margin)))
    };
    let middle = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        flex_direction,
        ..default()
    };
    let area = Node {
        flex_grow: 1.0,
        margin: UiRect::horizontal(px(margin - 6.0)),
        ..default()
    };
    let root = (
        hud,
        depth::HUD,
        above_footer(layout),
        DespawnOnExit(Screen::Lab),
    );
    commands.spawn(root).with_children(|root| {
        root.spawn(strip(px(if layout.short { 50 } else { 68 }), sides))
            .with_children(|bar| toolbar::spawn(bar, layout, hud.mode, config.shows_growth));
        root.spawn(middle).with_children(|middle| {
            middle.spawn((BoardArea, area));
            middle
                .spawn(strip(Val::Auto, around_panel))
                .with_children(|side| match hud.mode {
                    LabMode::Practising => practice_panel::spawn(side, layout, &explanations.0[0]),
                    _ => panel::spawn(side, layout, hud.compares, &explanations.0[0]),
                });
        });
        if hud.mode == LabMode::Practising {
            return;
        }
        root.spawn(strip(px(if layout.short { FINGER } else { 56.0 }), sides))
            .with_children(|line| transport::spawn(line, layout));
    });
}
