//! Versions of the physics, and every way in which they differ.
//!
//! People always play the newest. An older one is kept so that runs recorded under it still win. To change what a
//! recorded run would do, add a version and a question here, and ask that question where the rule is.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    V1 = 1,
    #[default]
    V2 = 2,
}

impl Rules {
    pub const NEWEST: Self = Self::V2;

    pub fn from_number(number: u32) -> Option<Self> {
        [Self::V1, Self::V2].into_iter().find(|rules| rules.number() == number)
    }

    pub fn number(self) -> u32 {
        self as u32
    }

    /// A see-saw throws through its joint. Under rules 1 the throw is a velocity written onto the body.
    pub(super) fn has_real_springs(self) -> bool {
        self >= Self::V2
    }

    /// The rebound and the chain.
    pub(super) fn has_momentum(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 a checkpoint counts again whenever another has been touched since.
    pub(super) fn counts_checkpoints_once(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 a landing on a plank or a crate may bounce.
    pub(super) fn steadies_every_landing(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 switches and doors feel a crate as the circle that fits inside it.
    pub(super) fn feels_whole_crates(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 a very fast body may pass through a platform or a sensor between two ticks.
    pub(super) fn catches_fast_bodies(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 a belt that runs into a corner can drag the wheel into the ground, or shoot it out.
    pub(super) fn frees_jammed_wheel(self) -> bool {
        self >= Self::V2
    }

    /// Under rules 1 a body that comes out inside a second portal goes straight on through it.
    pub(super) fn must_leave_every_portal_at_an_exit(self) -> bool {
        self >= Self::V2
    }
}
