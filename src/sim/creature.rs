//! What crawlers and drones share: they watch for the hero, kill it from the side, and are a foothold from above.

use glam::{Vec2, vec2};
use hecs::{Entity, World};
use rapier2d::prelude::ColliderBuilder;

use super::blast::Blastable;
use super::cargo::{self, CargoShape};
use super::event::{Cause, Event, Events};
use super::hero::{self, ActiveSlam};
use super::hitbox::{Hitbox, PlacedHitbox};
use super::launch::launch;
use super::life::Life;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::signal;
use super::spawner::Spawner;
use super::transform::Transform;

/// The radius of its corners, as a share of its shorter side.
const ROUNDING: f32 = 0.25;
/// It stays alert for this many ticks after it loses sight of the hero.
const ALERT_TICKS: u32 = 72;
/// The hero is touching it when they are this near, in tiles.
const TOUCH_MARGIN: f32 = 0.03;
/// Tiles a second at which a landing bounces the hero, with jump let go and with it held.
const BOUNCE_SPEED: f32 = 15.0;
const HELD_BOUNCE_SPEED: f32 = 21.0;

#[derive(Clone, Copy)]
pub struct Creature {
    /// Tiles a second.
    pub speed: f32,
    /// Tiles.
    pub sight: f32,
    /// While it is not, it is only cargo.
    pub is_dangerous: bool,
    /// A slam has struck it on this tick.
    pub was_slammed: bool,
    /// These two are only drawn. Each starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_notice: u32,
    pub ticks_since_stomp: u32,
    /// How much longer it stays alert.
    alert_ticks: u32,
    /// The speed at which a slam on it throws the hero, in tiles a second.
    throw_speed: f32,
}

enum Meeting {
    Slam { throws_hero: bool },
    Landing,
    Kill,
}

impl Creature {
    pub fn new(speed: f32, sight: f32, throw_speed: f32) -> Self {
        Self {
            speed,
            sight,
            is_dangerous: true,
            was_slammed: false,
            ticks_since_notice: u32::MAX,
            ticks_since_stomp: u32::MAX,
            alert_ticks: 0,
            throw_speed,
        }
    }

    /// Whether it has seen the hero in the last moment.
    pub fn is_alert(&self) -> bool {
        self.alert_ticks > 0
    }

    /// Call it once a tick.
    pub(super) fn watch(&mut self, sees_hero: bool, at: Vec2, events: &mut Events) {
        self.ticks_since_notice = self.ticks_since_notice.saturating_add(1);
        self.ticks_since_stomp = self.ticks_since_stomp.saturating_add(1);
        if sees_hero && !self.is_alert() {
            self.ticks_since_notice = 0;
            events.push(Event::Notice { at });
        }
        self.alert_ticks = if sees_hero {
            ALERT_TICKS
        } else {
            self.alert_ticks.saturating_sub(1)
        };
    }
}

/// Adds all that creatures have in common. The caller gives it a dynamic body.
pub fn make_creature(spawner: &mut Spawner, creature: Creature) {
    spawner.add(creature);
    spawner.add(Blastable {
        tumbles: false,
        ..Blastable::THING
    });
    cargo::make_cargo(spawner, CargoShape::Rectangle);
    signal::add_receiver(spawner);
}

pub fn rounded_collider(size: Vec2) -> ColliderBuilder {
    let radius = ROUNDING * size.min_element();
    ColliderBuilder::round_cuboid(size.x / 2.0 - radius, size.y / 2.0 - radius, radius)
}

/// The hero's centre, unless it is out of play.
pub fn prey(world: &mut World, hero: Entity) -> Option<Vec2> {
    let (transform, life) = world.query_one_mut::<(&Transform, &Life)>(hero).ok()?;
    life.is_alive().then_some(transform.center)
}

pub fn meet_hero(
    world: &mut World,
    physics: &mut Physics,
    nearby: &NearbyIndex,
    hero_entity: Entity,
    slam: Option<ActiveSlam>,
    events: &mut Events,
) {
    let Ok((hitbox, &place, life)) = world.query_one_mut::<(&Hitbox, &Transform, &Life)>(hero_entity) else {
        return;
    };
    if !life.is_alive() {
        return;
    }
    let hitbox = hitbox.at(&place);
    for entity in nearby.near(place) {
        let Ok((creature, &transform, life)) = world.query_one_mut::<(&mut Creature, &Transform, &Life)>(entity) else {
            continue;
        };
        if !creature.is_dangerous || !life.is_alive() {
            continue;
        }
        let Some(meeting) = meeting_of(&hitbox, slam, transform) else {
            continue;
        };
        creature.was_slammed = matches!(meeting, Meeting::Slam { .. });
        if matches!(meeting, Meeting::Landing) {
            creature.ticks_since_stomp = 0;
        }
        let throw_speed = creature.throw_speed;
        let at = hitbox.bottom();
        let mut hero = hero::get(world, hero_entity);
        match meeting {
            Meeting::Slam { throws_hero: false } => {}
            Meeting::Slam { throws_hero: true } => {
                hero.launch_upwards(physics, throw_speed);
                events.push(Event::Stomp { at, is_slam: true });
            }
            // It is still as near on the ticks after a bounce.
            Meeting::Landing if hero.grounding.launch_ticks > 0 => {}
            Meeting::Landing => {
                let speed = if hero.held.input.jump {
                    HELD_BOUNCE_SPEED
                } else {
                    BOUNCE_SPEED
                };
                let bounce = vec2(hero.before_step.velocity.x, -speed);
                launch(world, physics, hero_entity, bounce);
                events.push(Event::Stomp { at, is_slam: false });
            }
            Meeting::Kill => hero.life.hurt(Cause::Creature),
        }
    }
}

fn meeting_of(hitbox: &PlacedHitbox, slam: Option<ActiveSlam>, creature: Transform) -> Option<Meeting> {
    let was_above = (hitbox.bottom() - hitbox.last_step).y < creature.center.y;
    if let Some(slam) = slam
        && slam.reaches(creature.distance_to(slam.axle), creature.bottom_center().y)
    {
        let is_stamp_beside_it = slam.hit.is_some() && !was_above;
        return Some(Meeting::Slam {
            throws_hero: !is_stamp_beside_it,
        });
    }
    let is_touching = hitbox.spine_reaches(creature, hitbox.radius + TOUCH_MARGIN);
    is_touching.then_some(if was_above { Meeting::Landing } else { Meeting::Kill })
}
