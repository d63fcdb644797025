//! Black holes. Within its reach a hole's pull stands in for most of gravity, so that orbits are round. Its spin
//! feeds a hero who goes round with it, and drags in one who goes against it.

use glam::Vec2;
use hecs::Entity;

use super::mover::Mover;
use super::scene::{Body, Scene, Spawner};
use super::{Cause, Event, GRAVITY, Sim, TICK, ThingState, life};
use crate::geometry::Place;
use crate::level::vocabulary;

/// The outer share of the reach, over which the pull builds up from nothing.
const RIM: f32 = 0.15;
/// The share of the pull that is left just inside the rim.
const OUTER_PULL: f32 = 0.6;
/// The share of gravity that a hole of this strength, or more, lifts.
const LIFTED_WEIGHT: f32 = 0.85;
const LIFTING_STRENGTH: f32 = 50.0;
/// The sideways push on the hero, as a share of the pull.
const SLING: f32 = 0.22;
/// Per second. Loose things lose speed, so they spiral in and do not orbit for ever.
const CARGO_DRAG: f32 = 0.9;
const CARGO_SWIRL: f32 = 0.12;
/// What kills is a little smaller than it is drawn: the hero's middle must come this near the core's edge, in tiles.
const KILL_MARGIN: f32 = 0.2;

#[derive(Clone)]
struct BlackHole {
    strength: f32,
    core: f32,
    /// 1 for clockwise, or -1.
    spin: f32,
}

/// What a hole does at one point.
struct Field {
    /// Tiles a second squared, with the lifting of weight included.
    pull: Vec2,
    /// The pull turned a quarter, the way that the hole spins.
    swirl: Vec2,
    /// From 0 outside to 1 inside the rim.
    depth: f32,
}

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::BlackHole) {
    spawner.mover(Mover::new(spawner.thing, tuning.speed, 0.0, tuning.once));
    let spin = if tuning.clockwise { 1.0 } else { -1.0 };
    spawner.finish(BlackHole {
        strength: tuning.strength,
        core: tuning.core,
        spin,
    });
}

impl BlackHole {
    fn field_at(&self, state: &ThingState, point: Vec2) -> Option<Field> {
        if (point - state.center).abs().max_element() > state.size.max_element() / 2.0 {
            return None;
        }
        let inwards = 1.0 - state.place().ellipse_radius_at(point);
        let depth = (inwards / RIM).min(1.0);
        let strength = self.strength * depth * (OUTER_PULL + (1.0 - OUTER_PULL) * inwards);
        let pull = (state.center - point).normalize_or_zero() * strength;
        let depth = depth * (self.strength.abs() / LIFTING_STRENGTH).min(1.0);
        let lift = Vec2::NEG_Y * GRAVITY * LIFTED_WEIGHT * depth;
        (inwards > 0.0).then_some(Field {
            pull: pull + lift,
            swirl: -pull.perp() * self.spin,
            depth,
        })
    }
}

pub fn pull(sim: &mut Sim) {
    let Scene {
        world, physics, lineup, ..
    } = &mut sim.scene;
    let middle = sim.hero.middle(physics);
    sim.hero.depth_in_hole = 0.0;
    for (hole, state) in world.query::<(&BlackHole, &ThingState)>().iter() {
        if let Some(field) = hole.field_at(state, middle) {
            sim.hero.push(physics, (field.pull + field.swirl * SLING) * TICK);
            sim.hero.depth_in_hole = sim.hero.depth_in_hole.max(field.depth);
        }
        for entity in lineup.near(state.place()) {
            if let Ok((body, cargo)) = world.query_one::<(&Body, &ThingState)>(entity).get()
                && let Some(field) = hole.field_at(state, cargo.center).filter(|_| cargo.present)
            {
                let body = &mut physics.bodies[body.handle];
                let drag = -body.linvel() * CARGO_DRAG * field.depth;
                body.set_linvel(
                    body.linvel() + (field.pull + field.swirl * CARGO_SWIRL + drag) * TICK,
                    true,
                );
            }
        }
    }
}

pub fn swallow(sim: &mut Sim) {
    let Scene {
        world, physics, lineup, ..
    } = &mut sim.scene;
    let middle = sim.hero.middle(physics);
    let mut caught_by = None;
    let mut taken = Vec::new();
    for (hole, state) in world
        .query::<(&BlackHole, &ThingState)>()
        .iter()
        .filter(|(hole, _)| hole.core > 0.0)
    {
        if middle.distance(state.center) < hole.core + KILL_MARGIN {
            caught_by = Some(state.center);
        }
        let core = Place {
            size: Vec2::splat(2.0 * hole.core),
            ..state.place()
        };
        let in_core = |it: &ThingState| it.center.distance(state.center) < hole.core + it.size.min_element() / 2.0;
        let is_taken = |&entity: &Entity| {
            world
                .get::<&ThingState>(entity)
                .is_ok_and(|it| it.present && in_core(&it))
        };
        taken.extend(lineup.near(core).filter(is_taken).map(|entity| (entity, state.center)));
    }
    for (entity, into) in taken {
        if let Ok((body, state)) = world.query_one_mut::<(&Body, &mut ThingState)>(entity) {
            body.set_present(false, state, physics);
            sim.events.push(Event::Swallow {
                id: state.id,
                at: state.center,
                into,
            });
        }
    }
    if let Some(center) = caught_by {
        life::hurt(sim, Cause::Core { center });
    }
}
