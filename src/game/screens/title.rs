//! The start menu.

use super::quick_maze::{shape_buttons, starts_quick_maze};
use crate::formats::save::{Records, Runs};
use crate::game::prelude::*;
use crate::game::round::{StartLab, StartMaze};
use crate::game::services::Today;
use crate::game::ui::prelude::*;
use crate::rules::journey::{DailyKind, Day};

const LOGO: Vec2 = Vec2::new(675.0, 215.0);

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Title, build);
}

/// A button under the main one: a picture, a name, and perhaps a line under that.
fn entry(
    style: ButtonStyle,
    art: Art,
    label: String,
    remark: Option<&'static str>,
    action: impl Bundle,
) -> impl Bundle {
    let side = (0.62 * style.height).round();
    let lines = Children::spawn((
        Spawn(style.label(label)),
        SpawnIter(remark.map(|remark| note(remark, 12.0)).into_iter()),
    ));
    let text = Node {
        min_width: px(3.6 * style.type_size),
        align_items: AlignItems::Start,
        ..column(0.0)
    };
    focusable(
        style,
        action,
        children![picture(art, side, side), (text, lines)],
    )
}

fn spawn_entries(
    parent: &mut ChildSpawnerCommands,
    style: ButtonStyle,
    records: &Records,
    today: Option<Day>,
) {
    let drop = |place: u8| DropIn(0.2 + 0.05 * f32::from(place));
    let page = |art, label: &str, page| entry(style, art, label.into(), None, opens(page));
    let is_done = today.is_some_and(|day| records.daily(DailyKind::Maze).get(day).is_some());
    let days = today.map_or(0, |day| records.streak(DailyKind::Maze, day));
    let (mark, remark) = if is_done {
        (Art::Perfect, words::done_today())
    } else {
        (Art::Calendar, words::new_today())
    };
    let daily = words::with_streak(words::daily_label(), days);
    parent.spawn((page(Art::Home, words::journey(), Page::Journey), drop(0)));
    parent.spawn((
        entry(
            style,
            mark,
            daily,
            today.map(|_| remark),
            after_bounce(open_calendar),
        ),
        drop(1),
    ));
    parent.spawn((page(Art::Maze, words::mazes(), Page::Mazes), drop(2)));
    parent.spawn((
        page(Art::Biscuit, words::snake(), Page::SnakeWelcome),
        drop(3),
    ));
    parent.spawn((
        entry(
            style,
            Art::Star,
            words::lab_label().into(),
            None,
            triggers(StartLab::default()),
        ),
        drop(4),
    ));
    parent.spawn((page(Art::Trophy, words::more(), Page::More), drop(5)));
}

/// The lamb beside the logo, or above it on a tall phone.
fn banner(layout: Layout, scale: f32) -> impl Bundle {
    let is_tall = layout.is_narrow() && !layout.low;
    let lamb = if is_tall { 112.0 } else { 142.0 * scale };
    // This margin and the one under the last button centre the menu, unless it has to scroll.
    let node = Node {
        margin: UiRect::top(Val::Auto),
        align_items: if is_tall {
            AlignItems::Center
        } else {
            AlignItems::End
        },
        ..if is_tall {
            column(0.0)
        } else {
            row(14.0 * scale)
        }
    };
    let under_lamb = Node {
        margin: UiRect::bottom(px(-10.0 * scale)),
        ..default()
    };
    let lamb = children![picture(Art::Player, lamb, lamb)];
    let logo = picture(Art::Logo, LOGO.x * scale, LOGO.y * scale);
    (
        node,
        Clearing,
        children![(under_lamb, DropIn(0.3), lamb), (logo, DropIn(-0.1))],
    )
}

fn in_column(column: i16) -> Node {
    Node {
        grid_row: GridPlacement::start(1),
        grid_column: GridPlacement::start(column),
        ..default()
    }
}

fn build(
    mut commands: Commands,
    layout: Res<Layout>,
    (records, runs): (Res<Saved<Records>>, Res<Saved<Runs>>),
    today: Res<Today>,
) {
    let under_way = runs.under_way();
    let mut candidates = under_way.iter().copied().chain(runs.iter());
    let waiting = candidates.find_map(StartMaze::continuing);

    let (scale, gap, play, small, columns) = match (layout.short, layout.width) {
        (true, _) => (0.38, 8.0, (220.0, 54.0, 24.0), (150.0, 50.0, 16.0), 3.0),
        (_, Width::Narrow) if layout.low => {
            (0.39, 10.0, (140.0, 64.0, 24.0), (158.0, 54.0, 17.0), 2.0)
        }
        (_, Width::Narrow) => (0.48, 14.0, (146.0, 76.0, 24.0), (158.0, 58.0, 17.0), 2.0),
        (_, Width::Medium) => (0.68, 16.0, (320.0, 78.0, 30.0), (186.0, 58.0, 19.0), 3.0),
        (_, Width::Wide) => (0.94, 16.0, (340.0, 84.0, 32.0), (206.0, 62.0, 20.0), 3.0),
    };
    let (chip, chip_gap) = if layout.is_narrow() {
        (FINGER, 4.0)
    } else {
        (small.1, 16.0)
    };
    let play = ButtonStyle::PRIMARY.sized(px(play.0), play.1, play.2);
    let style = ButtonStyle::PLAIN.sized(px(small.0), small.1, small.2);
    let main = match waiting {
        Some(request) => commands.spawn(button(play, words::continue_label(), triggers(request))),
        None => commands.spawn(button(play, words::play(), starts_quick_maze(default()))),
    }
    .id();
    // It comes first, for the focus, and stands in the middle.
    let middle = Node {
        margin: UiRect::horizontal(px(7)),
        ..in_column(3)
    };
    let middle = commands.spawn(middle).add_child(main).id();
    let line = Node {
        display: Display::Grid,
        align_items: AlignItems::Center,
        column_gap: px(chip_gap),
        ..default()
    };
    let mut main = commands.spawn((line, Clearing, DropIn(0.1)));
    main.add_child(middle);
    for (button, column) in shape_buttons(chip).zip([1, 2, 4, 5]) {
        main.with_child((in_column(column), children![button]));
    }
    let main = main.id();
    let tagline = Node {
        margin: UiRect::vertical(px(gap / 2.0)).with_bottom(px(gap)),
        ..default()
    };
    let others = Node {
        flex_wrap: FlexWrap::Wrap,
        width: px(columns * (small.0 + gap)),
        max_width: percent(100),
        margin: UiRect::top(px(gap * 1.5)).with_bottom(Val::Auto),
        ..row(gap - 2.0)
    };
    let mut others = commands.spawn((others, Clearing));
    others.with_children(|parent| spawn_entries(parent, style, &records, today.0));
    let others = others.id();
    let words = children![note(words::tagline(), small.2 + 2.0)];
    let menu = Children::spawn((
        Spawn(banner(*layout, scale)),
        Spawn((tagline, Clearing, DropIn(0.0), words)),
        WithRelated::new([main, others]),
    ));
    let menu = scroller(if layout.short { 2.0 } else { 8.0 }, menu);
    let mut root = backdrop(*layout);
    root.padding = UiRect::horizontal(px(7)).with_bottom(px(layout.footer_height() - 12.0));
    commands.spawn((PageRoot, root, children![menu]));
}

fn open_calendar(
    _: On<Bounced>,
    today: Res<Today>,
    mut pages: ResMut<PageStack>,
    mut commands: Commands,
) {
    match today.0 {
        Some(_) => pages.push(Page::Daily),
        None => _ = commands.write_message(Notice(words::no_date().into())),
    }
}
