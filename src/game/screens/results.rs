//! The page after a win or a game over: the whole board, and a card beside it or under it.

use super::buttons::{control_button, edit_button, race_best_button, share_button, undo_button};
use super::wardrobe::art_of;
use crate::game::prelude::*;
use crate::game::round::{NextRound, Scoreboard, ShowChapterEnd, StudyThisMaze, Summary};
use crate::game::services::{ClipboardRequest, Host};
use crate::game::ui::prelude::*;

/// Seconds for which the win or the crash is seen alone.
const DELAY: f32 = 0.35;
/// The width of the stars, and of the figures under them.
const BAND: f32 = 388.0;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Results, build);
    app.add_systems(Update, chime.in_set(PresentSet::Draw));
}

/// Seconds until this star lands, and is heard.
#[derive(Component)]
struct Chime(f32);

fn chime(mut stars: Query<(Entity, &mut Chime)>, time: Res<Time>, mut commands: Commands) {
    for (star, mut chime) in &mut stars {
        chime.0 -= time.delta_secs().min(0.1);
        if chime.0 <= 0.0 {
            commands.entity(star).remove::<Chime>();
            commands.write_message(PlaySound(Effect::Star));
        }
    }
}

fn body(summary: &Summary, layout: Layout) -> impl Bundle + use<> {
    let stars = summary.stars.clone().into_iter().zip(0_u8..);
    let stars = stars.map(move |((earned, reason), index)| {
        let delay = DELAY + 0.35 + 0.22 * f32::from(index);
        let star = (
            star(earned, if layout.low { 36.0 } else { 48.0 }),
            DropIn(delay),
            Chime(if earned {
                delay + FALL_SECONDS
            } else {
                f32::INFINITY
            }),
        );
        let place = Node {
            width: percent(32),
            ..column(0.0)
        };
        (place, children![star, note(reason, 14.0)])
    });
    let size = if layout.is_narrow() { 24.0 } else { 28.0 };
    let figures = summary.figures.clone().map(|(label, value)| {
        let place = Node {
            min_width: percent(32),
            ..row(0.0)
        };
        (place, children![figure(label.into(), value.into(), size)])
    });
    let gap = if layout.short || layout.upright {
        0.0
    } else {
        8.0
    };
    let stars_row = Node {
        width: percent(100),
        max_width: px(BAND),
        ..row(0.0)
    };
    let band = Node {
        padding: UiRect::vertical(px(gap)),
        margin: UiRect::vertical(px(gap / 2.0)),
        border_radius: BorderRadius::all(px(18)),
        ..stars_row.clone()
    };
    let remarks = summary.remarks.clone().into_iter();
    let rewards = summary.rewards.clone().into_iter().map(|reward| {
        (
            row(4.0),
            children![
                picture(art_of(reward), 36.0, 36.0),
                bold(words::earned(reward), 14.0, Role::Highlight)
            ],
        )
    });
    let below = Node {
        margin: UiRect::bottom(px(gap)),
        ..column(4.0)
    };
    children![
        (stars_row, each(stars)),
        (band, Background(Role::Inset), each(figures)),
        (column(0.0), each(rewards)),
        (below, each(remarks.map(|remark| note(remark, 15.0)))),
    ]
}

fn foot(
    summary: &Summary,
    scoreboard: &Scoreboard,
    is_maze: bool,
    layout: Layout,
    host: Host,
) -> impl Bundle + use<> {
    let is_puzzle = scoreboard.puzzle.is_some();
    let small = ButtonStyle {
        width: percent(31),
        type_size: 15.0,
        ..ButtonStyle::INSET
    };
    let (next, result) = (scoreboard.next, summary.shared_result.clone());
    let (ends_chapter, challenge) = (summary.ends_chapter, summary.challenge.clone());
    // A low window has room for two rows of buttons.
    let main = if layout.short {
        ButtonStyle {
            face: Role::Accent,
            ..small
        }
    } else {
        ButtonStyle::PRIMARY
    };
    let foot = Children::spawn(SpawnWith(move |foot: &mut ChildSpawner| {
        let is_shared = result.is_some();
        if let Some(chapter) = ends_chapter {
            foot.spawn(button(
                main,
                words::onward(),
                triggers(ShowChapterEnd(chapter)),
            ));
        } else if let Some(next) = next {
            let label = match next {
                NextRound::NewMaze | NextRound::NextMaze => words::next_maze(),
                NextRound::NextLevel => words::next_level(),
                NextRound::PlayAgain => words::play_again(),
                NextRound::Rematch => words::rematch(),
            };
            foot.spawn(control_button(main, label, Control::New));
        } else if let Some(result) = result {
            let copy = writes(ClipboardRequest::CopyResult(result));
            foot.spawn(button(main, words::copy_result(), copy));
        }
        if is_maze {
            foot.spawn(control_button(small, words::retry(), Control::Restart));
            foot.spawn(button(small, words::replay(), opens(Page::Replay)));
        }
        if is_maze && !is_puzzle {
            foot.spawn(button(small, words::lab_label(), triggers(StudyThisMaze)));
        }
        foot.spawn(button(small, words::menu_label(), leaves_round()));
        if !is_shared {
            foot.spawn(share_button(small, host));
        }
        foot.spawn(undo_button(small));
        foot.spawn(edit_button(small));
        let wide = ButtonStyle {
            width: percent(48),
            type_size: 14.0,
            ..small
        };
        if let Some(query) = challenge {
            foot.spawn(button(
                wide,
                words::challenge(),
                writes(ClipboardRequest::Link(query)),
            ));
            foot.spawn(race_best_button(wide));
        }
    }));
    let wrapping = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        ..row(8.0)
    };
    children![(wrapping, foot)]
}

fn build(
    mut commands: Commands,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    summary: Res<Summary>,
    scoreboard: Res<Scoreboard>,
    host: Res<Host>,
) {
    let layout = *layout;
    let is_maze = *screen.get() == Screen::Maze;
    let foot = foot(&summary, &scoreboard, is_maze, layout, *host);
    let card = card(
        if layout.short { 380.0 } else { 400.0 },
        summary.headline,
        body(&summary, layout),
        foot,
    );
    let mut root = backdrop(layout);
    root.flex_direction = if layout.upright {
        FlexDirection::Column
    } else {
        FlexDirection::Row
    };
    if layout.is_wide() {
        (root.padding.left, root.padding.right, root.column_gap) = (px(60), px(40), px(24));
    }
    let title = (
        Clearing,
        Node {
            padding: UiRect::all(px(4)),
            max_width: percent(100),
            ..row(0.0)
        },
        children![bold(
            scoreboard.title.clone(),
            if layout.is_wide() { 22.0 } else { 15.0 },
            Role::Ink
        )],
    );
    let board = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: percent(26),
        min_width: px(0),
        align_self: AlignSelf::Stretch,
        ..column(2.0)
    };
    // In a row the card's width is settled first, so its height allows for what has wrapped.
    let slot = Node {
        flex_shrink: 1.0,
        min_height: px(0),
        max_height: percent(100),
        max_width: percent(100),
        ..default()
    };
    commands.spawn((
        PageRoot,
        root,
        children![
            (board, children![title, (BoardArea, filler())]),
            (slot, children![(card, DropIn(DELAY))])
        ],
    ));
}
