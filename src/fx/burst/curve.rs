//! The easing curves that presets are made of. Each takes the share of a life that has passed.

use crate::fx::lanes::{Lanes, sine};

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
        let left = 1.0 - share;
        let cubed = left * left * left;
        match self {
            Self::Full => Lanes::ONE,
            Self::In => share * (0.25 + 0.75 * share * share),
            Self::Out => 1.0 - cubed,
            Self::Snap => 1.0 - cubed * cubed,
            Self::Elastic => 1.0 - cubed * sine(share * 1.5 + 0.25),
            Self::Fade => 1.0 - share * share,
            Self::Arch => sine(share * 0.5),
            Self::Puff => (share * 10.0).fast_min(1.0 - share * share),
            Self::Twinkle => (1.0 - share * share) * (0.65 + 0.35 * sine(share * 5.0)),
        }
    }

    pub fn at_one(self, share: f32) -> f32 {
        self.at(share.into()).as_array()[0]
    }
}
