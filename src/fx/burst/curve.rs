//! The easing curves that presets are made of. Each takes the share of a life that has passed.

use crate::fx::lanes::{Lanes, sine};

const IN_START_SLOPE: f32 = 0.25;
/// Periods of a cosine in a life.
const ELASTIC_SWINGS: f32 = 1.5;
/// A puff is full after one part in this many of its life.
const PUFF_RISE_RATE: f32 = 10.0;
/// A twinkle swings about the first by the second, as many times in a life as the third.
const TWINKLE_MEAN: f32 = 0.65;
const TWINKLE_SWING: f32 = 0.35;
const TWINKLE_FLICKERS: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub enum Curve {
    /// Always 1.
    Full,
    /// From 0 to 1, ever faster.
    In,
    /// From 0 to 1, ever slower.
    Out,
    /// From 0 to 1, nearly all of it at once, like something light thrown into the air.
    Snap,
    /// From 0 to well past 1, and back to settle there.
    Elastic,
    /// From 1 to 0, ever faster.
    Fade,
    /// Half a sine: from 0 to 1 and back.
    Arch,
    /// From 0 quickly to 1, and slowly back.
    Puff,
    /// Fades while it flickers.
    Twinkle,
}

impl Curve {
    /// No curve goes higher.
    pub const PEAK: f32 = 1.4;

    #[inline(always)]
    pub fn at(self, share: Lanes) -> Lanes {
        let remaining = 1.0 - share;
        let cubed = remaining * remaining * remaining;
        let fade = 1.0 - share * share;
        match self {
            Self::Full => Lanes::ONE,
            Self::In => share * (IN_START_SLOPE + (1.0 - IN_START_SLOPE) * share * share),
            Self::Out => 1.0 - cubed,
            Self::Snap => 1.0 - cubed * cubed,
            Self::Elastic => 1.0 - cubed * sine(share * ELASTIC_SWINGS + 0.25),
            Self::Fade => fade,
            Self::Arch => sine(share * 0.5),
            Self::Puff => (share * PUFF_RISE_RATE).fast_min(fade),
            Self::Twinkle => fade * (TWINKLE_MEAN + TWINKLE_SWING * sine(share * TWINKLE_FLICKERS)),
        }
    }

    /// [`Self::at`] for a single number.
    pub fn at_scalar(self, share: f32) -> f32 {
        self.at(share.into()).as_array()[0]
    }
}
