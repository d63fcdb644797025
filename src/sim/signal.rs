//! Signals, which go from switches, triggers, relays and hearts to their targets.
//!
//! A target only counts how many of its senders are on. Switches and relays tell it as they go on and off.
//! Triggers and hearts latch it for good.

use hecs::{Entity, World};

use super::spawner::Spawner;
use crate::level::vocabulary::MAX_TARGETS;

/// The receiving end.
#[derive(Clone, Copy, Default)]
pub struct Signal {
    /// How many senders lead to it.
    senders: u32,
    senders_on: u32,
}

/// The sending end: the entities in `target` to `target8`.
#[derive(Clone, Copy)]
pub struct SignalTargets(pub [Option<Entity>; MAX_TARGETS]);

/// A sender that has gone on or off in this tick.
pub struct Change {
    pub targets: SignalTargets,
    pub is_on: bool,
}

impl Signal {
    pub fn senders_on(&self) -> u32 {
        self.senders_on
    }

    pub fn is_on(&self) -> bool {
        self.senders_on() > 0
    }

    pub fn are_all_on(&self) -> bool {
        self.is_on() && self.senders_on() >= self.senders
    }

    /// What nothing targets runs by itself. What is wired runs only while its signal is on.
    pub fn is_waiting(&self) -> bool {
        self.senders > 0 && !self.is_on()
    }
}

impl SignalTargets {
    pub fn iter(&self) -> impl Iterator<Item = Entity> + use<> {
        self.0.into_iter().flatten()
    }
}

pub fn add_receiver(spawner: &mut Spawner) {
    let senders = spawner.links.sender_counts.get(&spawner.thing.id);
    spawner.add(Signal {
        senders: senders.copied().unwrap_or(0),
        ..Signal::default()
    });
}

/// For something that answers a signal, but does not wait for it.
pub fn add_listener(spawner: &mut Spawner) {
    spawner.add(Signal::default());
}

pub fn add_sender(spawner: &mut Spawner) {
    let slots = spawner.thing.kind.signal_slots().unwrap_or_default();
    spawner.add(SignalTargets(slots.map(|id| spawner.links.entity(id))));
}

/// Tells each target of the senders that have changed. One that has been despawned gets nothing.
pub fn send(world: &mut World, changes: &[Change]) {
    for change in changes {
        for target in change.targets.iter() {
            match world.query_one_mut::<&mut Signal>(target) {
                Ok(signal) if change.is_on => signal.senders_on += 1,
                Ok(signal) => signal.senders_on -= 1,
                Err(_) => {}
            }
        }
    }
}

/// Turns the target on until a respawn resets the scene.
pub fn latch(world: &mut World, target: Entity) {
    if let Ok(signal) = world.query_one_mut::<&mut Signal>(target) {
        signal.senders_on += 1;
    }
}
