//! The bar above the board: what is played, three figures, the status, and Pause.

use super::lookups::{page, scoreboard};
use crate::game::board::BoardMask;
use crate::game::input::{Aim, Stroke};
use crate::game::prelude::*;
use crate::game::round::{Origin, Scoreboard};
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Layout>);
    app.add_systems(Update, build.run_if(is_stale).in_set(PresentSet::Pages));
}

#[derive(Component)]
struct Hud;

fn has_status(world: &World) -> bool {
    scoreboard(world).status.is_some()
}

fn status() -> Caption {
    live_from(|board: &Scoreboard| board.status.clone().unwrap_or_default())
}

/// Where the title has no room, a level's name takes this place.
fn subtitle(has_title: bool) -> impl Bundle {
    let text = live_from(move |board: &Scoreboard| match board.origin {
        Some(Origin::Level(_)) if !has_title => board.title.clone(),
        _ if board.level.is_some() && !has_title => board.title.clone(),
        _ => words::abridged(&board.subtitle, 38),
    });
    note(text, 15.0)
}

fn figures(layout: Layout) -> impl Bundle {
    let size = if layout.short { 18.0 } else { 22.0 };
    let one = |index: usize| {
        let label = live_from(move |board: &Scoreboard| board.figures[index].0);
        let value = live_from(move |board: &Scoreboard| board.figures[index].1.clone());
        figure(label, value, size)
    };
    let par = live_from(|board: &Scoreboard| board.par.map(words::at_most).unwrap_or_default());
    let par = figure(words::second_star().into(), par, size);
    // Where there is room for only three, what the second star needs takes the last place.
    let third = Shown::when(|world| {
        scoreboard(world).par.is_none() || world.resource::<Layout>().is_wide()
    });
    let (padding, gap) = if layout.is_wide() {
        (32.0, 24.0)
    } else {
        (20.0, 16.0)
    };
    (
        pill(if layout.short { 46.0 } else { 56.0 }, padding, gap),
        children![
            one(0),
            one(1),
            (one(2), third),
            (par, Shown::when(|world| scoreboard(world).par.is_some()))
        ],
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
        Background(Role::Panel),
        Shown::when(has_status),
        children![
            (
                picture(Art::Star, 24.0, 24.0),
                Shown::when(|world| scoreboard(world).biscuits_left == 0)
            ),
            (
                picture(Art::Biscuit, 28.0, 28.0),
                Counter,
                Shown::when(|world| scoreboard(world).biscuits_left > 0)
            ),
            bold(status(), 15.0, Role::Ink)
        ],
    )
}

fn fill_bar(bar: &mut ChildSpawnerCommands, layout: Layout) {
    let side = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        flex_shrink: 1.0,
        ..row(14.0)
    };
    if layout.is_wide() {
        let heading = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Start,
            row_gap: px(0),
            ..side.clone()
        };
        let title = live_from(|board: &Scoreboard| board.title.clone());
        bar.spawn((
            heading,
            children![bold(title, 22.0, Role::Ink), subtitle(true)],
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
        let pause = performs(Action::Use(Control::Pause));
        end.spawn((
            Name::new("pause"),
            tappable(
                ButtonStyle::ROUND,
                pause,
                children![
                    icon(Art::Pause, 24.0),
                    hidden_label(words::control(Control::Pause))
                ],
            ),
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
    if matches!(screen.get(), Screen::Menu | Screen::Lab | Screen::Editor) {
        return;
    }
    let margin = if layout.is_wide() {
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
    let in_front = Shown::when(|world| {
        !matches!(page(world), Page::Replay | Page::Results | Page::ChapterEnd)
    });
    commands
        .spawn((Hud, depth::HUD, root, in_front))
        .with_children(|hud| {
            hud.spawn((bar, BoardMask))
                .with_children(|bar| fill_bar(bar, *layout));
            if layout.is_narrow() {
                hud.spawn((
                    Node {
                        height: px(22),
                        overflow: Overflow::clip(),
                        justify_content: JustifyContent::Start,
                        ..column(0.0)
                    },
                    BoardMask,
                    Counter,
                    children![
                        (bold(status(), 14.0, Role::Ink), Shown::when(has_status)),
                        (subtitle(false), Shown::when(|world| !has_status(world)))
                    ],
                ));
            }
            hud.spawn((BoardArea, filler()));
            let moves = Direction::ALL.map(|way| {
                (
                    Control::Move(way),
                    Action::Move(way, Stroke::Tap, Aim::Straight),
                )
            });
            let locate = (Control::Locate, Action::Use(Control::Locate));
            for (control, action) in moves
                .into_iter()
                .chain((*screen.get() == Screen::Maze).then_some(locate))
            {
                hud.spawn((
                    SpokenOnly,
                    performs(action),
                    children![hidden_label(words::control(control))],
                ));
            }
        });
}
