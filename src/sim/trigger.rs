//! Triggers: unseen areas that start their target when the hero enters.

use hecs::World;

use super::sensor::{Sensor, Touch};
use super::signal::{self, SignalTarget, UNTIL_RESPAWN};
use super::spawner::Spawner;
use super::transform::Transform;

#[derive(Clone, Copy)]
pub struct Trigger;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Trigger);
    signal::add_sender(spawner);
}

pub fn fire(world: &mut World, touch: &Touch) {
    for &sensor in &touch.sensors {
        if let Ok((Trigger, transform, &target)) = world.query_one_mut::<(&Trigger, &Transform, &SignalTarget)>(sensor)
            && touch.hitbox.touches(*transform)
        {
            signal::send(world, target, UNTIL_RESPAWN);
        }
    }
}
