//! Measurements of the finished sound.

use std::sync::LazyLock;

use super::instrument::Instrument;
use super::tone::{Mix, Note, Tone};
use super::{BLOCK, Effect, SAMPLE_RATE, StereoFrame, Tune, TuneRenderer};

const SECOND: usize = SAMPLE_RATE as usize;

static LOOPS: LazyLock<[(Tune, Vec<StereoFrame>); 9]> = LazyLock::new(|| {
    Tune::ALL.map(|tune| (tune, TuneRenderer::new(tune).advance(usize::MAX).unwrap()))
});

fn peak(frames: &[StereoFrame]) -> f32 {
    let samples = frames.as_flattened().iter();
    samples.fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn mean(frames: &[StereoFrame], measure: impl Fn(f64, f64) -> f64) -> f64 {
    let each = frames
        .iter()
        .map(|&[left, right]| measure(left.into(), right.into()));
    each.sum::<f64>() / frames.len() as f64
}

fn rms_decibels(frames: &[StereoFrame]) -> f64 {
    let power = |left: f64, right: f64| f64::midpoint(left * left, right * right);
    10.0 * mean(frames, power).log10()
}

/// The sharpest corner in the wave. A click is a corner far sharper than any note makes.
fn sharpest_corner(frames: &[StereoFrame]) -> f32 {
    let corner =
        |at: &[StereoFrame], side: usize| (at[0][side] - 2.0 * at[1][side] + at[2][side]).abs();
    frames
        .windows(3)
        .map(|at| corner(at, 0).max(corner(at, 1)))
        .fold(0.0, f32::max)
}

#[test]
fn each_piece_is_long_and_at_a_background_level() {
    for (tune, frames) in &*LOOPS {
        let seconds = match tune {
            Tune::Meadow | Tune::Underground => 75..100,
            _ => 30..60,
        };
        assert!(seconds.contains(&(frames.len() / SECOND)), "{tune:?}");
        let (level, peak) = (rms_decibels(frames), peak(frames));
        assert!((-22.0..-19.0).contains(&level), "{tune:?}: {level} dB");
        assert!(peak < 0.6, "{tune:?}: peak {peak}");
    }
}

#[test]
fn each_piece_is_balanced_stereo_with_no_offset() {
    for (tune, frames) in &*LOOPS {
        assert!(mean(frames, |left, _| left).abs() < 1e-4, "{tune:?}");
        assert!(mean(frames, |_, right| right).abs() < 1e-4, "{tune:?}");
        let left = mean(frames, |left, _| left * left);
        let right = mean(frames, |_, right| right * right);
        assert!(
            (0.7..1.4).contains(&(left / right)),
            "{tune:?}: {left} to {right}"
        );
        let likeness = mean(frames, |left, right| left * right) / (left * right).sqrt();
        assert!((0.5..0.98).contains(&likeness), "{tune:?}: {likeness}");
    }
}

#[test]
fn no_piece_falls_silent() {
    for (tune, frames) in &*LOOPS {
        for (half_seconds, stretch) in frames.chunks_exact(SECOND / 2).enumerate() {
            let level = rms_decibels(stretch);
            assert!(level > -38.0, "{tune:?} at {}s", half_seconds / 2);
        }
    }
}

#[test]
fn the_seam_is_as_smooth_as_the_music_before_it() {
    for (tune, frames) in &*LOOPS {
        let ending = &frames[frames.len() - SECOND / 20..];
        let seam = [&frames[frames.len() - 2..], &frames[..2]].concat();
        assert!(peak(&seam) > 0.0, "{tune:?}");
        assert!(
            sharpest_corner(&seam) <= 1.5 * sharpest_corner(ending),
            "{tune:?}"
        );
    }
}

#[test]
fn slicing_changes_nothing() {
    for (tune, whole) in &*LOOPS {
        let mut renderer = TuneRenderer::new(*tune);
        let mut slices = [1, 0, 4_801, 47, 30_000].into_iter().cycle();
        let joined = slices.find_map(|frames| renderer.advance(frames)).unwrap();
        assert!(joined == *whole, "{tune:?}");
        assert!(renderer.advance(SECOND).is_none());
    }
}

#[test]
fn a_note_is_in_tune() {
    let instrument = Instrument::named("bass").unwrap();
    let mut tone = Tone::new(Note {
        instrument,
        pitch: 45,
        start: 0,
        length: 1_000,
        gain: 1.0,
        pan: 0.0,
    });
    let mut two_seconds = vec![[Mix::default(); BLOCK]; 2 * SECOND / BLOCK];
    for block in &mut two_seconds {
        tone.play(block);
    }
    let falls = |pair: &&[Mix]| pair[0].direct[0] > 0.0 && pair[1].direct[0] <= 0.0;
    let last_second = &two_seconds.as_flattened()[SECOND..];
    assert_eq!(last_second.windows(2).filter(falls).count(), 110);
}

#[test]
fn effects_are_short_soft_and_free_of_clicks() {
    for effect in Effect::ALL {
        let frames = effect.render();
        assert!(frames.len() < 2 * SECOND, "{effect:?}");
        let (loudest, ends) = (peak(&frames), [frames[0], frames[frames.len() - 1]]);
        assert!((0.03..0.4).contains(&loudest), "{effect:?}: {loudest}");
        assert!(peak(&ends) < 1e-4, "{effect:?}");
        assert!(mean(&frames, f64::midpoint).abs() < 1e-3, "{effect:?}");
    }
}

#[test]
fn a_step_is_the_quietest_effect_and_ends_before_the_next() {
    let step = Effect::Step.render();
    assert!(step.len() <= SECOND / 20);
    for effect in Effect::ALL {
        assert!(peak(&effect.render()) >= peak(&step), "{effect:?}");
    }
}
