//! The level editor's screen: the name and the verdict, the tools, and the board.

use super::cursor::LabCursor;
use super::level::Verdict;
use super::tool::Tool;
use super::toolbar::picks;
use crate::game::board::BoardMask;
use crate::game::prelude::*;
use crate::game::round::OpenLevel;
use crate::game::ui::prelude::*;
use crate::rules::KeyShape;
use crate::rules::lab::Piece;

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Layout>);
    app.add_systems(
        Update,
        build
            .run_if(is_stale.and_then(in_state(Screen::Editor)))
            .in_set(PresentSet::Pages),
    );
}

#[derive(Component)]
struct LevelHud;

fn art_of(tool: Tool) -> Art {
    match tool {
        Tool::Wall => Art::Maze,
        Tool::Block => Art::Block,
        Tool::Mud => Art::Mud,
        Tool::Start => Art::Player,
        Tool::Goal => Art::Home,
        Tool::Ice => Art::Ice,
        Tool::Piece(Piece::Biscuit) => Art::Biscuit,
        Tool::Piece(Piece::Key) => Art::Key(KeyShape::Circle),
        Tool::Piece(Piece::Gate) => Art::Gate(KeyShape::Circle),
        Tool::Piece(Piece::Portal) => Art::Portal(0),
        Tool::Piece(Piece::Wolf) => Art::Wolf,
        Tool::OneWay => Art::OneWay,
    }
}

fn tool_button(tool: Tool, layout: Layout) -> impl Bundle {
    let (height, side) = if layout.short {
        (FINGER, 24.0)
    } else {
        (54.0, 32.0)
    };
    let style = ButtonStyle {
        radius: 14.0,
        ..ButtonStyle::ROUND.sized(percent(100), height, 11.0)
    };
    let content = children![(
        column(0.0),
        children![picture(art_of(tool), side, side), style.label(tool.name())]
    )];
    tappable(style, picks(tool), content)
}

/// What is left to say about the pieces, or else whether the level can be won.
fn status(world: &World) -> String {
    let pieces = world
        .get_resource::<OpenLevel>()
        .map(|level| level.sketch.pieces());
    let (tool, verdict) = (
        world.resource::<LabCursor>().tool,
        &world.resource::<Verdict>().text,
    );
    let remark = pieces.and_then(|pieces| match (pieces.unpaired().next(), tool) {
        (Some((piece, ..)), _) => Some(words::unpaired(piece)),
        (None, Tool::Piece(piece))
            if piece != Piece::Wolf && pieces.of(piece).len() == piece.most() =>
        {
            Some(words::no_more(piece))
        }
        _ => None,
    });
    remark.map_or(verdict.clone(), |remark| format!("{verdict} · {remark}"))
}

fn build(mut commands: Commands, old: Query<Entity, With<LevelHud>>, layout: Res<Layout>) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let layout = *layout;
    let name = live(|world| {
        world
            .get_resource::<OpenLevel>()
            .map(|level| words::abridged(&level.name, 30))
            .unwrap_or_default()
    });
    // Its height is fixed, so that the board stays put while it is drawn on.
    let heading = Node {
        height: px(if layout.short { 30 } else { 62 }),
        overflow: Overflow::clip(),
        ..if layout.short { row(14.0) } else { column(0.0) }
    };
    let lines = children![
        bold(
            name,
            if layout.is_narrow() { 16.0 } else { 20.0 },
            Role::Ink
        ),
        note(live(status), 14.0)
    ];
    let tools = Node {
        max_width: px(860),
        ..grid(if layout.is_narrow() { 6 } else { 12 }, 4.0)
    };
    let top = Node {
        padding: UiRect::horizontal(px(8)).with_bottom(px(4)),
        ..column(2.0)
    };
    let top = (
        top,
        BoardMask,
        children![
            (heading, lines),
            (tools, each(Tool::ALL.map(|tool| tool_button(tool, layout))))
        ],
    );
    commands.spawn((
        LevelHud,
        depth::HUD,
        above_footer(layout),
        DespawnOnExit(Screen::Editor),
        children![top, (BoardArea, filler())],
    ));
}
