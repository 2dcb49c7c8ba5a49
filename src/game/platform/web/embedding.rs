//! What the game tells a site that shows it in a frame. `docs/embedding.md` has the fields.

use serde_json::json;

use super::page;
use crate::game::prelude::*;
use crate::game::round::{Clock, RoundBegan, RoundEnded};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HostedRound>()
        .add_observer(tell_start)
        .add_observer(tell_end);
}

/// The mode and the code of the round in play.
#[derive(Resource, Default)]
struct HostedRound(&'static str, Option<String>);

fn tell_start(began: On<RoundBegan>, mut round: ResMut<HostedRound>) {
    *round = match &began.line {
        TraceEvent::Round { code, .. } => HostedRound("maze", code.clone()),
        TraceEvent::RaceRound { code, .. } => HostedRound("race", code.clone()),
        TraceEvent::SnakeRound { .. } => HostedRound("snake", None),
        _ => return,
    };
    page::tell_host(&json!({ "event": "start", "mode": round.0, "code": round.1 }).to_string());
}

fn tell_end(ended: On<RoundEnded>, round: Res<HostedRound>, clock: Res<Clock>) {
    let message = json!({
        "event": if ended.0.won { "win" } else { "loss" },
        "mode": round.0,
        "code": round.1,
        "steps": ended.0.steps,
        "seconds": clock.0.as_millis() as f64 / 1000.0,
    });
    page::tell_host(&message.to_string());
}
