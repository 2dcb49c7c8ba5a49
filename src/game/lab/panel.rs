//! The panel beside or under the board: pseudocode, the reason for this step, and the counts.

use super::explanation::{Explanation, Explanations};
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;

pub(super) fn spawn(
    side: &mut ChildSpawnerCommands,
    layout: Layout,
    compares: bool,
    text: &Explanation,
) {
    if compares {
        let (height, padding) = match layout.width {
            _ if layout.short => (104, 8.0),
            Width::Narrow => (184, 8.0),
            Width::Medium => (164, 8.0),
            Width::Wide => (140, 14.0),
        };
        for which in [0, 1] {
            side.spawn(plate(percent(50), px(height), padding))
                .with_children(|panel| half(panel, which, layout));
        }
    } else if layout.short {
        side.spawn(plate(px(300), Val::Auto, 8.0))
            .with_children(compact);
    } else if layout.is_narrow() {
        side.spawn(plate(percent(100), px(186), 10.0))
            .with_children(compact);
    } else {
        let padding = if layout.low { 12.0 } else { 16.0 };
        side.spawn(plate(px(350), Val::Auto, padding))
            .with_children(|panel| full(panel, text, layout.low));
    }
}

pub(super) fn plate(width: Val, height: Val, padding: f32) -> impl Bundle {
    let node = Node {
        width,
        height,
        padding: UiRect::axes(px(padding), px(padding * 0.7)),
        border_radius: BorderRadius::all(px(16)),
        flex_direction: FlexDirection::Column,
        row_gap: px(if padding > 15.0 { 9.0 } else { 3.0 }),
        overflow: Overflow::clip(),
        min_width: px(0),
        ..default()
    };
    (node, Background(Role::Panel))
}

fn read(world: &World, which: usize) -> &Explanation {
    &world.resource::<Explanations>().0[which]
}

fn caption(which: usize, part: fn(&Explanation) -> &str) -> Caption {
    live(move |world| part(read(world, which)).to_owned())
}

/// Left-aligned text, in a box of at least this height.
pub(super) fn left_aligned(parent: &mut ChildSpawnerCommands, height: f32, text: impl Bundle) {
    let node = Node {
        width: percent(100),
        min_height: px(height),
        flex_shrink: 0.0,
        ..default()
    };
    parent.spawn(node).with_children(|line| {
        line.spawn(text).insert(TextLayout::justify(Justify::Left));
    });
}

/// The reason for the step and the sum under it, each with its least height and size of type.
fn reason(panel: &mut ChildSpawnerCommands, which: usize, why: (f32, f32), sum: (f32, f32)) {
    left_aligned(panel, why.0, note(caption(which, |text| &text.why), why.1));
    let text = bold(caption(which, |text| &text.sum), sum.1, Role::Highlight);
    left_aligned(panel, sum.0, text);
}

fn code_line(caption: Caption, indent: usize, height: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        flex_grow: 1.0,
        padding: UiRect::left(px(10 + 8 * indent)),
        justify_content: JustifyContent::Start,
        border_radius: BorderRadius::all(px(7)),
        ..row(0.0)
    };
    let words = children![bold(caption, 14.0, Role::Ink)];
    (across(), children![(node, Background(Role::Panel), words)])
}

fn across() -> Node {
    Node {
        width: percent(100),
        justify_content: JustifyContent::SpaceAround,
        ..row(0.0)
    }
}

fn counts(which: usize, size: f32, width: Val) -> impl Bundle {
    let one = move |index: usize| {
        let label = live(move |world| read(world, which).figures[index].0);
        let value = live(move |world| read(world, which).figures[index].1.clone());
        figure(label, value, size)
    };
    (
        Node { width, ..across() },
        children![one(0), one(1), one(2)],
    )
}

