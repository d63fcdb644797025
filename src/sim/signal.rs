//! Signals, which go from switches, triggers, relays and hearts to their targets.
//!
//! A target only counts how many of its senders are on. Some hold it on from tick to tick, and some latch it for good.

use hecs::{Entity, World};

use super::spawner::Spawner;
use crate::level::vocabulary::MAX_TARGETS;

/// The receiving end.
#[derive(Clone, Copy, Default)]
pub struct Signal {
    /// How many senders lead to it.
    senders: u32,
    /// The senders that are on until a respawn resets the scene.
    latched: u32,
    /// The senders that are on in this tick.
    held: u32,
}

/// The sending end: the entities in `target` to `target8`.
#[derive(Clone, Copy)]
pub struct SignalTargets(pub [Option<Entity>; MAX_TARGETS]);

impl Signal {
    pub fn senders_on(&self) -> u32 {
        self.latched + self.held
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

/// Keeps the targets on for this tick. One that has been despawned gets nothing.
///
/// The world is shared, so that a system can send from inside its own query. hecs checks the borrow at run time.
pub fn hold(world: &World, targets: &SignalTargets) {
    for target in targets.iter() {
        if let Ok(mut signal) = world.get::<&mut Signal>(target) {
            signal.held += 1;
        }
    }
}

/// Turns the target on until the next respawn.
pub fn latch(world: &World, target: Entity) {
    if let Ok(mut signal) = world.get::<&mut Signal>(target) {
        signal.latched += 1;
    }
}

/// Lets go of every signal that was held. The senders that are still on then hold theirs again.
pub fn release(world: &mut World) {
    for signal in world.query_mut::<&mut Signal>() {
        signal.held = 0;
    }
}
