//! Notices: a sentence that shows for a few seconds and takes no input.

use std::time::Duration;

use super::notice_place::KeepsClear;

use crate::game::prelude::*;
use crate::game::services::Busy;
use crate::game::ui::prelude::*;

const MOST_SHOWN: usize = 2;

const WORTH_SHOWING: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    let systems = (show, show_busy, expire).chain();
    app.add_systems(Update, systems.in_set(PresentSet::Pages));
}

#[derive(Component)]
struct ShownNotice {
    text: String,
    seconds_shown: f32,
}

fn show(
    mut notices: MessageReader<Notice>,
    mut shown: Query<&mut ShownNotice>,
    trace: Res<Trace>,
    mut commands: Commands,
) {
    for Notice(text) in notices.read() {
        trace.write(&TraceEvent::Notice { text: text.clone() });
        if let Some(mut same) = shown.iter_mut().find(|shown| shown.text == *text) {
            same.seconds_shown = 0.0;
            continue;
        }
        let shown = ShownNotice {
            text: text.clone(),
            seconds_shown: 0.0,
        };
        commands.spawn((shown, pill(text.clone().into())));
    }
}

/// Long work is its own notice, which goes when the work's entity does.
fn show_busy(jobs: Query<(Entity, &Busy), Without<Node>>, mut commands: Commands) {
    for (entity, busy) in &jobs {
        if busy.since.elapsed() >= WORTH_SHOWING {
            let (text, progress) = (busy.text.clone(), busy.progress.clone());
            let caption = live(move |_| words::files::with_progress(&text, progress.share()));
            commands.entity(entity).try_insert(pill(caption));
        }
    }
}

fn pill(text: Caption) -> impl Bundle {
    // Narrow enough to stand beside a phone's pause button.
    let node = Node {
        position_type: PositionType::Absolute,
        max_width: vw(82),
        padding: UiRect::axes(px(16), px(8)),
        border_radius: BorderRadius::all(px(18)),
        ..row(0.0)
    };
    (
        node,
        depth::NOTICE,
        KeepsClear::default(),
        Enlarges,
        Background(Role::Ink),
        children![bold(text, 15.0, Role::Ground)],
    )
}

fn expire(
    mut shown: Query<(Entity, &mut ShownNotice)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let mut newest_first: Vec<_> = shown.iter_mut().collect();
    newest_first.sort_by(|a, b| a.1.seconds_shown.total_cmp(&b.1.seconds_shown));
    for (newer, (entity, mut notice)) in newest_first.into_iter().enumerate() {
        let lasts = words::seconds_to_read(&notice.text);
        if notice.seconds_shown >= lasts || newer >= MOST_SHOWN {
            commands.entity(entity).despawn();
        }
        notice.seconds_shown += time.delta_secs();
    }
}
