//! Three, two, one: a wait before the lambs may move. The clock stands still meanwhile.

use crate::game::prelude::*;
use crate::game::ui::prelude::*;

const COUNT_FROM: f32 = 3.0;
const SECONDS_A_COUNT: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .add_observer(|_: On<StartCountdown>, mut countdown: ResMut<Countdown>| {
            countdown.start(50.0)
        })
        .add_systems(
            Update,
            count
                .run_if(in_state(Page::Closed))
                .in_set(FrameSet::Decide),
        )
        .add_systems(Update, show.in_set(PresentSet::Pages));
}

#[derive(Resource, Default)]
pub(crate) struct Countdown {
    left: f32,
    /// Where its digit stands, in percent of the window's height.
    top: f32,
}

impl Countdown {
    pub(crate) fn start(&mut self, top: f32) {
        *self = Self {
            left: COUNT_FROM,
            top,
        };
    }

    pub(crate) fn stop(&mut self) {
        self.left = 0.0;
    }
}

/// Starts it in the middle of the window. Trigger it after `RoundBegan`.
#[derive(Event)]
pub(crate) struct StartCountdown;

pub(crate) fn is_counting_down(countdown: Res<Countdown>) -> bool {
    countdown.left > 0.0
}

fn count(mut countdown: ResMut<Countdown>, time: Res<Time>) {
    countdown.left -= time.delta_secs() / SECONDS_A_COUNT;
}

#[derive(Component)]
struct Digit;

fn show(
    countdown: Res<Countdown>,
    page: Res<State<Page>>,
    digit: Query<Entity, With<Digit>>,
    mut commands: Commands,
) {
    match (
        digit.single(),
        countdown.left > 0.0 && *page.get() == Page::Closed,
    ) {
        (Ok(digit), false) => commands.entity(digit).despawn(),
        (Err(_), true) => {
            let node = Node {
                position_type: PositionType::Absolute,
                top: percent(countdown.top),
                width: percent(100),
                height: px(0),
                ..row(0.0)
            };
            let left =
                live_from(|countdown: &Countdown| (countdown.left.ceil() as u8).max(1).to_string());
            commands.spawn((
                Digit,
                node,
                depth::HUD,
                children![(
                    pill(110.0, 32.0, 0.0),
                    children![bold(left, 80.0, Role::Ink)]
                )],
            ));
        }
        _ => {}
    }
}
