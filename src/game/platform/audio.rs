//! Music and effects, through kira. With no sound device it stops asking, and the game plays on.

use bevy::platform::collections::HashMap;
use bevy_kira_audio::prelude::*;

use super::sound_device::{SoundDevice, SoundReopened, source};
use crate::formats::save::Land;
use crate::game::prelude::*;
use crate::game::services::PlayHomeTone;
use crate::synth::{Tune, TuneRenderer};

const SILENCE_DB: f32 = -60.0;
const FADE: std::time::Duration = std::time::Duration::from_millis(900);
/// A loop takes about 10 MB. Two are the menu's and a round's.
const TUNES_KEPT: usize = 2;
/// The least time between two plays of one effect, however fast the lamb goes.
const SPACING_SECONDS: f64 = 0.06;
const HOME_TONE_OCTAVES: f32 = 2.0;
/// Steps walk up and down a pentatonic scale.
const STEP_PITCHES: [f64; 6] = [1.0, 1.122, 1.26, 1.498, 1.26, 1.122];

pub(super) fn plugin(app: &mut App) {
    let play = (play_music, play_effects, remove_stopped)
        .run_if(|device: Res<SoundDevice>| device.is_present);
    app.add_audio_channel::<Music>()
        .init_resource::<MusicPlayer>()
        .add_observer(|_: On<SoundReopened>, mut player: ResMut<MusicPlayer>| {
            (player.playing, player.volume) = (None, None)
        })
        .add_systems(Update, play.in_set(PresentSet::Draw));
}

#[derive(Resource)]
struct Music;

/// A volume in percent as decibels, on a curve whose steps sound even. None is silence.
fn decibels(percent: u32, settings: &Settings) -> Option<f32> {
    (percent > 0 && !settings.muted).then(|| 30.0 * (percent as f32 / 100.0).log10())
}

#[derive(Resource, Default)]
struct MusicPlayer {
    /// The latest last.
    recorded: Vec<(Tune, Handle<AudioSource>)>,
    recording: Option<(Tune, TuneRenderer)>,
    playing: Option<Tune>,
    volume: Option<f32>,
}

fn play_music(
    mut player: ResMut<MusicPlayer>,
    channel: Res<AudioChannel<Music>>,
    (theme, settings): (Res<Theme>, Res<Saved<Settings>>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut slices: Slices,
) {
    let volume = decibels(settings.music, &settings);
    if std::mem::replace(&mut player.volume, volume) != volume {
        channel.set_volume(volume.unwrap_or(SILENCE_DB));
    }
    let tune = match theme.land {
        Land::Meadow => Tune::Meadow,
        Land::Farm => Tune::Farm,
        Land::Castle => Tune::Castle,
        Land::Marsh => Tune::Marsh,
        Land::Cave => Tune::Underground,
        Land::Lake => Tune::Lake,
        Land::Warren => Tune::Warren,
        Land::Wood => Tune::Wood,
        Land::Garden => Tune::Garden,
    };
    if player.playing == Some(tune) || volume.is_none() {
        return;
    }
    if let Some(index) = player.recorded.iter().position(|it| it.0 == tune) {
        channel.stop().linear_fade_out(FADE);
        channel
            .play(player.recorded[index].1.clone())
            .looped()
            .linear_fade_in(FADE);
        player.recorded[index..].rotate_left(1);
        player.playing = Some(tune);
        return;
    }
    player.recording.take_if(|recording| recording.0 != tune);
    let (_, recording) = player
        .recording
        .get_or_insert_with(|| (tune, TuneRenderer::new(tune)));
    if let Some(frames) = slices.run(|| recording.advance(4096)) {
        player.recording = None;
        if player.recorded.len() == TUNES_KEPT {
            player.recorded.remove(0);
        }
        player.recorded.push((tune, sources.add(source(&frames))));
    }
}

fn play_effects(
    (mut sounds, mut tones): (MessageReader<PlaySound>, MessageReader<PlayHomeTone>),
    mut known: Local<HashMap<Effect, (Handle<AudioSource>, f64)>>,
    mut steps: Local<usize>,
    audio: Res<Audio>,
    (settings, time): (Res<Saved<Settings>>, Res<Time>),
    mut sources: ResMut<Assets<AudioSource>>,
) {
    let now = time.elapsed_secs_f64();
    let tones = tones.read().map(|tone| {
        (
            Effect::HomeTone,
            f64::from(HOME_TONE_OCTAVES * tone.0).exp2(),
        )
    });
    for (effect, own_pitch) in sounds.read().map(|sound| (sound.0, 1.0)).chain(tones) {
        let Some(volume) = decibels(settings.effects, &settings) else {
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
                own_pitch
            };
            let mut playing = audio.play(sound.clone());
            playing.with_volume(volume).with_playback_rate(pitch);
        }
    }
}

/// Every sound played leaves an instance behind.
fn remove_stopped(mut instances: ResMut<Assets<AudioInstance>>) {
    let stopped = instances
        .iter()
        .filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in stopped.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}
