//! The bar above the board: what is played, three figures, the status, and Pause.

use bevy::prelude::*;

use super::{leave_round, scoreboard};
use crate::game::input::{Action, Control};
use crate::game::state::{Page, Screen, Show};
use crate::game::ui::art::Art;
use crate::game::ui::layout::{BoardArea, Layout, Width};
use crate::game::ui::page::depth;
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{
    FINGER, Look, above_footer, bold, column, figure, icon, note, picture, pill, row, tappable,
};
use crate::game::ui::{Caption, Pressable, Shown, live};
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build
            .run_if(state_changed::<Screen>.or_eager(resource_changed::<Layout>))
            .in_set(Show::Pages),
    );
}

#[derive(Component)]
struct Hud;

fn has_status(world: &World) -> bool {
    scoreboard(world).status.is_some()
}

fn status() -> Caption {
    live(|world| scoreboard(world).status.clone().unwrap_or_default())
}

fn subtitle() -> impl Bundle {
    note(
        live(|world| words::abridged(&scoreboard(world).subtitle, 38)),
        15.0,
    )
}

fn figures(layout: Layout) -> impl Bundle {
    let one = |index: usize| {
        let label = live(move |world| scoreboard(world).figures[index].0);
        figure(
            label,
            live(move |world| scoreboard(world).figures[index].1.clone()),
            if layout.short { 18.0 } else { 22.0 },
        )
    };
    let (padding, gap) = if layout.width == Width::Wide {
        (44.0, 32.0)
    } else {
        (20.0, 16.0)
    };
    (
        pill(if layout.short { 46.0 } else { 56.0 }, padding, gap),
        children![one(0), one(1), one(2)],
    )
}

fn status_pill() -> impl Bundle {
    let node = Node {
        min_height: px(40),
        min_width: px(0),
        flex_shrink: 1.0,
        padding: UiRect::axes(px(16), px(2)),
        border_radius: BorderRadius::all(px(20)),
        ..row(8.0)
    };
    (
        node,
        Fill(Role::Panel),
        Shown(has_status),
        children![
            picture(Art::Star, 24.0, 24.0),
            bold(status(), 15.0, Role::Ink)
        ],
    )
}

fn fill_bar(bar: &mut ChildSpawnerCommands, layout: Layout, screen: Screen) {
    let side = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        flex_shrink: 1.0,
        ..row(14.0)
    };
    if layout.width == Width::Wide {
        let heading = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Start,
            row_gap: px(0),
            ..side.clone()
        };
        bar.spawn((
            heading,
            children![
                bold(
                    live(|world| scoreboard(world).title.clone()),
                    22.0,
                    Role::Ink
                ),
                subtitle()
            ],
        ));
    }
    let mut pill = bar.spawn(figures(layout));
    if layout.is_narrow() {
        pill.entry::<Node>().and_modify(|mut node| {
            (node.flex_grow, node.justify_content) = (100.0, JustifyContent::SpaceEvenly);
        });
    }
    bar.spawn(Node {
        justify_content: JustifyContent::End,
        min_width: px(FINGER),
        ..side
    })
    .with_children(|end| {
        if !layout.is_narrow() {
            end.spawn(status_pill());
        }
        if screen == Screen::Snake && !layout.is_narrow() {
            let look = Look {
                width: px(72),
                type_size: 15.0,
                ..Look::ROUND
            };
            end.spawn(tappable(
                look,
                Pressable::after_bounce(leave_round),
                children![look.label(words::QUIT)],
            ));
        }
        let pause = Pressable::doing(Action::Use(Control::Pause));
        end.spawn((
            Name::new("pause"),
            tappable(Look::ROUND, pause, children![icon(Art::Pause, 24.0)]),
        ));
    });
}

fn build(
    mut commands: Commands,
    old: Query<Entity, With<Hud>>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if matches!(screen.get(), Screen::Menu | Screen::Lab) {
        return;
    }
    let margin = if layout.width == Width::Wide {
        percent(6.6)
    } else {
        px(12)
    };
    let bar = Node {
        height: px(if layout.short { 54.0 } else { 76.0 }),
        padding: UiRect::horizontal(margin),
        ..row(12.0)
    };
    let root = above_footer(*layout);
    let in_front = Shown(|world| *world.resource::<State<Page>>().get() != Page::Replay);
    commands
        .spawn((Hud, depth::HUD, root, in_front))
        .with_children(|hud| {
            hud.spawn((bar, Fill(Role::Ground)))
                .with_children(|bar| fill_bar(bar, *layout, *screen.get()));
            if layout.is_narrow() {
                hud.spawn((
                    Node {
                        height: px(22),
                        overflow: Overflow::clip(),
                        justify_content: JustifyContent::Start,
                        ..column(0.0)
                    },
                    Fill(Role::Ground),
                    children![
                        (bold(status(), 14.0, Role::Ink), Shown(has_status)),
                        (subtitle(), Shown(|world| !has_status(world)))
                    ],
                ));
            }
            hud.spawn((
                BoardArea,
                Node {
                    flex_grow: 1.0,
                    ..default()
                },
            ));
        });
}
