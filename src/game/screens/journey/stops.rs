//! The buttons on the map: each level with its stars, and home at the end.

use super::path::{MapPath, stop};
use crate::formats::save::{Land, Records};
use crate::game::prelude::*;
use crate::game::round::{ShowChapterEnd, StartMaze};
use crate::game::ui::prelude::*;
use crate::rules::journey::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER};

/// A level's button, by its index. The one after the last level is home.
#[derive(Component, Clone, Copy)]
pub(super) struct MapStop(pub usize);

impl MapStop {
    pub(super) fn is_open(self, records: &Records) -> bool {
        match self.0 {
            LEVELS => records.wins_in(LEVELS - 1..LEVELS).next().is_some(),
            index => records.is_open(index),
        }
    }

    fn enter(self, records: &Records, commands: &mut Commands) {
        match StartMaze::level(self.0) {
            _ if !self.is_open(records) => {
                _ = commands.write_message(Notice(words::locked(self.0)))
            }
            Some(request) => commands.trigger(request),
            None => commands.trigger(ShowChapterEnd(CHAPTERS - 1)),
        }
    }
}

/// Beside a stop, by so many pixels from its middle.
fn beside(x: f32, y: f32, content: impl Bundle) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(x),
        top: px(y),
        width: px(0),
        height: px(0),
        ..row(0.0)
    };
    (node, content)
}

/// Returns the button.
fn spawn_stop(
    map: &mut ChildSpawnerCommands,
    path: MapPath,
    records: &Records,
    this: MapStop,
    is_next: bool,
) -> Entity {
    let (win, is_open) = (
        records.level(this.0).filter(|win| win.stars > 0),
        this.is_open(records),
    );
    let (face, side) = match (is_open, win) {
        _ if this.0 == LEVELS => (Role::Panel, 104.0),
        (_, Some(_)) => (Role::Star, 56.0),
        (true, None) if is_next => (Role::Accent, 68.0),
        (true, None) => (Role::Panel, 56.0),
        (false, None) => (Role::Locked, 48.0),
    };
    let style = ButtonStyle {
        face,
        radius: side,
        ..ButtonStyle::PLAIN.sized(px(side), side, 22.0)
    };
    let enter = after_bounce(
        move |_: On<Bounced>, records: Res<Saved<Records>>, mut commands: Commands| {
            this.enter(&records, &mut commands)
        },
    );
    let mut place = map.spawn((path.node_on(stop(this.0)), InLand(Land::of_level(this.0))));
    let content = Children::spawn(SpawnWith(move |face: &mut ChildSpawner| {
        match (this.0, is_open) {
            (LEVELS, _) => {
                face.spawn(picture(Art::Home, 92.0, 92.0));
                face.spawn(hidden_label(words::journeys_end()));
            }
            (index, true) => _ = face.spawn(style.label((index + 1).to_string())),
            (_, false) => {
                _ = face.spawn((picture(Art::Lock, 24.0, 24.0), Foreground(Role::OnAccent)))
            }
        }
        if this.0 < LEVELS {
            face.spawn(hidden_label(words::level_title(this.0)));
        }
        face.spawn(hidden_value(words::spoken::level_state(
            win.map(|win| win.stars),
            is_open,
        )));
    }));
    let parent = ChildOf(place.id());
    let button = place
        .commands()
        .spawn((focusable(style, enter, content), this, parent))
        .insert_if(FirstFocus, || is_next)
        .id();
    if let Some(win) = win {
        place.with_child(beside(
            0.0,
            42.0,
            each((0..3).map(|index| star(index < win.stars, 20.0))),
        ));
        if win.perfect {
            place.with_child(beside(
                26.0,
                -20.0,
                children![(Name::new("perfect"), picture(Art::Perfect, 30.0, 30.0))],
            ));
        }
    }
    if is_next {
        // Upright, the last level's stars are above it, so the lamb stands on the roomier side.
        let reach = 0.5 * side + 24.0;
        let (x, y) = if path.0.upright {
            (reach * (0.5 - path.across(stop(this.0))).signum(), -6.0)
        } else {
            (0.0, -reach)
        };
        place.with_child(beside(
            x,
            y,
            children![(
                Name::new("map lamb"),
                picture(Art::Player, 58.0, 58.0),
                DropIn(0.0)
            )],
        ));
    }
    button
}

/// The arrows along the map go from level to level, and those across it from chapter to chapter.
pub(super) fn spawn_stops(map: &mut ChildSpawnerCommands, path: MapPath, records: &Records) {
    let next = records.next_level().unwrap_or(LEVELS);
    let buttons: Vec<_> = (0..=LEVELS)
        .map(|index| spawn_stop(map, path, records, MapStop(index), index == next))
        .collect();
    for (index, &button) in buttons.iter().enumerate() {
        let chapter = |level: usize| level / LEVELS_A_CHAPTER * LEVELS_A_CHAPTER;
        let before = index.saturating_sub(1);
        let [along, across] = [
            [before, index + 1],
            [chapter(before), chapter(index) + LEVELS_A_CHAPTER],
        ];
        let [[left, right], [up, down]] = if path.0.upright {
            [across, along]
        } else {
            [along, across]
        };
        let neighbours = [up, right, down, left].map(|index| buttons[index.min(LEVELS)]);
        map.commands().entity(button).insert(Neighbours(neighbours));
    }
}
