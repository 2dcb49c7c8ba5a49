//! The wait for a huge maze, which shows progress and can be cancelled.

use bevy::prelude::*;

use crate::game::round::{CancelMaze, Progress};
use crate::game::state::{Page, Screen, Show};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{Look, button, card, note};
use crate::game::ui::{Pressable, live};
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Loading, build);
    app.add_systems(Update, fill_bar.in_set(Show::Draw));
}

#[derive(Component)]
struct Bar;

fn cancel(world: &mut World) {
    world.trigger(CancelMaze);
}

fn build(mut commands: Commands, layout: Res<Layout>, screen: Res<State<Screen>>) {
    let bar = Node {
        width: percent(100),
        height: px(14),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let body = children![
        (
            bar.clone(),
            Fill(Role::Inset),
            children![(Bar, bar, Fill(Role::Accent))]
        ),
        note(
            live(|world| words::percent(world.resource::<Progress>().0)),
            16.0
        ),
    ];
    let foot = button(Look::INSET, words::CANCEL, Pressable::at_once(cancel));
    commands
        .spawn(sheet(*layout, *screen.get(), cancel))
        .with_child(card(360.0, words::GROWING, body, foot));
}

fn fill_bar(mut bar: Single<&mut Node, With<Bar>>, progress: Res<Progress>) {
    bar.width = percent(4.0.lerp(100.0, progress.0));
}
