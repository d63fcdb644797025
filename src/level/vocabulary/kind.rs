//! What classes have in common: how a thing moves, what it refers to, and whether it can be signalled.

use super::{Bomb, Camera, Cycle, Kind, Link, Monitor, Motion, Platform, Portal, Scenery, Targets};

/// `target`, and `target2` to `target8`.
pub const MAX_TARGETS: usize = 8;

impl Kind {
    /// `None` for a class that only the physics can move, if anything can.
    pub fn motion(&self) -> Option<Motion> {
        let motion = match self {
            Self::Platform(Platform { motion, wait, .. }) => return Some(Motion { wait: *wait, ..*motion }),
            Self::Cycle(cycle) => return Some(cycle.motion()),
            Self::Bomb(Bomb {
                motion, fixed: true, ..
            }) => motion,
            Self::BlackHole(hole) => &hole.motion,
            Self::Cannon(cannon) => &cannon.motion,
            Self::Eye(eye) => &eye.motion,
            Self::Friend(friend) => &friend.motion,
            Self::Heart(heart) => &heart.motion,
            Self::Portal(portal) => &portal.motion,
            Self::Scenery(scenery) => &scenery.motion,
            Self::Shard(shard) => &shard.motion,
            Self::Spikes(spikes) => &spikes.motion,
            _ => return None,
        };
        Some(motion.clone())
    }

    /// Whether it follows a path, spins or rides on something.
    pub fn moves(&self) -> bool {
        let has_motion = |motion: Motion| motion.path.is_some() || motion.spin != 0.0 || motion.attach.is_some();
        self.motion().is_some_and(has_motion)
    }

    /// The id in its `path` property.
    pub fn path(&self) -> Option<u32> {
        self.motion()?.path.map(|Link(id)| id)
    }

    /// The id in its `attach` property.
    pub fn carrier(&self) -> Option<u32> {
        self.motion()?.attach.map(|Link(id)| id)
    }

    /// The id of the object that a portal leads to, or that a monitor or a camera shows.
    pub fn target(&self) -> Option<u32> {
        match self {
            Self::Portal(Portal { target, .. })
            | Self::Monitor(Monitor { target, .. })
            | Self::Camera(Camera { target, .. }) => target.map(|Link(id)| id),
            _ => None,
        }
    }

    /// The ids in `target` to `target8`, in that order. `None` for a class that sends no signal.
    pub fn signal_slots(&self) -> Option<[Option<u32>; MAX_TARGETS]> {
        let targets = match self {
            Self::Heart(heart) => &heart.targets,
            Self::Relay(relay) => &relay.targets,
            Self::Switch(switch) => &switch.targets,
            Self::Trigger(trigger) => &trigger.targets,
            _ => return None,
        };
        Some(targets.slots())
    }

    /// The ids of all that it signals.
    pub fn signal_targets(&self) -> impl Iterator<Item = u32> + use<> {
        self.signal_slots().into_iter().flatten().flatten()
    }

    /// Whether a signal means anything to it.
    pub fn can_be_started(&self) -> bool {
        let always_answers = matches!(
            self,
            Self::BlackHole(_)
                | Self::Bomb(_)
                | Self::Cannon(_)
                | Self::Crawler(_)
                | Self::Current(_)
                | Self::Cycle(_)
                | Self::Door(_)
                | Self::Drone(_)
                | Self::Heart(_)
                | Self::Hinge(_)
                | Self::Platform(_)
                | Self::Relay(_)
        );
        always_answers || self.moves()
    }
}

impl Cycle {
    fn motion(&self) -> Motion {
        Motion {
            path: self.path,
            speed: self.speed,
            once: self.once,
            ..Motion::STILL
        }
    }
}

impl Scenery {
    pub fn spinning(degrees_per_second: f32) -> Self {
        let motion = Motion {
            spin: degrees_per_second,
            ..Motion::STILL
        };
        Self { motion }
    }
}

impl Motion {
    const STILL: Self = Self {
        path: None,
        speed: 0.0,
        wait: 0.0,
        once: false,
        spin: 0.0,
        attach: None,
    };
}

impl Targets {
    fn slots(&self) -> [Option<u32>; MAX_TARGETS] {
        let links = [
            self.target,
            self.target2,
            self.target3,
            self.target4,
            self.target5,
            self.target6,
            self.target7,
            self.target8,
        ];
        links.map(|link| link.map(|Link(id)| id))
    }
}
