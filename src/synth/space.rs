//! The room and the echo that a piece is played in.
//!
//! Both are linear and never vary with time, which a seamless loop depends on.

use super::tone::Mix;
use super::{Frame, SAMPLE_RATE};

/// Frames that sound takes along each path between the walls. Primes, so that no two coincide.
const PATHS: [usize; 6] = [809, 1_009, 1_237, 1_481, 1_753, 2_053];
/// Frames of delay in the two filters that blur a sound before it enters the room.
const BLURS: [usize; 2] = [113, 337];
const BLUR_FEEDBACK: f32 = 0.6;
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
struct Reflection {
    delay: Delay,
    kept: f32,
    brightness: f32,
    heard: f32,
}

impl Reflection {
    fn new(frames: usize, kept: f32, brightness: f32) -> Self {
        Self {
            delay: Delay::new(frames),
            kept,
            brightness,
            heard: 0.0,
        }
    }

    #[inline]
    fn listen(&mut self) -> f32 {
        self.heard += (self.delay.oldest() * self.kept - self.heard) * self.brightness;
        self.heard
    }
}

/// A feedback delay network for the room, and an echo that bounces from side to side.
#[derive(Debug)]
pub(super) struct Space {
    blurs: [Delay; 2],
    paths: [Reflection; PATHS.len()],
    echo: Option<[Reflection; 2]>,
}

impl Space {
    /// A room whose sound falls by 60 dB in `room_seconds`.
    pub(super) fn new(room_seconds: f32, echo_seconds: Option<f32>) -> Self {
        let rate = SAMPLE_RATE as f32;
        let path = |frames: usize| {
            let kept = super::gain(-60.0 * frames as f32 / rate / room_seconds);
            Reflection::new(frames, kept, WALL_BRIGHTNESS)
        };
        let echo = |seconds: f32| {
            [(seconds * rate) as usize; 2]
                .map(|frames| Reflection::new(frames, ECHO_FEEDBACK, ECHO_BRIGHTNESS))
        };
        Self {
            blurs: BLURS.map(Delay::new),
            paths: PATHS.map(path),
            echo: echo_seconds.map(echo),
        }
    }

    /// What the listener hears next.
    #[inline]
    pub(super) fn hear(&mut self, mix: Mix) -> Frame {
        let [mut left, mut right] = mix.direct;
        let mut sent = mix.room;
        if let Some([near, far]) = &mut self.echo {
            let (first, second) = (near.listen(), far.listen());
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
    fn reverberate(&mut self, mut sent: f32) -> Frame {
        for blur in &mut self.blurs {
            let delayed = blur.oldest();
            let fed = sent + delayed * BLUR_FEEDBACK;
            blur.push(fed);
            sent = delayed - fed * BLUR_FEEDBACK;
        }
        let mut total = 0.0;
        for path in &mut self.paths {
            total += path.listen();
        }
        // A Householder reflection: it feeds every path into every other and adds no energy.
        let shared = sent - total * (2.0 / PATHS.len() as f32);
        for path in &mut self.paths {
            path.delay.push(path.heard + shared);
        }
        let heard = |path: usize| self.paths[path].heard;
        [
            heard(0) - heard(3) + heard(4),
            heard(1) - heard(2) + heard(5),
        ]
    }
}
