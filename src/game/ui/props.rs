//! Where a land's trees and plants stand, by a seed, in an area of any size.

use bevy::prelude::*;

use super::art::Art;
use super::land::LandLook;
use crate::rules::rng::Rng;

/// One drawing of the scenery. Lengths are UI pixels, with y growing downwards.
#[derive(Clone, Copy)]
pub(crate) struct Prop {
    pub art: Art,
    /// The point that it stands on.
    pub foot: Vec2,
    pub side: f32,
    pub sways: bool,
}

impl Prop {
    /// How far down its square a drawing has its foot.
    pub(crate) const FOOT: f32 = 0.9;

    pub(crate) fn square(self) -> Rect {
        let middle = self.foot - Vec2::Y * (Self::FOOT - 0.5) * self.side;
        Rect::from_center_size(middle, Vec2::splat(self.side))
    }

    /// Its square without the empty sides.
    pub(crate) fn bounds(self) -> Rect {
        Rect::from_center_size(self.square().center(), Vec2::new(0.84, 1.0) * self.side)
    }
}

/// Props whose feet are in `area` and that are on free ground, from the back to the front.
/// `tallest` is the side of a tree at the bottom of the area.
pub(crate) fn scatter(
    look: &LandLook,
    seed: u64,
    area: Rect,
    tallest: f32,
    is_free: impl Fn(Rect) -> bool,
) -> Vec<Prop> {
    let (mut rng, mut props) = (Rng::new(seed), Vec::<Prop>::new());
    let trees = (area.size() / tallest).element_product();
    // Each kind with its size, how often a place is tried for it, and the most that there may be.
    let kinds = [
        (&[look.feature][..], 1.35, 60.0, 1),
        (&look.tall[..], 1.0, look.density * trees, usize::MAX),
        (&look.small[..], 0.27, 2.6 * trees, usize::MAX),
    ];
    for (drawings, size, tries, most) in kinds {
        let before = props.len();
        for _ in 0..tries as usize {
            let share = Vec2::new(rng.share(), rng.share());
            // Farther ones are smaller, in three steps so that few images are drawn.
            let nearness = 0.7 + 0.15 * (share.y * 3.0).floor();
            let prop = Prop {
                art: Art::Scenery(drawings[usize::from(rng.below(5) > 2) % drawings.len()]),
                foot: area.min + share * area.size(),
                side: (tallest * size * nearness).round(),
                sways: size < 1.0,
            };
            let is_whole = most > 1 || area.inflate(-0.45 * prop.side).contains(prop.foot);
            let crowds = |(index, other): (usize, &Prop)| {
                // Trees may overlap each other a little, and nothing else.
                let overlap = if index >= before && !prop.sways {
                    0.07 + 0.012 * look.density
                } else {
                    0.0
                };
                let [one, other] = [prop, *other].map(|it| it.bounds().inflate(-overlap * it.side));
                !one.intersect(other).is_empty()
            };
            if props.len() - before < most
                && is_whole
                && is_free(prop.bounds())
                && !props.iter().enumerate().any(crowds)
            {
                props.push(prop);
            }
        }
    }
    props.sort_by_key(|prop| prop.foot.y as i32);
    props
}
