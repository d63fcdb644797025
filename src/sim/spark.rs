//! Sparks: weightless shots that burst on whatever they strike. They kill the hero, and light a bomb.

use hecs::{Entity, World};
use rapier2d::prelude::{ColliderBuilder, RigidBodyBuilder};

use super::blast::Blastable;
use super::body::Body;
use super::bomb::Fuse;
use super::cargo::{self, CargoShape};
use super::event::{Cause, Event, Events};
use super::life::Life;
use super::physics::Physics;
use super::spawner::Spawner;
use super::transform::Transform;

/// So small that it shoves nothing.
const MASS: f32 = 0.02;
/// The share of its drawn size that strikes, so that a graze is forgiven.
const DEADLY_SHARE: f32 = 0.5;
const LIFE_TICKS: u32 = 960;

#[derive(Clone, Copy)]
pub struct Spark {
    ticks_left: u32,
}

pub fn add_components(spawner: &mut Spawner) {
    let ball = ColliderBuilder::ball(DEADLY_SHARE * spawner.place.size.x / 2.0).mass(MASS);
    spawner.add_body(RigidBodyBuilder::dynamic().gravity_scale(0.0).can_sleep(false), ball);
    spawner.add(Spark { ticks_left: LIFE_TICKS });
    spawner.add(Blastable::THING);
    cargo::make_cargo(spawner, CargoShape::Ball);
}

pub fn burst(world: &mut World, physics: &Physics, hero: Entity, events: &mut Events) {
    let mut struck = Vec::new();
    for (spark, body, transform, life) in world.query_mut::<(&mut Spark, &Body, &Transform, &mut Life)>() {
        spark.ticks_left = spark.ticks_left.saturating_sub(1);
        let mut touches = physics.touches(body.collider).peekable();
        if life.is_alive() && (touches.peek().is_some() || spark.ticks_left == 0) {
            struck.extend(touches.filter_map(|touch| physics.part(touch.other).entity()));
            life.kill(Cause::Struck);
            events.push(Event::Pop {
                place: *transform,
                was_deadly: true,
            });
        }
    }
    for entity in struck {
        if let Ok((fuse, transform)) = world.query_one_mut::<(&mut Fuse, &Transform)>(entity) {
            fuse.light(transform.center, events);
        }
        if entity == hero
            && let Ok(life) = world.query_one_mut::<&mut Life>(hero)
        {
            life.hurt(Cause::Spark);
        }
    }
}
