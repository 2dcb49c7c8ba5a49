//! The page of the map: an area that scrolls, with the bar over it.

use bevy::ui_widgets::ScrollArea;

use super::bar::bar;
use super::path::{self, MapPath};
use super::stops::spawn_stops;
use super::strips::spawn_strips;
use crate::formats::save::{Land, Records};
use crate::game::prelude::*;
use crate::game::ui::layout::whole_window;
use crate::game::ui::prelude::*;
use crate::rules::journey::{LEVELS, LEVELS_A_CHAPTER, levels_of};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Journey, build);
}

fn sign(path: MapPath, chapter: usize, records: &Records) -> impl Bundle + use<> {
    let stars = words::out_of(records.stars_in(levels_of(chapter)), 3 * LEVELS_A_CHAPTER);
    let (along, across) = path.sign(chapter);
    let name = (
        row(0.0),
        children![bold(words::chapter(chapter), 18.0, Role::Ink)],
    );
    let content = children![name, star_count(stars, 14.0)];
    (
        path.node_at(along, across.map_or(percent(50), px)),
        InLand(Land::ALL[chapter]),
        children![(pill(46.0, 22.0, 22.0), content)],
    )
}

fn build(
    mut commands: Commands,
    (layout, records): (Res<Layout>, Res<Saved<Records>>),
    (window, scale): (Single<&Window>, Res<UiScale>),
) {
    let path = MapPath(*layout);
    // It opens where the player is, with no first frame at the start.
    let here = path::stop(records.next_level().unwrap_or(LEVELS));
    let scrolled = (here - path.turned(window.size()).x / scale.0 / 2.0).max(0.0);
    let area = Node {
        overflow: if layout.upright {
            Overflow::scroll_y()
        } else {
            Overflow::scroll_x()
        },
        flex_direction: if layout.upright {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        ..whole_window(default())
    };
    let map = Node {
        flex_direction: area.flex_direction,
        ..path.band(path::LENGTH)
    };
    let position = ScrollPosition(path.turned(Vec2::X * scrolled));
    commands
        .spawn((PageRoot, whole_window(default())))
        .with_children(|page| {
            let mut area = page.spawn((
                ScrollArea,
                CentresFocus,
                Pickable::default(),
                area,
                position,
            ));
            area.with_children(|area| {
                area.spawn(map).with_children(|map| {
                    spawn_strips(map, path);
                    for chapter in 0..Land::ALL.len() {
                        map.spawn(sign(path, chapter, &records));
                    }
                    spawn_stops(map, path, &records);
                });
            });
            page.spawn(bar(*layout, records.stars_in(0..LEVELS)));
        });
}
