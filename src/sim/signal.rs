//! The wire from a switch or a trigger to its target.

use hecs::{Entity, World};

use super::spawner::Spawner;

/// A count of ticks that never runs down. Only a respawn, which resets the scene, ends it.
pub const UNTIL_RESPAWN: u32 = u32::MAX;

/// The receiving end.
#[derive(Clone, Copy)]
pub struct Signal {
    /// Whether anything targets it.
    is_wired: bool,
    /// How much longer it stays on.
    pub ticks_on: u32,
}

/// The sending end: the entity whose [`Signal`] this one turns on.
#[derive(Clone, Copy)]
pub struct SignalTarget(pub Entity);

impl Signal {
    pub fn is_on(&self) -> bool {
        self.ticks_on > 0
    }

    /// What nothing targets runs by itself. What is wired runs only while its signal is on.
    pub fn is_waiting(&self) -> bool {
        self.is_wired && !self.is_on()
    }
}

pub fn add_receiver(spawner: &mut Spawner) {
    spawner.add(Signal {
        is_wired: spawner.links.targeted.contains(&spawner.thing.id),
        ticks_on: 0,
    });
}

/// Gives the object a [`SignalTarget`], if its `target` property names something that has an entity.
pub fn add_sender(spawner: &mut Spawner) {
    if let Some(id) = spawner.thing.kind.target()
        && let Some(&target) = spawner.links.entities.get(&id)
    {
        spawner.add(SignalTarget(target));
    }
}

/// Keeps the target on for at least this many ticks. A target that has been despawned gets nothing.
///
/// The world is shared, so that a system can send from inside its own query. hecs checks the borrow at run time.
pub fn send(world: &World, SignalTarget(target): SignalTarget, ticks: u32) {
    if let Ok(mut signal) = world.get::<&mut Signal>(target) {
        signal.ticks_on = signal.ticks_on.max(ticks);
    }
}

pub fn fade(world: &mut World) {
    for signal in world.query_mut::<&mut Signal>() {
        if signal.ticks_on != UNTIL_RESPAWN {
            signal.ticks_on = signal.ticks_on.saturating_sub(1);
        }
    }
}
