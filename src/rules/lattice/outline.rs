//! The outlines that a code can name. Codes are permanent, so these drawings are too.

use super::{Mask, Tessellation};

/// A drawing is 100 by 100, and is stretched to the maze. Cells are placed in it this much finer.
const FINENESS: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outline {
    Heart,
    Star,
    Moon,
    Fish,
    Cat,
    Butterfly,
    House,
    Tree,
}

enum OutlinePart {
    /// Its centre and its radii.
    Ellipse([i8; 2], [i8; 2]),
    Polygon(&'static [[i8; 2]]),
}

impl Outline {
    pub(crate) const ALL: [Self; 8] = [
        Self::Heart,
        Self::Star,
        Self::Moon,
        Self::Fish,
        Self::Cat,
        Self::Butterfly,
        Self::House,
        Self::Tree,
    ];
    /// With fewer cells on a side, one outline looks like another.
    pub(crate) const MIN_SIDE: u32 = 6;

    pub(crate) const fn name(self) -> &'static str {
        [
            "heart",
            "star",
            "moon",
            "fish",
            "cat",
            "butterfly",
            "house",
            "tree",
        ][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name() == name)
    }

    /// The cells whose middles are inside, but for any at a tip that are cut off from the rest.
    pub(crate) fn mask(self, tessellation: Tessellation) -> Mask {
        let [parts, holes] = self.drawing();
        let mut mask = Mask::new(tessellation, |cell| {
            let [middle, extent] = tessellation.whole_position(cell);
            let point = [0, 1].map(|axis| middle[axis] * 100 * FINENESS / extent[axis]);
            let holds = |part: &OutlinePart| part.holds(point);
            parts.iter().any(holds) && !holes.iter().any(holds)
        });
        mask.keep_largest();
        mask
    }

    /// The parts that make it, and those that are cut out of them.
    #[rustfmt::skip]
    const fn drawing(self) -> [&'static [OutlinePart]; 2] {
        use OutlinePart::{Ellipse, Polygon};
        match self {
            Self::Heart => [&[
                Ellipse([27, 29], [28, 30]),
                Ellipse([73, 29], [28, 30]),
                Polygon(&[[6, 49], [50, 25], [94, 49], [50, 103]]),
            ], &[]],
            Self::Star => [&[Polygon(&[
                [50, -6], [66, 31], [106, 35], [76, 62], [84, 104],
                [50, 82], [16, 104], [24, 62], [-6, 35], [34, 31],
            ])], &[]],
            Self::Moon => [&[Ellipse([56, 50], [57, 51])], &[Ellipse([82, 46], [41, 39])]],
            Self::Fish => [&[
                Ellipse([39, 53], [40, 34]),
                Polygon(&[[66, 53], [102, 10], [95, 53], [102, 96]]),
                Polygon(&[[26, 24], [50, -3], [62, 28]]),
                Polygon(&[[34, 82], [54, 103], [58, 78]]),
            ], &[Ellipse([17, 44], [4, 6])]],
            Self::Cat => [&[
                Ellipse([50, 62], [51, 39]),
                Polygon(&[[3, 52], [7, -6], [44, 28]]),
                Polygon(&[[97, 52], [93, -6], [56, 28]]),
            ], &[
                Ellipse([30, 55], [6, 8]),
                Ellipse([70, 55], [6, 8]),
                Polygon(&[[42, 70], [58, 70], [50, 81]]),
            ]],
            Self::Butterfly => [&[
                Ellipse([21, 26], [22, 27]),
                Ellipse([79, 26], [22, 27]),
                Ellipse([26, 78], [18, 23]),
                Ellipse([74, 78], [18, 23]),
                Polygon(&[[32, 6], [50, 32], [68, 6], [70, 60], [60, 90], [50, 72], [40, 90], [30, 60]]),
            ], &[]],
            Self::House => [&[
                Polygon(&[[50, -3], [104, 46], [88, 46], [88, 101], [12, 101], [12, 46], [-4, 46]]),
                Polygon(&[[70, 5], [83, 5], [83, 40], [70, 40]]),
            ], &[Polygon(&[[42, 72], [58, 72], [58, 102], [42, 102]])]],
            Self::Tree => [&[
                Polygon(&[[50, -4], [80, 30], [20, 30]]),
                Polygon(&[[50, 10], [93, 57], [7, 57]]),
                Polygon(&[[50, 32], [104, 85], [-4, 85]]),
                Polygon(&[[39, 80], [61, 80], [61, 101], [39, 101]]),
            ], &[]],
        }
    }
}

impl OutlinePart {
    fn holds(&self, [x, y]: [i64; 2]) -> bool {
        let fine = |pair: [i8; 2]| pair.map(|it| i64::from(it) * FINENESS);
        match *self {
            Self::Ellipse(centre, radii) => {
                let ([centre_x, centre_y], [across, down]) = (fine(centre), fine(radii));
                ((x - centre_x) * down).pow(2) + ((y - centre_y) * across).pow(2)
                    <= (across * down).pow(2)
            }
            Self::Polygon(corners) => {
                let crosses = |&(&from, &to): &(&[i8; 2], &[i8; 2])| {
                    let ([x0, y0], [x1, y1]) = (fine(from), fine(to));
                    (y0 > y) != (y1 > y)
                        && ((x - x0) * (y1 - y0) < (x1 - x0) * (y - y0)) == (y1 > y0)
                };
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                sides.filter(crosses).count() % 2 == 1
            }
        }
    }
}
