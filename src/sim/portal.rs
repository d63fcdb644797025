//! Portals. A body leaves from the centre of the far one, so that the same approach always gives the same flight.

use glam::Vec2;

use super::loose::Loose;
use super::scene::{Body, Scene, Spawner};
use super::{Event, Sim, ThingState};
use crate::geometry::Place;
use crate::level::vocabulary;

/// The hero goes through when its middle is within the ellipse grown by this many tiles.
const HERO_MARGIN: f32 = 0.2;
/// A body has left the portal that it came out of once it is this many times its radius away.
const CLEAR_OF_EXIT: f32 = 1.15;

#[derive(Clone)]
struct Portal {
    mouth: Place,
    /// The far end's id and place.
    exit: Option<(u32, Place)>,
}

pub fn spawn(spawner: Spawner, tuning: &vocabulary::Portal) {
    let mouth = Place {
        size: spawner.thing.place.size + 2.0 * HERO_MARGIN,
        ..spawner.thing.place
    };
    let exit = tuning
        .target
        .and_then(|link| Some((link.0, spawner.level.place_of(link.0)?)));
    spawner.finish(Portal { mouth, exit });
}

impl Portal {
    /// Where a body at `point` comes out, and the turn that its velocity takes.
    fn passage(&self, id: u32, point: Vec2, arrived_in: &mut Option<u32>) -> Option<(Vec2, Vec2)> {
        let is_far = (point - self.mouth.center).abs().max_element() > self.mouth.size.max_element();
        let radius = if is_far {
            f32::INFINITY
        } else {
            self.mouth.ellipse_radius_at(point)
        };
        if *arrived_in == Some(id) {
            arrived_in.take_if(|_| radius > CLEAR_OF_EXIT);
            return None;
        }
        let (exit_id, exit) = self.exit.filter(|_| radius < 1.0)?;
        *arrived_in = Some(exit_id);
        Some((exit.center, Vec2::from_angle(exit.angle - self.mouth.angle)))
    }
}

pub fn carry(sim: &mut Sim) {
    let Scene {
        world, physics, lineup, ..
    } = &mut sim.scene;
    let mut middle = sim.hero.middle(physics);
    for (portal, state) in world.query::<(&Portal, &ThingState)>().iter() {
        if let Some((to, turn)) = portal.passage(state.id, middle, &mut sim.hero.arrived_in) {
            let velocity = turn.rotate(sim.hero.velocity(physics));
            sim.hero.shift(physics, to - middle);
            sim.hero.launch(physics, velocity);
            sim.events.push(Event::Portal {
                id: None,
                from: middle,
                to,
            });
            middle = sim.hero.middle(physics);
        }
        for entity in lineup.near(portal.mouth) {
            let mut cargo = world.query_one::<(&mut Loose, &Body, &mut ThingState)>(entity);
            let Ok((loose, body, cargo)) = cargo.get() else {
                continue;
            };
            let from = cargo.center;
            if let Some((to, turn)) = portal
                .passage(state.id, from, &mut loose.arrived_in)
                .filter(|_| cargo.present)
            {
                let body = &mut physics.bodies[body.handle];
                (cargo.center, loose.last_velocity) = (to, turn.rotate(body.linvel()));
                body.set_translation(to, true);
                body.set_linvel(loose.last_velocity, true);
                sim.events.push(Event::Portal {
                    id: Some(cargo.id),
                    from,
                    to,
                });
            }
        }
    }
}
