//! The panel beside the board: pseudocode, the reason for this step, and the counts.
#![expect(
    clippy::redundant_closure_for_method_calls,
    reason = "a path would fix the lifetime of `Story`"
)]

use bevy::prelude::*;

use super::story::Story;
use crate::game::ui::art::Art;
use crate::game::ui::theme::{Fill, Ink, Role};
use crate::game::ui::widgets::{bold, column, figure, note, picture, row};
use crate::game::ui::{Caption, Lit, live};
use crate::game::words::lab as says;

fn told(which: usize, tell: fn(Story) -> String) -> Caption {
    live(move |world| tell(Story::of(world, which)))
}

fn left_aligned(parent: &mut ChildSpawnerCommands, height: f32, text: impl Bundle) {
    parent
        .spawn(Node {
            width: percent(100),
            min_height: px(height),
            flex_shrink: 0.0,
            ..default()
        })
        .with_children(|line| {
            line.spawn(text).insert(TextLayout::justify(Justify::Left));
        });
}

fn code_line(caption: Caption, indent: usize, height: f32) -> impl Bundle {
    let node = Node {
        width: percent(100),
        height: px(height),
        padding: UiRect::left(px(10 + 8 * indent)),
        justify_content: JustifyContent::Start,
        border_radius: BorderRadius::all(px(7)),
        ..row(0.0)
    };
    (
        Node {
            width: percent(100),
            flex_shrink: 0.0,
            ..default()
        },
        children![(
            node,
            Fill(Role::Panel),
            children![bold(caption, 14.0, Role::Ink)]
        )],
    )
}

fn counts(which: usize, size: f32) -> impl Bundle {
    let one = move |index: usize| {
        let label = live(move |world| Story::of(world, which).figures()[index].0);
        figure(
            label,
            live(move |world| Story::of(world, which).figures()[index].1.clone()),
            size,
        )
    };
    (
        Node {
            width: percent(100),
            justify_content: JustifyContent::SpaceAround,
            ..row(0.0)
        },
        children![one(0), one(1), one(2)],
    )
}

fn legend(in_a_row: bool) -> impl Bundle {
    let names = says::LEGEND[usize::from(in_a_row)];
    let swatch = Node {
        width: px(18),
        height: px(18),
        margin: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(5)),
        ..default()
    };
    let entry = Node {
        width: if in_a_row { Val::Auto } else { percent(100) },
        justify_content: JustifyContent::Start,
        ..row(8.0)
    };
    (
        Node {
            width: percent(100),
            margin: UiRect::top(Val::Auto),
            ..if in_a_row { row(16.0) } else { column(0.0) }
        },
        children![
            (
                entry.clone(),
                children![
                    (
                        Node {
                            border: UiRect::all(px(2)),
                            ..swatch.clone()
                        },
                        Fill(Role::Open),
                        Ink(Role::OpenEdge)
                    ),
                    note(names[0], 14.0)
                ]
            ),
            (
                entry.clone(),
                children![(swatch, Fill(Role::Closed)), note(names[1], 14.0)]
            ),
            (
                entry,
                children![picture(Art::Ring, 22.0, 22.0), note(names[2], 14.0)]
            ),
        ],
    )
}

pub(super) fn plate(node: Node, padding: f32) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(padding), px(padding * 0.7)),
        border_radius: BorderRadius::all(px(16)),
        flex_direction: FlexDirection::Column,
        row_gap: px(if padding > 15.0 { 9.0 } else { 3.0 }),
        overflow: Overflow::clip(),
        flex_shrink: 0.0,
        ..node
    };
    (node, Fill(Role::Panel))
}

/// With room for all the pseudocode.
pub(super) fn full(panel: &mut ChildSpawnerCommands, story: Story, is_low: bool) {
    left_aligned(
        panel,
        0.0,
        bold(told(0, |story| story.title()), 20.0, Role::Ink),
    );
    panel
        .spawn(Node {
            width: percent(100),
            ..column(0.0)
        })
        .with_children(|code| {
            for (index, line) in story.pseudocode().into_iter().enumerate() {
                let words = line.trim_start();
                code.spawn((
                    code_line(
                        words.into(),
                        line.len() - words.len(),
                        if is_low { 22.0 } else { 26.0 },
                    ),
                    Lit::when(move |world| Story::of(world, 0).line() == Some(index)),
                ));
            }
        });
    left_aligned(panel, 58.0, note(told(0, |story| story.why()), 15.0));
    left_aligned(
        panel,
        if is_low { 18.0 } else { 36.0 },
        bold(told(0, |story| story.sum()), 14.0, Role::Highlight),
    );
    panel.spawn(counts(0, 24.0));
    left_aligned(panel, 0.0, note(told(0, |story| story.verdict()), 14.0));
    if story.has_legend() {
        panel.spawn(legend(is_low));
    }
}

/// With room for the current line only.
pub(super) fn compact(panel: &mut ChildSpawnerCommands) {
    let line = told(0, |story| {
        story.line().map_or(story.title(), |line| {
            story.pseudocode()[line].trim_start().into()
        })
    });
    panel.spawn((code_line(line, 0, 26.0), Lit::when(|_| true)));
    left_aligned(panel, 34.0, note(told(0, |story| story.why()), 14.0));
    left_aligned(
        panel,
        17.0,
        bold(told(0, |story| story.sum()), 13.0, Role::Highlight),
    );
    panel.spawn(counts(0, 20.0));
    left_aligned(panel, 0.0, note(told(0, |story| story.verdict()), 13.0));
}

/// One of two searches that are compared.
pub(super) fn half(panel: &mut ChildSpawnerCommands, which: usize, is_roomy: bool) {
    let title = live(move |world| {
        let is_stacked = world.resource::<crate::game::board::Board>().is_stacked();
        says::placed(&Story::of(world, which).title(), which, is_stacked)
    });
    left_aligned(
        panel,
        0.0,
        bold(title, if is_roomy { 17.0 } else { 13.0 }, Role::Ink),
    );
    if is_roomy {
        panel
            .spawn(Node {
                width: percent(100),
                align_items: AlignItems::Start,
                ..row(12.0)
            })
            .with_children(|columns| {
                columns
                    .spawn(Node {
                        flex_grow: 1.0,
                        flex_basis: px(0),
                        flex_shrink: 1.0,
                        ..column(2.0)
                    })
                    .with_children(|text| {
                        left_aligned(text, 34.0, note(told(which, |story| story.why()), 14.0));
                        left_aligned(
                            text,
                            0.0,
                            bold(told(which, |story| story.sum()), 13.0, Role::Highlight),
                        );
                    });
                columns.spawn((
                    Node {
                        width: px(210),
                        ..default()
                    },
                    children![counts(which, 22.0)],
                ));
            });
    } else {
        left_aligned(
            panel,
            0.0,
            bold(
                told(which, |story| says::tally(&story.figures())),
                12.0,
                Role::Highlight,
            ),
        );
    }
    left_aligned(
        panel,
        0.0,
        note(
            told(which, |story| story.verdict()),
            if is_roomy { 14.0 } else { 12.0 },
        ),
    );
}
