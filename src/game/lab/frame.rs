//! The Lab's screen: a bar of choices, the board with its panel, and the timeline.

use bevy::prelude::*;

use super::cursor::Hand;
use super::editing::Tool;
use super::options::Choice;
use super::panel::{self, plate};
use super::story::Story;
use super::study::Study;
use super::tape::Tape;
use super::timeline::{Timeline, Track};
use crate::game::input::{Action, Control};
use crate::game::round::LabMode;
use crate::game::state::{Page, Screen, Show, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::{BoardArea, Layout, Width};
use crate::game::ui::page::depth;
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{FINGER, Look, above_footer, bold, icon, row, tappable};
use crate::game::ui::{Caption, Lit, Pressable, Shown, live};
use crate::game::words::{self, lab as says};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        rebuild.in_set(Show::Pages).run_if(in_state(Screen::Lab)),
    )
    .add_systems(Update, move_knob.in_set(Show::Draw));
}

/// The screen, with what its shape depends on.
#[derive(Component, PartialEq)]
struct Frame {
    layout: Layout,
    is_editing: bool,
    is_twin: bool,
    pseudocode: Vec<&'static str>,
}

/// The part of the track that is behind the knob.
#[derive(Component)]
struct Passed;

fn chip(caption: impl Into<Caption>, press: Pressable) -> impl Bundle {
    let look = Look {
        width: Val::Auto,
        type_size: 14.0,
        ..Look::ROUND
    };
    tappable(
        look,
        press,
        children![(
            Node {
                margin: UiRect::horizontal(px(15)),
                flex_shrink: 0.0,
                ..default()
            },
            children![look.label(caption)]
        )],
    )
}

fn fill_bar(bar: &mut ChildSpawnerCommands, frame: &Frame, shows_growth: bool) {
    bar.spawn((
        Node {
            flex_grow: 1.0,
            flex_shrink: 0.0,
            ..default()
        },
        children![bold(words::LAB, 24.0, Role::Ink)],
    ));
    if frame.is_editing && !frame.layout.is_narrow() {
        for tool in Tool::ALL {
            let press = Pressable::at_once(move |world| world.resource_mut::<Hand>().tool = tool);
            bar.spawn((
                chip(tool.name(), press),
                Lit::when(move |world| world.resource::<Hand>().tool == tool),
            ));
        }
    } else if frame.is_editing {
        bar.spawn((
            chip(
                live(|world| world.resource::<Hand>().tool.name()),
                Pressable::doing(Action::Use(Control::Faster)),
            ),
            Lit::when(|_| true),
        ));
    } else {
        let choices = match (frame.layout.width, shows_growth) {
            (Width::Narrow, _) => &[][..],
            (_, true) => &[Choice::Subject, Choice::Generator],
            (Width::Medium, _) => &[Choice::Method(0)],
            (Width::Wide, _) => &[
                Choice::Subject,
                Choice::Method(0),
                Choice::Estimate(0),
                Choice::Moves,
                Choice::Rival,
            ],
        };
        for &choice in choices {
            let caption = live(move |world| format!("{}: {}", choice.name(), choice.value(world)));
            bar.spawn(chip(
                caption,
                Pressable::at_once(move |world| choice.adjust(world, 1)),
            ));
        }
    }
    bar.spawn((
        chip(
            words::control(Control::Edit),
            Pressable::doing(Action::Use(Control::Edit)),
        ),
        Lit::when(|world| world.resource::<Hand>().mode == LabMode::Editing),
    ));
    bar.spawn(chip(
        says::OPTIONS,
        Pressable::at_once(|world| open(world, Page::LabOptions)),
    ));
    if !frame.is_editing {
        bar.spawn(chip(words::MENU, Pressable::doing(Action::Back)));
    }
}

fn is_playing(world: &World) -> bool {
    world.resource::<Timeline>().is_playing
}

