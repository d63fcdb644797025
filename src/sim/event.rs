//! What the simulation reports. The view and the sound answer these; the rules never touch either.

use glam::Vec2;

use crate::geometry::Place;

/// What has happened so far in this tick.
pub type Events = Vec<Event>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jump {
        at: Vec2,
    },
    /// `speed` is into the ground, in tiles a second.
    Land {
        at: Vec2,
        speed: f32,
    },
    /// Slam is pressed: a dive in the air, a stamp on the ground, or a drop through a ledge.
    Slam {
        at: Vec2,
    },
    /// A slam hits the ground.
    Impact {
        at: Vec2,
        normal: Vec2,
    },
    /// A jump as a dive lands.
    Rebound {
        at: Vec2,
    },
    /// A chain has grown to this many links, which is two or more.
    Chain {
        at: Vec2,
        links: u32,
    },
    ChainLost {
        at: Vec2,
        links: u32,
    },
    /// A see-saw throws the hero.
    SeesawThrow {
        at: Vec2,
    },
    /// A crate or a bomb hits something.
    Knock {
        at: Vec2,
        speed: f32,
    },
    FuseLit {
        at: Vec2,
    },
    Explosion {
        at: Vec2,
        radius: f32,
    },
    Regrow {
        at: Vec2,
    },
    Crumble {
        id: u32,
        at: Vec2,
    },
    /// The black hole centred at `into` takes the thing `id`.
    Swallow {
        id: u32,
        at: Vec2,
        /// The thing's own, in radians.
        angle: f32,
        into: Vec2,
    },
    /// `id` is `None` for the hero.
    Portal {
        id: Option<u32>,
        from: Vec2,
        to: Vec2,
    },
    Switch {
        at: Vec2,
        on: bool,
    },
    Door {
        at: Vec2,
    },
    /// Something on a path stops waiting.
    PathStarted {
        at: Vec2,
    },
    /// A creature sees the hero.
    Notice {
        at: Vec2,
    },
    /// The hero bounces on a creature, or is thrown by slamming one.
    Stomp {
        at: Vec2,
        is_slam: bool,
    },
    /// A crawler goes over on to its back, or rights itself.
    Flip {
        at: Vec2,
        is_over: bool,
    },
    /// A cannon is about to fire.
    Charge {
        at: Vec2,
    },
    /// `at` is the muzzle.
    Fire {
        at: Vec2,
        direction: Vec2,
    },
    /// Something vanishes in a puff: a spark, a drone, a cannon's oldest shot, or a rider whose carrier is gone.
    Pop {
        place: Place,
        /// True for a spark or a drone that was struck, and false for what is only cleared away.
        was_deadly: bool,
    },
    /// A heart is hit. With no hits left, it is gone.
    HeartHit {
        at: Vec2,
        hits_left: u32,
    },
    /// A boss's eyes open.
    Roar {
        at: Vec2,
    },
    /// A friend is freed.
    Rescue {
        at: Vec2,
    },
    Shard {
        at: Vec2,
    },
    Checkpoint {
        at: Vec2,
    },
    Death {
        at: Vec2,
        cause: Cause,
    },
    Respawn {
        at: Vec2,
    },
    Goal {
        at: Vec2,
    },
}

/// What ended a life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Spikes,
    Ribbon,
    BlackHoleCore {
        center: Vec2,
    },
    Creature,
    Spark,
    Crushed,
    Fell,
    /// The player asked to go back to the checkpoint.
    Retry,
    /// For a bomb that has gone off, or the rock that it broke. Blasts never kill the hero.
    Blast,
    /// For a drone that is slammed, a spark that strikes something, and a heart's last hit.
    Struck,
}

impl Event {
    /// Its name in a trace. For most events it is also the name of the sound's file.
    pub fn name(self) -> &'static str {
        let (name, _) = self.name_and_place();
        name
    }

    /// Where it happened.
    pub fn at(self) -> Vec2 {
        let (_, place) = self.name_and_place();
        place
    }

    fn name_and_place(self) -> (&'static str, Vec2) {
        match self {
            Self::Jump { at } => ("jump", at),
            Self::Land { at, .. } => ("land", at),
            Self::Slam { at } => ("slam", at),
            Self::Impact { at, .. } => ("impact", at),
            Self::Rebound { at } => ("rebound", at),
            Self::Chain { at, .. } => ("chain", at),
            Self::ChainLost { at, .. } => ("chain_lost", at),
            Self::SeesawThrow { at } => ("spring", at),
            Self::Knock { at, .. } => ("knock", at),
            Self::FuseLit { at } => ("fuse", at),
            Self::Explosion { at, .. } => ("explosion", at),
            Self::Regrow { at } => ("regrow", at),
            Self::Crumble { at, .. } => ("crumble", at),
            Self::Swallow { at, .. } => ("swallow", at),
            Self::Portal { from, .. } => ("portal", from),
            Self::Switch { at, .. } => ("switch", at),
            Self::Door { at } => ("door", at),
            Self::PathStarted { at } => ("start", at),
            Self::Notice { at } => ("notice", at),
            Self::Stomp { at, .. } => ("stomp", at),
            Self::Flip { at, .. } => ("flip", at),
            Self::Charge { at } => ("charge", at),
            Self::Fire { at, .. } => ("fire", at),
            Self::Pop { place, .. } => ("pop", place.center),
            Self::HeartHit { at, .. } => ("hit", at),
            Self::Roar { at } => ("roar", at),
            Self::Rescue { at } => ("rescue", at),
            Self::Shard { at } => ("shard", at),
            Self::Checkpoint { at } => ("checkpoint", at),
            Self::Death { at, .. } => ("death", at),
            Self::Respawn { at } => ("respawn", at),
            Self::Goal { at } => ("goal", at),
        }
    }
}
