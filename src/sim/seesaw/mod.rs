//! See-saws: a plank on a sprung hinge, which answers a slam with a throw.

mod plank;
mod spring;
mod written_throw;

use hecs::{Entity, World};

pub use self::plank::Seesaw;
pub use self::spring::Stroke;
pub use self::written_throw::Countdown;
use super::event::Events;
use super::hero::ActiveSlam;
use super::physics::{Part, Physics};
use super::rules::Rules;
use super::spawner::Spawner;
use crate::level::vocabulary;

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Seesaw) {
    plank::add_plank(spawner, properties);
    spawner.add(Stroke::default());
    spawner.add(Countdown::default());
}

pub fn throw(
    world: &mut World,
    physics: &mut Physics,
    hero: Entity,
    slam: Option<ActiveSlam>,
    rules: Rules,
    events: &mut Events,
) {
    let slammed = match slam {
        Some(ActiveSlam {
            hit: Some(Part::Thing(entity)),
            ..
        }) => Some(entity),
        _ => None,
    };
    if rules.has_real_springs() {
        spring::throw(world, physics, hero, slammed, events);
    } else {
        written_throw::throw(world, physics, hero, slammed, events);
    }
}
