//! What stands in a maze from the start: the ball of wool, home, biscuits, keys, gates and a
//! puzzle's pieces.

use super::{Board, FogLayer, Place, PlaceLabel, Purpose, depth, vector_of};
use crate::game::prelude::*;
use crate::game::ui::art::PORTAL_LOOKS;
use crate::game::ui::layout::visible_if;
use crate::rules::ItemKind;

/// A file may mark any number of goals.
const MOST_HOMES: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Update, hide_in_fog.in_set(PresentSet::Draw));
}

#[derive(Component, Clone, Copy)]
pub(crate) enum Landmark {
    Start,
    Home,
    /// One of the maze's items, by its index.
    Item(usize),
}

/// The wolf of one copy of the board. The mode moves him.
#[derive(Component)]
#[require(Name = Name::new("wolf"), Art = Art::Wolf)]
pub(crate) struct Wolf {
    pub copy: usize,
    pub start: Cell,
}

fn spawn(new: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) -> Result {
    let (board, parent) = (boards.get(new.entity)?, ChildOf(new.entity));
    let Some(maze) = board.maze() else {
        return Ok(());
    };
    let start = match board.purpose {
        Purpose::Lab => (Art::Player, 0.8),
        Purpose::Editor => (Art::Player, 0.9),
        _ => (Art::Ball, 1.04),
    };
    for copy in 0..board.copies() {
        let centre = |cell| board.centre(copy, cell);
        let mut add = |landmark, (art, size): (Art, f32), cell| {
            let (depth, least) = match landmark {
                Landmark::Item(_) => (depth::ITEM, 14.0),
                _ => (depth::LANDMARK, 26.0),
            };
            let place = Place::new(centre(cell), size, depth);
            commands.spawn((landmark, art, place.at_least(least), parent.clone()));
        };
        add(Landmark::Start, start, maze.start());
        for &goal in maze.goals().iter().take(MOST_HOMES) {
            add(Landmark::Home, (Art::Home, 1.04), goal);
        }
        for (index, item) in maze.items().iter().enumerate() {
            let art = match item.kind {
                ItemKind::Biscuit => (Art::Biscuit, 0.86),
                ItemKind::Key(shape) => (Art::Key(shape), 0.9),
                ItemKind::Gate(shape) => (Art::Gate(shape), 1.0),
            };
            add(Landmark::Item(index), art, item.cell);
        }
        for (pair, &end) in
            (maze.portals().as_flattened().iter().enumerate()).map(|(index, end)| (index / 2, end))
        {
            let place = Place::new(centre(end), 0.86, depth::ITEM - 0.2);
            let mut portal =
                commands.spawn((Art::Portal(pair % PORTAL_LOOKS), place, parent.clone()));
            if maze.portals().len() > PORTAL_LOOKS {
                portal.with_child(PlaceLabel::bundle(pair + 1, Role::OnStar));
            }
        }
        for (from, direction) in maze.one_ways() {
            let along = vector_of(direction);
            let mut place = Place::new(centre(from) + along / 2.0, 0.56, depth::ITEM - 0.1);
            place.turn = along.to_angle();
            commands.spawn((Art::OneWay, place, parent.clone()));
        }
        if let Some(start) = maze.wolf() {
            let place = Place::new(centre(start), 0.9, depth::WOLF);
            commands.spawn((Wolf { copy, start }, place, parent.clone()));
        }
    }
    Ok(())
}

/// On tiles the fog lies over the items. On a shaped board it is painted with the floor.
fn hide_in_fog(
    mut landmarks: Query<(&Landmark, &mut Visibility)>,
    board: Single<&Board>,
    fog: Res<FogLayer>,
) {
    let Some(maze) = board
        .maze()
        .filter(|maze| board.dark && maze.grid().is_shaped())
    else {
        return;
    };
    for (landmark, mut visibility) in &mut landmarks {
        if let Landmark::Item(index) = *landmark {
            visibility.set_if_neq(visible_if(fog.is_clear(maze.items()[index].cell)));
        }
    }
}
