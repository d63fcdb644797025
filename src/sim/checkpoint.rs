//! Checkpoints, which set where the hero comes back to.

use hecs::World;

use super::event::{Event, Events};
use super::progress::Progress;
use super::sensor::{Sensor, Touch};
use super::spawner::Spawner;
use super::transform::{MapId, Transform};

#[derive(Clone, Copy)]
pub struct Checkpoint;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Checkpoint);
}

pub fn reach(world: &mut World, touch: &Touch, progress: &mut Progress, events: &mut Events) {
    for &sensor in &touch.sensors {
        if let Ok((Checkpoint, transform, &MapId(id))) =
            world.query_one_mut::<(&Checkpoint, &Transform, &MapId)>(sensor)
            && progress.checkpoint != Some(id)
            && touch.hitbox.touches(*transform)
        {
            progress.checkpoint = Some(id);
            events.push(Event::Checkpoint {
                at: transform.bottom_center(),
            });
        }
    }
}
