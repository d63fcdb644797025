//! Rock that is solid until a blast reaches it.

use hecs::World;
use rapier2d::prelude::RigidBodyBuilder;

use super::blast::Blast;
use super::event::{Cause, Event, Events};
use super::life::Life;
use super::spawner::Spawner;
use super::transform::{MapId, Transform};

#[derive(Clone, Copy)]
pub struct Cracked;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add_body(RigidBodyBuilder::fixed(), spawner.box_collider());
    spawner.add(Cracked);
    spawner.add(Life::default());
}

pub fn crumble(world: &mut World, blast: &Blast, events: &mut Events) {
    for (life, transform, &MapId(id)) in world.query_mut::<(&mut Life, &Transform, &MapId)>().with::<&Cracked>() {
        if life.is_alive() && transform.distance_to(blast.center) <= blast.radius {
            life.kill(Cause::Blast);
            events.push(Event::Crumble {
                id,
                at: transform.center,
            });
        }
    }
}
