//! Portals. A body leaves from the centre of the far one, so that the same approach always gives the same flight.

use glam::Vec2;
use hecs::{Entity, World};

use super::body::{BeforeStep, Body};
use super::event::{Event, Events};
use super::hitbox::Hitbox;
use super::launch::launch;
use super::life::Life;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::rules::Rules;
use super::spawner::Spawner;
use super::sweep;
use super::transform::{MapId, PreviousTransform, Transform};
use crate::geometry::Place;
use crate::level::Thing;
use crate::level::vocabulary::Kind;

/// A body goes through when its centre is within the ellipse grown by this many tiles.
const MOUTH_MARGIN: f32 = 0.2;
/// A body has left the portal that it came out of once it is this many times the mouth's radius from the centre.
const CLEAR_OF_EXIT: f32 = 1.15;

#[derive(Clone, Copy)]
pub struct Portal {
    /// `None` for a portal that is only a way out.
    pub exit: Option<Exit>,
}

/// The object that a portal leads to. It need not be another portal.
#[derive(Clone, Copy)]
pub struct Exit {
    pub id: u32,
    pub place: Place,
    entity: Option<Entity>,
    is_moving_portal: bool,
}

/// A body that portals carry.
#[derive(Clone, Default)]
pub struct Teleports {
    /// The portals that it came out in and has yet to leave, and which therefore do not send it on.
    arrived_in: Vec<Entity>,
}

pub fn add_components(spawner: &mut Spawner) {
    let exit = spawner.thing.kind.target().and_then(|id| {
        let place = spawner.level.place_of(id)?;
        let is_moving_portal = |exit: &Thing| matches!(exit.kind, Kind::Portal(_)) && exit.kind.moves();
        Some(Exit {
            id,
            place,
            is_moving_portal: spawner.level.thing(id).is_some_and(is_moving_portal),
            entity: spawner.links.entity(Some(id)),
        })
    });
    spawner.add(Portal { exit });
}

/// Keeps up with each exit that is a portal on the move.
pub fn follow_exits(world: &mut World) {
    for portal in world.query::<&mut Portal>().iter() {
        if let Some(exit) = &mut portal.exit
            && exit.is_moving_portal
            && let Some(Ok(transform)) = exit.entity.map(|entity| world.get::<&Transform>(entity))
        {
            exit.place = *transform;
        }
    }
}

/// Carries each body that has entered a portal to its exit. Returns whether any did.
pub fn teleport(
    world: &mut World,
    physics: &mut Physics,
    nearby: &NearbyIndex,
    rules: Rules,
    events: &mut Events,
) -> bool {
    let passages = find_passages(world, nearby, rules);
    for passage in &passages {
        carry(world, physics, passage, events);
    }
    !passages.is_empty()
}

struct Passage {
    traveller: Entity,
    to: Vec2,
    /// Radians by which its velocity turns.
    turn: f32,
}

fn find_passages(world: &World, nearby: &NearbyIndex, rules: Rules) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for (portal_entity, portal, transform) in world.query::<(Entity, &Portal, &Transform)>().iter() {
        let mouth = mouth_of(transform);
        for traveller in nearby.near(mouth) {
            let mut query = world.query_one::<(&mut Teleports, &Hitbox, &Transform, &Life)>(traveller);
            let Ok((teleports, hitbox, transform, life)) = query.get() else {
                continue;
            };
            // A body that is already going through is judged from where it will come out.
            let earlier = passages.iter().rfind(|passage| passage.traveller == traveller);
            let center = earlier.map_or(transform.center, |passage| passage.to);
            let last_step = earlier.map_or(hitbox.last_step, |_| Vec2::ZERO);

            if teleports.arrived_in.contains(&portal_entity) {
                if mouth.ellipse_radius_at(center) > CLEAR_OF_EXIT {
                    teleports.arrived_in.retain(|&other| other != portal_entity);
                }
                continue;
            }
            let has_entered = sweep::offsets(last_step).any(|offset| mouth.ellipse_radius_at(center + offset) < 1.0);
            if let Some(exit) = portal.exit
                && has_entered
                && life.is_alive()
            {
                teleports.arrived_in = portals_at(world, exit, rules);
                passages.push(Passage {
                    traveller,
                    to: exit.place.center,
                    turn: exit.place.angle - mouth.angle,
                });
            }
        }
    }
    passages
}

fn mouth_of(portal: &Transform) -> Place {
    Place {
        size: portal.size + 2.0 * MOUTH_MARGIN,
        ..*portal
    }
}

/// The portals that a body is inside as it comes out. If any of them sent it on, two could pass it to and fro for ever.
fn portals_at(world: &World, exit: Exit, rules: Rules) -> Vec<Entity> {
    if !rules.must_leave_every_portal_at_an_exit() {
        return Vec::from_iter(exit.entity);
    }
    let mut portals = world.query::<(Entity, &Transform)>().with::<&Portal>();
    let holds_exit = |transform: &Transform| mouth_of(transform).ellipse_radius_at(exit.place.center) <= CLEAR_OF_EXIT;
    portals
        .iter()
        .filter(|(_, transform)| holds_exit(transform))
        .map(|(entity, _)| entity)
        .collect()
}

type Traveller<'a> = (
    &'a Body,
    &'a mut Transform,
    &'a mut PreviousTransform,
    &'a mut BeforeStep,
    &'a mut Hitbox,
    Option<&'a MapId>,
);

fn carry(world: &mut World, physics: &mut Physics, passage: &Passage, events: &mut Events) {
    let query = world.query_one_mut::<Traveller>(passage.traveller);
    let Ok((body, transform, previous, before_step, hitbox, id)) = query else {
        return;
    };
    let from = transform.center;
    let velocity = Vec2::from_angle(passage.turn).rotate(body.velocity(physics));
    body.move_center(physics, from, passage.to);
    transform.center = passage.to;
    // It is not drawn or felt on its way between the two, and the turn in its velocity is not a knock.
    hitbox.last_step = Vec2::ZERO;
    before_step.velocity = velocity;
    *previous = PreviousTransform(*transform);
    events.push(Event::Portal {
        id: id.map(|id| id.0),
        from,
        to: passage.to,
    });
    launch(world, physics, passage.traveller, velocity);
}