pub(super) fn legend(in_a_row: bool) -> impl Bundle {
    let [open, closed, current] =
        says::legend()[usize::from(in_a_row)].map(|name| note(name, 14.0));
    let swatch = |fill, edge| {
        let node = Node {
            width: px(18),
            height: px(18),
            margin: UiRect::all(px(2)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(5)),
            ..default()
        };
        (node, Background(fill), Foreground(edge))
    };
    let node = Node {
        margin: UiRect::top(Val::Auto),
        align_items: AlignItems::Start,
        ..if in_a_row { row(16.0) } else { column(0.0) }
    };
    let entries = children![
        (
            row(8.0),
            children![swatch(Role::Open, Role::OpenEdge), open]
        ),
        (
            row(8.0),
            children![swatch(Role::Closed, Role::Closed), closed]
        ),
        (row(8.0), children![picture(Art::Ring, 22.0, 22.0), current]),
    ];
    (node, entries)
}

pub(super) fn pseudocode(panel: &mut ChildSpawnerCommands, text: &Explanation, line_height: f32) {
    panel.spawn(column(0.0)).with_children(|code| {
        for (index, line) in text.pseudocode.iter().enumerate() {
            let words = line.trim_start();
            code.spawn((
                code_line(words.into(), line.len() - words.len(), line_height),
                Lit::when(move |world| read(world, 0).line == Some(index)),
            ));
        }
    });
}

/// With room for all the pseudocode.
fn full(panel: &mut ChildSpawnerCommands, text: &Explanation, is_low: bool) {
    let (line_height, sum_height) = if is_low { (22.0, 18.0) } else { (26.0, 36.0) };
    let title = bold(caption(0, |text| &text.title), 20.0, Role::Ink);
    left_aligned(panel, 0.0, title);
    pseudocode(panel, text, line_height);
    reason(panel, 0, (58.0, 15.0), (sum_height, 14.0));
    panel.spawn(counts(0, 24.0, percent(100)));
    left_aligned(panel, 0.0, note(caption(0, |text| &text.verdict), 14.0));
    if text.has_legend {
        panel.spawn(legend(is_low));
    }
}

/// With room for the current line only.
fn compact(panel: &mut ChildSpawnerCommands) {
    let line = caption(0, |text| match text.line {
        Some(line) => text.pseudocode[line].trim_start(),
        None => &text.title,
    });
    panel.spawn((code_line(line, 0, 26.0), Lit::when(|_| true)));
    reason(panel, 0, (34.0, 14.0), (17.0, 13.0));
    panel.spawn(counts(0, 20.0, percent(100)));
    left_aligned(panel, 0.0, note(caption(0, |text| &text.verdict), 13.0));
}

/// One of two searches that are compared.
fn half(panel: &mut ChildSpawnerCommands, which: usize, layout: Layout) {
    let title = |size| bold(caption(which, |text| &text.title), size, Role::Ink);
    let verdict = |size| note(caption(which, |text| &text.verdict), size);
    if layout.is_wide() && !layout.short {
        let rest = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            ..column(2.0)
        };
        left_aligned(panel, 0.0, title(17.0));
        panel.spawn(row(12.0)).with_children(|columns| {
            (columns.spawn(rest)).with_children(|it| reason(it, which, (34.0, 14.0), (0.0, 13.0)));
            columns.spawn(counts(which, 22.0, px(210)));
        });
        return left_aligned(panel, 0.0, verdict(14.0));
    }
    let tally = live(move |world| says::tally(&read(world, which).figures));
    left_aligned(panel, 0.0, title(13.0));
    left_aligned(panel, 0.0, bold(tally, 12.0, Role::Highlight));
    if layout.short || layout.is_narrow() {
        // A phone has room for one of the reason and the verdict.
        let either = caption(which, |text| {
            if text.is_under_way {
                &text.why
            } else {
                &text.verdict
            }
        });
        let sum = caption(which, |text| &text.sum);
        left_aligned(panel, 30.0, note(either, 12.0));
        left_aligned(panel, 0.0, bold(sum, 12.0, Role::Highlight));
    } else {
        reason(panel, which, (34.0, 13.0), (17.0, 13.0));
        left_aligned(panel, 0.0, verdict(13.0));
    }
}