fn fill_timeline(line: &mut ChildSpawnerCommands, layout: Layout) {
    if !layout.is_narrow() {
        let icons = children![
            (icon(Art::Play, 20.0), Shown(|world| !is_playing(world))),
            (icon(Art::Pause, 20.0), Shown(is_playing))
        ];
        line.spawn((
            tappable(
                Look::ROUND,
                Pressable::doing(Action::Use(Control::Pause)),
                icons,
            ),
            Lit::when(|_| true),
        ));
    }
    let bar = Node {
        width: percent(100),
        height: px(8),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let knob = Node {
        position_type: PositionType::Absolute,
        right: px(-11),
        top: px(-7),
        width: px(22),
        height: px(22),
        ..bar.clone()
    };
    line.spawn((
        Track,
        Name::new("track"),
        Node {
            flex_grow: 1.0,
            height: px(FINGER),
            margin: UiRect::horizontal(px(12)),
            align_items: AlignItems::Center,
            ..default()
        },
        children![(
            bar.clone(),
            Fill(Role::Panel),
            children![(
                Passed,
                bar,
                Fill(Role::Star),
                children![(knob, Fill(Role::Ink))]
            )]
        )],
    ));
    let (size, width) = if layout.is_narrow() {
        (13.0, 76.0)
    } else {
        (16.0, 150.0)
    };
    let count = live(move |world| {
        says::step_of(
            world.resource::<Timeline>().step,
            world.resource::<Tape>().last_step(),
            !layout.is_narrow(),
        )
    });
    line.spawn((
        Node {
            min_width: px(width),
            ..row(0.0)
        },
        children![bold(count, size, Role::Ink)],
    ));
    let faster = Pressable::at_once(|world| world.resource_mut::<Timeline>().next_speed());
    line.spawn(chip(
        live(|world| says::speed(world.resource::<Timeline>().speed())),
        faster,
    ));
}

fn fill_middle(middle: &mut ChildSpawnerCommands, frame: &Frame, story: Story, margin: f32) {
    let Layout { width, short, low } = frame.layout;
    // The sides hide the board where it is zoomed past its area.
    let side = |node: Node| {
        (
            Node {
                flex_shrink: 0.0,
                ..node
            },
            Fill(Role::Ground),
        )
    };
    middle.spawn((
        BoardArea,
        Node {
            flex_grow: 1.0,
            margin: UiRect::horizontal(px(margin - 6.0)),
            ..default()
        },
    ));
    if frame.is_twin {
        let is_roomy = width == Width::Wide && !short;
        let height = if is_roomy {
            140.0
        } else if short {
            76.0
        } else {
            156.0
        };
        middle
            .spawn(side(Node {
                padding: UiRect::axes(px(margin), px(4)),
                column_gap: px(8),
                ..default()
            }))
            .with_children(|both| {
                for which in [0, 1] {
                    let node = Node {
                        flex_grow: 1.0,
                        flex_basis: px(0),
                        height: px(height),
                        ..default()
                    };
                    both.spawn(plate(node, if is_roomy { 14.0 } else { 8.0 }))
                        .with_children(|half| panel::half(half, which, is_roomy));
                }
            });
    } else if is_upright(frame) {
        middle
            .spawn(side(Node {
                padding: UiRect::axes(px(margin), px(4)),
                ..default()
            }))
            .with_children(|below| {
                below
                    .spawn(plate(
                        Node {
                            width: percent(100),
                            height: px(186),
                            ..default()
                        },
                        10.0,
                    ))
                    .with_children(panel::compact);
            });
    } else {
        middle
            .spawn(side(Node {
                padding: UiRect::right(px(margin)),
                ..default()
            }))
            .with_children(|beside| {
                let mut plate = beside.spawn(plate(
                    Node {
                        width: px(if short { 300 } else { 350 }),
                        ..default()
                    },
                    if short {
                        8.0
                    } else if low {
                        12.0
                    } else {
                        16.0
                    },
                ));
                plate.with_children(|panel| {
                    if short {
                        panel::compact(panel)
                    } else {
                        panel::full(panel, story, low)
                    }
                });
            });
    }
}

fn is_upright(frame: &Frame) -> bool {
    frame.is_twin || (frame.layout.is_narrow() && !frame.layout.short)
}

fn rebuild(world: &World, old: Query<(Entity, &Frame)>, mut commands: Commands) {
    let (story, study, layout) = (
        Story::of(world, 0),
        world.resource::<Study>(),
        *world.resource::<Layout>(),
    );
    let frame = Frame {
        layout,
        is_editing: world.resource::<Hand>().mode == LabMode::Editing,
        is_twin: study.compares && !study.shows_growth,
        pseudocode: story.pseudocode(),
    };
    if let Ok((entity, shown)) = old.single() {
        if *shown == frame {
            return;
        }
        commands.entity(entity).despawn();
    }
    let margin = if layout.width == Width::Wide {
        36.0
    } else {
        10.0
    };
    let strip = |height: f32| {
        (
            Node {
                height: px(height),
                padding: UiRect::horizontal(px(margin)),
                ..row(8.0)
            },
            Fill(Role::Ground),
        )
    };
    let root = above_footer(layout);
    let flex_direction = if is_upright(&frame) {
        FlexDirection::Column
    } else {
        FlexDirection::Row
    };
    let mut root = commands.spawn((depth::HUD, root, DespawnOnExit(Screen::Lab)));
    root.with_children(|root| {
        root.spawn(strip(if layout.short { 50.0 } else { 68.0 }))
            .with_children(|bar| fill_bar(bar, &frame, study.shows_growth));
        root.spawn(Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            flex_direction,
            ..default()
        })
        .with_children(|middle| fill_middle(middle, &frame, story, margin));
        root.spawn(strip(if layout.short { FINGER } else { 56.0 }))
            .with_children(|line| fill_timeline(line, layout));
    });
    root.insert(frame);
}

fn move_knob(passed: Single<&mut Node, With<Passed>>, timeline: Res<Timeline>, tape: Res<Tape>) {
    let width = percent(100.0 * timeline.step as f32 / tape.last_step().max(1) as f32);
    passed
        .into_inner()
        .map_unchanged(|node| &mut node.width)
        .set_if_neq(width);
}
