//! Whether there is a sound device, and opening it again when it has gone or changed.
//!
//! kira follows a change from one device to another. It stays silent if there is none at the start
//! or for a moment, or if the new one fails to open.

use std::mem;
use std::time::Duration;

use bevy::ecs::component::ComponentId;
use bevy::window::WindowFocused;
use bevy_kira_audio::prelude::*;

use super::host;
use crate::game::prelude::*;
use crate::game::services::Host;
use crate::synth::SAMPLE_RATE;

/// How often a silent sound is sent, and how long it may take to be played.
const PROBE_TIME: Duration = Duration::from_secs(2);

/// Adds kira, and notes the type in which it keeps the device.
pub(super) fn kira_plugin(app: &mut App) {
    let non_sends = |app: &App| -> Vec<_> {
        app.world()
            .storages()
            .non_sends
            .iter()
            .map(|it| it.0)
            .collect()
    };
    let before = non_sends(app);
    app.add_plugins(AudioPlugin);
    let output = non_sends(app).into_iter().find(|id| !before.contains(id));
    app.insert_resource(SoundDevice {
        output,
        ..default()
    })
    .add_systems(Update, probe.in_set(PresentSet::Camera));
}

#[derive(Resource, Default)]
pub(super) struct SoundDevice {
    output: Option<ComponentId>,
    /// The last silent sound, and when it was sent.
    probe: Option<(Handle<AudioInstance>, Duration)>,
    /// Without a device, kira's commands would queue up for ever.
    pub is_present: bool,
    was_ever_present: bool,
}

/// The device is a new one, on which nothing is playing.
#[derive(Event)]
pub(super) struct SoundReopened;

pub(super) fn source(frames: &[[f32; 2]]) -> AudioSource {
    let frames = frames.iter().map(|&[left, right]| Frame::new(left, right));
    AudioSource {
        sound: StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: frames.collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        },
    }
}

fn probe(
    mut device: ResMut<SoundDevice>,
    (audio, instances, mut sources): (
        Res<Audio>,
        Res<Assets<AudioInstance>>,
        ResMut<Assets<AudioSource>>,
    ),
    (time, place, settings): (Res<Time<Real>>, Res<Host>, Res<Saved<Settings>>),
    mut focus: MessageReader<WindowFocused>,
    mut commands: Commands,
) {
    let may_have_changed = focus.read().any(|it| it.focused) || settings.is_changed();
    let Some((probe, sent)) = device.probe.clone() else {
        if host::may_play_sound() {
            let silence = sources.add(source(&[[0.0; 2]; 16]));
            device.probe = Some((audio.play(silence).handle(), time.elapsed()));
        }
        return;
    };
    // It gets an instance only if there is a device.
    let state = instances.get(&probe).map(AudioInstance::state);
    device.is_present |= state.is_some();
    device.was_ever_present |= device.is_present;
    // A browser finds its own devices, and holds the sound of a hidden tab. A long frame may have
    // been a sleep, after which the device needs a moment.
    if *place == Host::Browser
        || time.elapsed() < sent + PROBE_TIME
        || time.delta() > PROBE_TIME / 2
    {
        return;
    }
    if device.is_present && state.is_none_or(|state| state == PlaybackState::Stopped) {
        device.probe = None;
    // Each try prints ALSA's complaints, so a machine that never had sound tries only on a sign.
    } else if device.was_ever_present || may_have_changed {
        (device.probe, device.is_present) = (None, false);
        commands.queue(reopen);
        commands.trigger(SoundReopened);
    }
}

/// `bevy_kira_audio` opens the device only as its plugin is built, into a private type. So that is
/// built once more, on this world, and the second set of systems is dropped.
fn reopen(world: &mut World) {
    let sources = world.remove_resource::<Assets<AudioSource>>();
    let schedules = mem::take(&mut *world.resource_mut::<Schedules>());
    if let Some(output) = world.resource::<SoundDevice>().output {
        world.remove_non_send_by_id(output);
    }
    let mut app = App::empty();
    mem::swap(world, app.world_mut());
    AudioPlugin.build(&mut app);
    mem::swap(world, app.world_mut());
    world.insert_resource(schedules);
    if let Some(sources) = sources {
        world.insert_resource(sources);
    }
}
