//! Checkpoints, which set where the hero comes back to.

use hecs::World;

use super::event::{Event, Events};
use super::progress::Progress;
use super::rules::Rules;
use super::sensor::{Sensor, Touch};
use super::spawner::Spawner;
use super::transform::{MapId, Transform};

#[derive(Clone, Copy)]
pub struct Checkpoint;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Checkpoint);
}

pub fn reach(world: &mut World, touch: &Touch, progress: &mut Progress, rules: Rules, events: &mut Events) {
    for &sensor in &touch.sensors {
        let query = world.query_one_mut::<(&Checkpoint, &Transform, &MapId)>(sensor);
        let Ok((Checkpoint, transform, &MapId(id))) = query else {
            continue;
        };
        let is_new = !progress.checkpoints_reached.contains(&id);
        let counts = if rules.counts_checkpoints_once() {
            is_new
        } else {
            progress.checkpoint != Some(id)
        };
        if counts && touch.hitbox.touches(*transform) {
            progress.checkpoint = Some(id);
            progress.hits_kept = progress.hits.len();
            if is_new {
                progress.checkpoints_reached.push(id);
            }
            events.push(Event::Checkpoint {
                at: transform.bottom_center(),
            });
        }
    }
}
