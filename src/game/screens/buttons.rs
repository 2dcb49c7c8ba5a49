//! The buttons and rows that several pages have.

use super::lookups::{scoreboard, settings};
use crate::formats::save::{LambColour, Levels, Outfit};
use crate::game::input::Perform;
use crate::game::prelude::*;
use crate::game::round::{EditLevel, MazeSource, RaceBestRun, Scoreboard};
use crate::game::services::{ClipboardRequest, Host};
use crate::game::ui::prelude::*;

pub(super) fn control_button(
    style: ButtonStyle,
    label: &'static str,
    control: Control,
) -> impl Bundle {
    button(style, label, triggers(Perform(Action::Use(control))))
}

pub(super) fn undo_button(style: ButtonStyle) -> impl Bundle {
    (
        control_button(style, words::control(Control::Undo), Control::Undo),
        Shown::when(|world| scoreboard(world).can_undo),
    )
}

pub(super) fn share_button(style: ButtonStyle, host: Host) -> impl Bundle {
    let label = live_from(move |board: &Scoreboard| match (host, &board.level) {
        (Host::Browser, _) => words::share(),
        (Host::Window, Some(_)) => words::copy_link(),
        (Host::Window, None) => words::copy_code(),
    });
    (
        button(style, label, observe(share)),
        Shown::when(|world| scoreboard(world).code.is_some() || scoreboard(world).level.is_some()),
    )
}

fn share(
    _: On<Activate>,
    scoreboard: Res<Scoreboard>,
    mut requests: MessageWriter<ClipboardRequest>,
) {
    if let Some(code) = &scoreboard.code {
        requests.write(ClipboardRequest::Share(code.to_string()));
    } else if let Some(level) = scoreboard.level.clone() {
        requests.write_batch(
            MazeSource::Level(level)
                .query(None)
                .map(ClipboardRequest::Link),
        );
    }
}

pub(super) fn race_best_button(style: ButtonStyle) -> impl Bundle {
    (
        button(style, words::race_my_best(), triggers(RaceBestRun)),
        Shown::when(|world| scoreboard(world).has_best_run),
    )
}

/// For a level of the player's own.
pub(super) fn edit_button(style: ButtonStyle) -> impl Bundle {
    fn key(scoreboard: &Scoreboard, levels: &Levels) -> Option<String> {
        levels.key_of(&scoreboard.level.as_ref()?.text).cloned()
    }
    let edit = after_bounce(
        |_: On<Bounced>,
         scoreboard: Res<Scoreboard>,
         levels: Res<Saved<Levels>>,
         mut commands: Commands| commands.trigger(EditLevel(key(&scoreboard, &levels))),
    );
    (
        button(style, words::control(Control::Edit), edit),
        Shown::when(|world| key(scoreboard(world), world.resource::<Saved<Levels>>()).is_some()),
    )
}

/// A row that steps through the values of one setting.
pub(super) fn setting(
    name: &'static str,
    read: fn(&Settings) -> String,
    change: fn(&mut Settings, i32),
) -> impl Bundle {
    let adjust = move |adjust: On<Adjust>, mut commands: Commands| {
        let by = adjust.by;
        commands.trigger(ChangeSettings::new(move |settings| change(settings, by)));
    };
    let value = live(move |world| read(settings(world)));
    stepper(name, value, observe(adjust))
}

pub(super) fn chooses(
    change: impl Fn(&mut Settings) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| {
        commands.trigger(ChangeSettings::new(change))
    })
}

/// A square button with a picture over its `caption`.
pub(super) fn tile(art: Art, caption: impl Bundle, action: impl Bundle) -> impl Bundle {
    let style = ButtonStyle {
        height: 84.0,
        radius: 18.0,
        ..ButtonStyle::INSET
    };
    focusable(
        style,
        action,
        children![(column(0.0), children![picture(art, 54.0, 54.0), caption])],
    )
}

pub(super) fn lamb_choices(layout: Layout) -> impl Bundle {
    let choice = |lamb| {
        let (art, name) = (
            Art::Lamb(Outfit { lamb, ..default() }),
            bold(words::lamb(lamb), 13.0, Role::Ink),
        );
        (
            tile(art, name, chooses(move |settings| settings.lamb = lamb)),
            Lit::when(move |world| settings(world).lamb == lamb),
        )
    };
    let columns = if layout.is_cramped() { 2 } else { 4 };
    (grid(columns, 7.0), each(LambColour::ALL.map(choice)))
}
