//! The wire from a switch or a trigger to its target.

use hecs::World;

use super::{Sim, ThingState};

pub const FOR_GOOD: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Signal {
    /// Something targets it, so it waits to be started.
    wired: bool,
    ticks_on: u32,
}

impl Signal {
    pub fn new(wired: bool) -> Self {
        Self { wired, ticks_on: 0 }
    }

    pub fn is_on(self) -> bool {
        self.ticks_on > 0
    }

    pub fn is_waiting(self) -> bool {
        self.wired && !self.is_on()
    }
}

/// Keeps the target on for at least this many ticks.
pub fn send(world: &World, target: u32, ticks: u32) {
    for (signal, _) in world
        .query::<(&mut Signal, &ThingState)>()
        .iter()
        .filter(|(_, state)| state.id == target)
    {
        signal.ticks_on = signal.ticks_on.max(ticks);
    }
}

pub fn fade(sim: &mut Sim) {
    for signal in sim.scene.world.query_mut::<&mut Signal>() {
        signal.ticks_on -= u32::from(signal.is_on() && signal.ticks_on != FOR_GOOD);
    }
}
