//! The page that rebinds keys and pad buttons.

use super::lookups::settings;
use crate::game::input::{Keymap, Listening, Stroke};
use crate::game::prelude::*;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Controls, build);
    let cancel = |mut rebinding: ResMut<Rebinding>| rebinding.0 = None;
    let capture = capture.run_if(resource_equals(Listening::Capture));
    let listen = listen.run_if(resource_changed::<Rebinding>);
    app.init_resource::<Rebinding>()
        .add_observer(cancel_on_press)
        .add_systems(OnExit(Page::Controls), cancel)
        .add_systems(Update, capture.in_set(FrameSet::Decide))
        .add_systems(Update, listen.in_set(PresentSet::Scene));
}

/// The control that waits for its new key or button.
#[derive(Resource, Default)]
struct Rebinding(Option<Control>);

fn binding(control: Control) -> impl Bundle {
    let waits = move |world: &World| world.resource::<Rebinding>().0 == Some(control);
    let value = live(move |world| {
        let settings = settings(world);
        if waits(world) {
            words::press_one().into()
        } else {
            let key = world.resource::<Keymap>().key_for(control, settings);
            words::bindings(&key, control.button(settings))
        }
    });
    let press = observe(move |_: On<Activate>, mut rebinding: ResMut<Rebinding>| {
        rebinding.0 = Some(control)
    });
    (
        field(words::control(control), value, press),
        Lit::when(waits),
    )
}

fn reset(_: On<Activate>, mut commands: Commands) {
    commands.trigger(ChangeSettings::new(|settings| {
        settings.keys.clear();
        settings.buttons.clear();
    }));
    commands.write_message(Notice(words::controls_reset().into()));
}

fn build(mut sheet: Sheet) {
    let (columns, width) = match sheet.layout.width {
        Width::Narrow => (1, 420.0),
        Width::Medium => (2, 600.0),
        Width::Wide => (3, 840.0),
    };
    let body = children![
        note(words::rebind_help(), 15.0),
        (grid(columns, 7.0), each(Control::all().map(binding))),
    ];
    let foot = children![
        button(ButtonStyle::INSET, words::reset(), observe(reset)),
        button(ButtonStyle::PRIMARY, words::done(), goes_back()),
    ];
    sheet.spawn(card(width, words::controls(), body, foot));
}

fn listen(rebinding: Res<Rebinding>, mut listening: ResMut<Listening>) {
    *listening = if rebinding.0.is_some() {
        Listening::Capture
    } else {
        Listening::Controls
    };
}

fn cancel_on_press(_: On<Pointer<Press>>, mut rebinding: ResMut<Rebinding>) {
    if rebinding.0.is_some() {
        rebinding.0 = None;
    }
}

fn capture(
    mut actions: MessageReader<Action>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        match (action, rebinding.0) {
            (Action::Move(_, Stroke::Repeat(_), _), _) => continue,
            (Action::Captured(binding), Some(control)) => {
                let binding = binding.clone();
                commands.trigger(ChangeSettings::new(move |settings| {
                    control.rebind(&binding, settings)
                }));
            }
            (Action::Move(..) | Action::Confirm | Action::Erase, Some(_)) => {
                _ = notices.write(Notice(words::fixed_keys().into()))
            }
            _ => {}
        }
        rebinding.0 = None;
    }
}
