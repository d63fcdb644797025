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
    let mut moving_exits = Vec::new();
    for (entity, portal) in world.query_mut::<(Entity, &Portal)>() {
        if let Some(exit) = portal.exit.filter(|exit| exit.is_moving_portal) {
            moving_exits.extend(exit.entity.map(|exit| (entity, exit)));
        }
    }
    for (portal, exit) in moving_exits {
        if let Ok(&place) = world.query_one_mut::<&Transform>(exit)
            && let Ok(Portal { exit: Some(exit) }) = world.query_one_mut::<&mut Portal>(portal)
        {
            exit.place = place;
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

/// A portal, and the ellipse in which it takes a body.
#[derive(Clone, Copy)]
struct Mouth {
    portal: Entity,
    place: Place,
    exit: Option<Exit>,
}

fn find_passages(world: &mut World, nearby: &NearbyIndex, rules: Rules) -> Vec<Passage> {
    let mouths = find_mouths(world);
    let mut passages: Vec<Passage> = Vec::new();
    for &Mouth {
        portal,
        place: mouth,
        exit,
    } in &mouths
    {
        for traveller in nearby.near(mouth) {
            let query = world.query_one_mut::<(&mut Teleports, &Hitbox, &Transform, &Life)>(traveller);
            let Ok((teleports, hitbox, transform, life)) = query else {
                continue;
            };
            // A body that is already going through is judged from where it will come out.
            let earlier = passages.iter().rfind(|passage| passage.traveller == traveller);
            let center = earlier.map_or(transform.center, |passage| passage.to);
            let last_step = earlier.map_or(hitbox.last_step, |_| Vec2::ZERO);

            if teleports.arrived_in.contains(&portal) {
                if mouth.ellipse_radius_at(center) > CLEAR_OF_EXIT {
                    teleports.arrived_in.retain(|&other| other != portal);
                }
                continue;
            }
            let has_entered = sweep::offsets(last_step).any(|offset| mouth.ellipse_radius_at(center + offset) < 1.0);
            if let Some(exit) = exit
                && has_entered
                && life.is_alive()
            {
                teleports.arrived_in = portals_at(&mouths, exit, rules);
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

fn find_mouths(world: &mut World) -> Vec<Mouth> {
    let portals = world.query_mut::<(Entity, &Portal, &Transform)>().into_iter();
    let mouths = portals.map(|(entity, portal, transform)| Mouth {
        portal: entity,
        place: Place {
            size: transform.size + 2.0 * MOUTH_MARGIN,
            ..*transform
        },
        exit: portal.exit,
    });
    mouths.collect()
}

/// The portals that a body is inside as it comes out. If any of them sent it on, two could pass it to and fro for ever.
fn portals_at(mouths: &[Mouth], exit: Exit, rules: Rules) -> Vec<Entity> {
    if !rules.must_leave_every_portal_at_an_exit() {
        return Vec::from_iter(exit.entity);
    }
    let holds_exit = |mouth: &&Mouth| mouth.place.ellipse_radius_at(exit.place.center) <= CLEAR_OF_EXIT;
    mouths.iter().filter(holds_exit).map(|mouth| mouth.portal).collect()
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
