//! The timeline's controls: Play, the slider, the count of steps and the speed.

use bevy::ui_widgets::{Slider, SliderValue, TrackClick};

use super::log::LabLog;
use super::timeline::Timeline;
use super::toolbar::chip;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_knob.in_set(PresentSet::Draw));
}

/// The part of the slider that is behind the knob.
#[derive(Component)]
struct SliderFill;

pub(super) fn spawn(line: &mut ChildSpawnerCommands, layout: Layout) {
    let has_room = !layout.is_narrow();
    if has_room {
        let icons = children![
            (
                icon(Art::Play, 20.0),
                Shown::when(|world| !is_playing(world))
            ),
            (icon(Art::Pause, 20.0), Shown::when(is_playing)),
            hidden_label(live(|world| if is_playing(world) {
                words::control(Control::Pause)
            } else {
                says::play()
            }))
        ];
        let play = performs(Action::Use(Control::Pause));
        line.spawn((
            tappable(ButtonStyle::ROUND, play, icons),
            Lit::when(|_| true),
        ));
    }
    line.spawn(slider());

    let (size, width) = if has_room { (16.0, 150) } else { (13.0, 76) };
    let node = Node {
        min_width: px(width),
        ..row(0.0)
    };
    line.spawn((node, children![bold(count(has_room), size, Role::Ink)]));
    let speed = || live(|world| says::speed(world.resource::<Timeline>().speed()));
    let faster = |_: On<Activate>, mut timeline: ResMut<Timeline>| timeline.next_speed();
    line.spawn(chip(speed(), observe(faster)))
        .with_children(|chip| {
            chip.spawn(hidden_label(words::speed_label()));
            chip.spawn(hidden_value(speed()));
        });
}

fn count(has_room: bool) -> Caption {
    live(move |world| {
        let last = world.resource::<LabLog>().last_step();
        says::step_of(world.resource::<Timeline>().step, last, has_room)
    })
}

fn is_playing(world: &World) -> bool {
    world.resource::<Timeline>().is_playing
}

/// Its value is a share of the whole.
fn slider() -> impl Bundle {
    let slider = Slider {
        track_click: TrackClick::Snap,
        ..default()
    };
    let node = Node {
        flex_grow: 1.0,
        height: px(FINGER),
        margin: UiRect::horizontal(px(12)),
        align_items: AlignItems::Center,
        ..default()
    };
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
    let knob = children![(knob, Pickable::default(), Background(Role::Ink))];
    // As the slider's value begins. `move_knob` sets the value only when the width changes.
    let empty = Node {
        width: percent(0),
        ..bar.clone()
    };
    let fill = children![(SliderFill, empty, Background(Role::Star), knob)];
    (
        (Name::new("track"), node, Pickable::default()),
        (slider, observe(scrub)),
        children![
            (bar, Background(Role::Panel), fill),
            hidden_label(says::timeline()),
            hidden_value(count(true))
        ],
    )
}

fn scrub(slide: On<ValueChange<f32>>, mut timeline: ResMut<Timeline>, log: Res<LabLog>) {
    let step = f64::from(slide.value) * log.last_step() as f64;
    timeline.go_to(step.round() as usize, &log);
}

fn move_knob(
    fill: Single<&mut Node, With<SliderFill>>,
    slider: Single<Entity, With<SliderValue>>,
    (timeline, log): (Res<Timeline>, Res<LabLog>),
    mut commands: Commands,
) {
    let share = timeline.step as f32 / log.last_step().max(1) as f32;
    let mut width = fill.into_inner().map_unchanged(|node| &mut node.width);
    if width.set_if_neq(percent(100.0 * share)) {
        commands.entity(*slider).insert(SliderValue(share));
    }
}
