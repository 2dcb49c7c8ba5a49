//! Music and effects, through kira. With no sound device it stops asking, and the game plays on.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::host;
use crate::formats::save::{Scenery, Settings};
use crate::game::services::{Cue, Saved, Slices};
use crate::game::state::Show;
use crate::game::ui::theme::Theme;
use crate::synth::{Effect, Recording, SAMPLE_RATE, Tune};

const SILENCE_DB: f32 = -60.0;
const FADE: std::time::Duration = std::time::Duration::from_millis(900);
/// The least time between two plays of one effect, however fast the lamb goes.
const SPACING_SECONDS: f64 = 0.06;
/// Steps walk up and down a pentatonic scale.
const STEP_PITCHES: [f64; 6] = [1.0, 1.122, 1.26, 1.498, 1.26, 1.122];

pub(super) fn plugin(app: &mut App) {
    app.add_audio_channel::<Music>()
        .init_resource::<Speaker>()
        .add_systems(
            Update,
            (
                find_speaker,
                (play_music, play_effects, sweep)
                    .run_if(|speaker: Res<Speaker>| matches!(*speaker, Speaker::Present)),
            )
                .chain()
                .in_set(Show::Draw),
        );
}

#[derive(Resource)]
struct Music;

/// Without a device, kira's commands would queue up for ever.
#[derive(Resource, Default)]
enum Speaker {
    #[default]
    Untried,
    /// One silent sound has been sent. It gets an instance only if there is a device.
    Probing(Handle<AudioInstance>),
    Present,
}

fn source(frames: &[[f32; 2]]) -> AudioSource {
    AudioSource {
        sound: StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: frames
                .iter()
                .map(|&[left, right]| Frame::new(left, right))
                .collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        },
    }
}

/// A volume in percent as decibels, on a curve whose steps sound even. None is silence.
fn decibels(percent: u32, settings: &Settings) -> Option<f32> {
    (percent > 0 && !settings.muted).then(|| 30.0 * (percent as f32 / 100.0).log10())
}

fn find_speaker(
    mut speaker: ResMut<Speaker>,
    audio: Res<Audio>,
    mut sources: ResMut<Assets<AudioSource>>,
    instances: Res<Assets<AudioInstance>>,
) {
    match &*speaker {
        Speaker::Untried if host::may_play_sound() => {
            *speaker = Speaker::Probing(audio.play(sources.add(source(&[[0.0; 2]; 16]))).handle());
        }
        Speaker::Probing(probe) if instances.contains(probe) => *speaker = Speaker::Present,
        _ => {}
    }
}

#[derive(Default)]
struct Jukebox {
    recorded: HashMap<Tune, Handle<AudioSource>>,
    recording: Option<(Tune, Recording)>,
    playing: Option<Tune>,
    volume: Option<f32>,
}

fn play_music(
    mut jukebox: Local<Jukebox>,
    channel: Res<AudioChannel<Music>>,
    (theme, saved): (Res<Theme>, Res<Saved>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut slices: Slices,
) {
    let volume = decibels(saved.settings.music, &saved.settings);
    if std::mem::replace(&mut jukebox.volume, volume) != volume {
        channel.set_volume(volume.unwrap_or(SILENCE_DB));
    }
    let tune = match theme.scenery {
        Scenery::Meadow => Tune::Meadow,
        Scenery::Underground => Tune::Underground,
    };
    if jukebox.playing == Some(tune) || volume.is_none() {
        return;
    }
    if let Some(recorded) = jukebox.recorded.get(&tune) {
        channel.stop().linear_fade_out(FADE);
        channel.play(recorded.clone()).looped().linear_fade_in(FADE);
        jukebox.playing = Some(tune);
        return;
    }
    jukebox.recording.take_if(|recording| recording.0 != tune);
    let (_, recording) = jukebox
        .recording
        .get_or_insert_with(|| (tune, Recording::new(tune)));
    if let Some(frames) = slices.run(|| recording.advance(4096)) {
        jukebox.recording = None;
        jukebox.recorded.insert(tune, sources.add(source(&frames)));
    }
}

fn play_effects(
    mut cues: MessageReader<Cue>,
    mut known: Local<HashMap<Effect, (Handle<AudioSource>, f64)>>,
    mut steps: Local<usize>,
    audio: Res<Audio>,
    (saved, time): (Res<Saved>, Res<Time>),
    mut sources: ResMut<Assets<AudioSource>>,
) {
    let now = time.elapsed_secs_f64();
    for &Cue(effect) in cues.read() {
        let Some(volume) = decibels(saved.settings.effects, &saved.settings) else {
            continue;
        };
        let (sound, played) = known
            .entry(effect)
            .or_insert_with(|| (sources.add(source(&effect.render())), f64::MIN));
        if now >= *played + SPACING_SECONDS {
            *played = now;
            *steps += usize::from(effect == Effect::Step);
            let pitch = if effect == Effect::Step {
                STEP_PITCHES[*steps % STEP_PITCHES.len()]
            } else {
                1.0
            };
            audio
                .play(sound.clone())
                .with_volume(volume)
                .with_playback_rate(pitch);
        }
    }
}

/// Every sound played leaves an instance behind.
fn sweep(mut instances: ResMut<Assets<AudioInstance>>) {
    let stopped = instances
        .iter()
        .filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in stopped.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}
