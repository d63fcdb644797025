//! Triggers: unseen areas that start their targets when the hero enters.

use hecs::World;

use super::sensor::{Sensor, Touch};
use super::signal::{self, SignalTargets};
use super::spawner::Spawner;
use super::transform::Transform;

#[derive(Clone, Copy, Default)]
pub struct Trigger {
    pub has_fired: bool,
}

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Trigger::default());
    signal::add_sender(spawner);
}

pub fn fire(world: &mut World, touch: &Touch) {
    for &sensor in &touch.sensors {
        let query = world.query_one_mut::<(&mut Trigger, &Transform, &SignalTargets)>(sensor);
        let Ok((trigger, transform, &targets)) = query else {
            continue;
        };
        if !trigger.has_fired && touch.hitbox.touches(*transform) {
            trigger.has_fired = true;
            for target in targets.iter() {
                signal::latch(world, target);
            }
        }
    }
}
