//! A player who is steering gets a pause when the phone is turned, and a countdown after a pause.

use super::game::SnakeGame;
use crate::game::prelude::*;
use crate::game::round::{Countdown, Scoreboard, SteeredBy};
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (pause_when_turned, wind_up).run_if(in_state(Screen::Snake));
    app.add_systems(Update, systems.in_set(FrameSet::Decide));
}

/// The digit keeps to the half of the window that the lamb is not in.
fn wind_up(
    mut countdown: ResMut<Countdown>,
    game: If<Res<SnakeGame>>,
    scoreboard: Res<Scoreboard>,
    page: Res<State<Page>>,
) {
    let is_above = 2 * game.snake.head().y < game.snake.size().height;
    match (scoreboard.steered_by, page.get()) {
        (SteeredBy::Player, Page::Closed) => {}
        (SteeredBy::Player, _) => countdown.start(if is_above { 65.0 } else { 35.0 }),
        _ => countdown.stop(),
    }
}

fn pause_when_turned(
    layout: Res<Layout>,
    scoreboard: Res<Scoreboard>,
    mut was_upright: Local<bool>,
    mut pages: ResMut<PageStack>,
) {
    if std::mem::replace(&mut *was_upright, layout.upright) != layout.upright
        && (scoreboard.steered_by, pages.top().1) == (SteeredBy::Player, Page::Closed)
    {
        pages.push(Page::Paused);
    }
}
