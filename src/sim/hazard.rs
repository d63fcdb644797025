//! Things that kill the hero at a touch.

use glam::Vec2;
use hecs::World;

use super::event::Cause;
use super::hitbox::PlacedHitbox;
use super::life::Life;
use super::sensor::{Sensor, Touch};
use super::spawner::Spawner;
use super::transform::{PreviousTransform, Transform};

/// A hazard kills when it comes this near the hero's spine, in tiles: less than the hero is drawn.
const KILL_REACH: f32 = 0.2;
/// Tiles above the bottom of the wheel at which it feels for low spikes.
const TYRE_DEPTH: f32 = 0.04;

/// Its whole rectangle kills. It is drawn as spikes.
#[derive(Clone, Copy)]
pub struct Hazard;

pub fn add_spikes_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Hazard);
}

pub fn hurt(world: &mut World, touch: &Touch) {
    for &sensor in &touch.sensors {
        let query = world.query_one_mut::<(&Hazard, &Transform, Option<&PreviousTransform>)>(sensor);
        let Ok((Hazard, transform, previous)) = query else {
            continue;
        };
        let hitbox = touch
            .hitbox
            .relative_to(PreviousTransform::step_to(previous, transform));
        if is_deadly(*transform, &hitbox)
            && let Ok(life) = world.query_one_mut::<&mut Life>(touch.hero)
        {
            life.hurt(Cause::Spikes);
        }
    }
}

fn is_deadly(hazard: Transform, hitbox: &PlacedHitbox) -> bool {
    // Spikes too low to reach the spine still kill a wheel that stands in them.
    let is_low = hazard.size.y < hitbox.radius;
    let is_stood_in = hazard.distance_to(hitbox.bottom() - Vec2::Y * TYRE_DEPTH) == 0.0;
    hitbox.spine_reaches(hazard, KILL_REACH) || (is_low && is_stood_in)
}
