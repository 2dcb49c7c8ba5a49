//! The room and the echo that a piece is played in.
//!
//! Both are linear and never vary with time, which a seamless loop depends on.

use super::tone::Mix;
use super::{SAMPLE_RATE, StereoFrame};

/// Frames that sound takes along each path between the walls. Primes, so that no two coincide.
const PATHS: [usize; 6] = [809, 1_009, 1_237, 1_481, 1_753, 2_053];
/// Frames of delay in the two filters that diffuse a sound before it enters the room.
const ALL_PASS_DELAYS: [usize; 2] = [113, 337];
const ALL_PASS_FEEDBACK: f32 = 0.6;
/// How fast a wall follows the sound that hits it. Below 1, high notes die first.
const WALL_BRIGHTNESS: f32 = 0.7;
const ROOM_LEVEL: f32 = 0.17;
const ECHO_FEEDBACK: f32 = 0.45;
const ECHO_BRIGHTNESS: f32 = 0.5;

/// Gives back what was put in a fixed number of frames ago.
#[derive(Debug)]
struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self {
            samples: vec![0.0; frames.max(1)],
            at: 0,
        }
    }

    #[inline]
    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    #[inline]
    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
    }
}

/// A delay that gives its sound back quieter and duller.
#[derive(Debug)]
struct DampedDelay {
    delay: Delay,
    kept: f32,
    brightness: f32,
    output: f32,
}

impl DampedDelay {
    fn new(frames: usize, kept: f32, brightness: f32) -> Self {
        Self {
            delay: Delay::new(frames),
            kept,
            brightness,
            output: 0.0,
        }
    }

    #[inline]
    fn read(&mut self) -> f32 {
        self.output += (self.delay.oldest() * self.kept - self.output) * self.brightness;
        self.output
    }
}

/// A feedback delay network for the room, and an echo that bounces from side to side.
#[derive(Debug)]
pub(super) struct Reverb {
    all_passes: [Delay; 2],
    paths: [DampedDelay; PATHS.len()],
    echo: Option<[DampedDelay; 2]>,
}

impl Reverb {
    /// A room whose sound falls by 60 dB in `room_seconds`.
    pub(super) fn new(room_seconds: f32, echo_seconds: Option<f32>) -> Self {
        let rate = SAMPLE_RATE as f32;
        let path = |frames: usize| {
            let kept = super::gain(-60.0 * frames as f32 / rate / room_seconds);
            DampedDelay::new(frames, kept, WALL_BRIGHTNESS)
        };
        let echo = |seconds: f32| {
            [(seconds * rate) as usize; 2]
                .map(|frames| DampedDelay::new(frames, ECHO_FEEDBACK, ECHO_BRIGHTNESS))
        };
        Self {
            all_passes: ALL_PASS_DELAYS.map(Delay::new),
            paths: PATHS.map(path),
            echo: echo_seconds.map(echo),
        }
    }

    /// The next frame, with its echo and reverberation.
    #[inline]
    pub(super) fn process(&mut self, mix: Mix) -> StereoFrame {
        let [mut left, mut right] = mix.direct;
        let mut sent = mix.room;
        if let Some([near, far]) = &mut self.echo {
            let (first, second) = (near.read(), far.read());
            near.delay.push(mix.echo + second);
            far.delay.push(first);
            left += second;
            right += first;
            sent += first + second;
        }
        let room = self.reverberate(sent * ROOM_LEVEL);
        [left + room[0], right + room[1]]
    }

    #[inline]
    fn reverberate(&mut self, mut sent: f32) -> StereoFrame {
        for all_pass in &mut self.all_passes {
            let delayed = all_pass.oldest();
            let fed = sent + delayed * ALL_PASS_FEEDBACK;
            all_pass.push(fed);
            sent = delayed - fed * ALL_PASS_FEEDBACK;
        }
        let mut total = 0.0;
        for path in &mut self.paths {
            total += path.read();
        }
        // A Householder reflection: it feeds every path into every other and adds no energy.
        let shared = sent - total * (2.0 / PATHS.len() as f32);
        for path in &mut self.paths {
            path.delay.push(path.output + shared);
        }
        let output = |path: usize| self.paths[path].output;
        [
            output(0) - output(3) + output(4),
            output(1) - output(2) + output(5),
        ]
    }
}
