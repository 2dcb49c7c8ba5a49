//! The instruments: four fading sine waves each, under a soft envelope.

/// One sine wave of an instrument's sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub ratio: f64,
    pub amplitude: f64,
    /// Seconds in which it fades to 1/e.
    pub fade: f64,
}

/// A timbre, and how it sits in the room.
#[derive(Debug, PartialEq)]
pub(super) struct Instrument {
    pub partials: [Partial; 4],
    /// Seconds from silence to full level.
    pub attack: f32,
    /// Seconds that a note rings on after its written end.
    pub release: f32,
    /// The share of its sound that goes to the reverberation.
    pub room: f32,
    /// The share that goes to the echo, in a piece that has one.
    pub echo: f32,
}

impl Instrument {
    /// The instrument that a score calls `name`.
    pub(super) fn named(name: &str) -> Result<&'static Self, String> {
        let found = INSTRUMENTS.iter().find(|(known, _)| *known == name);
        found.map(|&(_, instrument)| instrument).ok_or_else(|| {
            let names = INSTRUMENTS.map(|(known, _)| known).join(", ");
            format!("`{name}` is not an instrument; choose from {names}")
        })
    }

    /// Whether a note lasts for as long as it is held.
    pub(super) fn sustains(&self) -> bool {
        self.partials[0].fade.is_infinite()
    }
}

const INSTRUMENTS: [(&str, &Instrument); 6] = [
    ("kalimba", &KALIMBA),
    ("music-box", &MUSIC_BOX),
    ("harp", &HARP),
    ("glass", &GLASS),
    ("pad", &PAD),
    ("bass", &BASS),
];

const fn partial(ratio: f64, amplitude: f64, fade: f64) -> Partial {
    Partial {
        ratio,
        amplitude,
        fade,
    }
}

/// A tine's first overtone lies near six times its pitch and dies at once: that is the "plink".
const KALIMBA: Instrument = Instrument {
    partials: [
        partial(1.0, 0.85, 0.6),
        partial(2.0, 0.13, 0.28),
        partial(3.0, 0.05, 0.12),
        partial(5.95, 0.07, 0.035),
    ],
    attack: 0.008,
    release: 1.1,
    room: 0.5,
    echo: 0.4,
};

/// Two teeth tuned almost alike, so that the note shimmers.
const MUSIC_BOX: Instrument = Instrument {
    partials: [
        partial(1.0, 0.7, 0.8),
        partial(1.003, 0.18, 0.8),
        partial(2.0, 0.12, 0.4),
        partial(4.02, 0.09, 0.13),
    ],
    attack: 0.006,
    release: 1.2,
    room: 0.7,
    echo: 0.8,
};

const HARP: Instrument = Instrument {
    partials: [
        partial(1.0, 0.75, 0.7),
        partial(2.0, 0.3, 0.4),
        partial(3.0, 0.12, 0.22),
        partial(4.0, 0.05, 0.12),
    ],
    attack: 0.012,
    release: 0.9,
    room: 0.5,
    echo: 0.2,
};

const GLASS: Instrument = Instrument {
    partials: [
        partial(1.0, 0.7, 1.2),
        partial(1.004, 0.17, 1.4),
        partial(3.0, 0.08, 0.7),
        partial(5.04, 0.035, 0.25),
    ],
    attack: 0.03,
    release: 1.2,
    room: 0.7,
    echo: 0.45,
};

/// The detuned pair is unequal, so it swells and ebbs without ever cancelling.
const PAD: Instrument = Instrument {
    partials: [
        partial(0.9995, 0.8, f64::INFINITY),
        partial(1.002, 0.2, f64::INFINITY),
        partial(2.002, 0.26, f64::INFINITY),
        partial(2.997, 0.08, f64::INFINITY),
    ],
    attack: 0.7,
    release: 0.8,
    room: 0.35,
    echo: 0.0,
};

/// Its overtones carry the line on speakers too small for the fundamental.
const BASS: Instrument = Instrument {
    partials: [
        partial(1.0, 0.8, 2.4),
        partial(2.0, 0.36, 1.5),
        partial(3.0, 0.14, 0.8),
        partial(4.0, 0.05, 0.4),
    ],
    attack: 0.035,
    release: 0.16,
    room: 0.0,
    echo: 0.0,
};

/// A knock on a wooden bar, for effects.
pub(super) const WOOD: Instrument = Instrument {
    partials: [
        partial(1.0, 0.8, 0.035),
        partial(1.58, 0.08, 0.012),
        partial(2.0, 0.1, 0.02),
        partial(3.9, 0.08, 0.008),
    ],
    attack: 0.004,
    release: 0.036,
    room: 0.0,
    echo: 0.0,
};

/// A small bell, for effects.
pub(super) const CHIME: Instrument = Instrument {
    partials: [
        partial(1.0, 0.75, 0.2),
        partial(1.004, 0.1, 0.3),
        partial(2.0, 0.14, 0.12),
        partial(4.0, 0.05, 0.04),
    ],
    attack: 0.006,
    release: 0.16,
    room: 0.0,
    echo: 0.0,
};
