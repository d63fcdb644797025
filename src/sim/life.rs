//! Dying, coming back, and winning.

use glam::Vec2;

use super::hero::Hero;
use super::scene::Scene;
use super::{Cause, Event, HERO_HEIGHT, Sim, Stage};

const RESPAWN_TICKS: u32 = 54;
/// Tiles. The hero overlaps something by this much only when it is caught between two things that will not give.
const CRUSH_DEPTH: f32 = 0.3;
/// For how many ticks it must, so that a hard landing is not mistaken for it.
const CRUSH_TICKS: u32 = 6;
/// Per second: how quickly the goal draws the winner in.
const GOAL_PULL: f32 = 7.0;

#[derive(Clone, Copy)]
pub enum Life {
    Alive,
    Dead { tick: u32 },
    Won { tick: u32, goal: Vec2 },
}

impl Life {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::Alive)
    }
}

pub fn fresh_scene(stage: &Stage, checkpoint: Option<u32>) -> (Scene, Hero) {
    let level = &stage.level;
    let start = checkpoint
        .and_then(|id| level.thing(id))
        .map(|thing| thing.place.bottom_center())
        .or(level.spawn());
    let mut scene = stage.opening.clone();
    let hero = Hero::new(&mut scene.physics, start.unwrap_or(level.bounds.center()));
    (scene, hero)
}

/// A hazard has been touched.
pub fn hurt(sim: &mut Sim, cause: Cause) {
    if !sim.harmless {
        kill(sim, cause);
    }
}

fn kill(sim: &mut Sim, cause: Cause) {
    if sim.life.is_alive() {
        sim.life = Life::Dead { tick: sim.tick };
        sim.deaths += 1;
        sim.events.push(Event::Death {
            at: sim.hero.middle(&sim.scene.physics),
            cause,
        });
        sim.hero.retire(&mut sim.scene.physics);
    }
}

pub fn win(sim: &mut Sim, goal: Vec2) {
    sim.life = Life::Won { tick: sim.tick, goal };
    sim.events.push(Event::Goal { at: goal });
    sim.hero.retire(&mut sim.scene.physics);
}

pub fn update(sim: &mut Sim) {
    let physics = &mut sim.scene.physics;
    match sim.life {
        Life::Alive if sim.hero.foot(physics).y - HERO_HEIGHT > sim.stage.level.bounds.max.y => kill(sim, Cause::Fell),
        Life::Alive => {
            sim.hero.squeezed_ticks = if sim.hero.overlap(physics) > CRUSH_DEPTH {
                sim.hero.squeezed_ticks + 1
            } else {
                0
            };
            if sim.hero.squeezed_ticks >= CRUSH_TICKS {
                kill(sim, Cause::Crushed);
            }
        }
        Life::Dead { tick } if sim.tick - tick >= RESPAWN_TICKS => {
            (sim.scene, sim.hero) = fresh_scene(&sim.stage, sim.checkpoint);
            sim.life = Life::Alive;
            sim.events.push(Event::Respawn {
                at: sim.hero.foot(&sim.scene.physics),
            });
        }
        Life::Won { tick, goal } if sim.tick > tick => {
            let step = (goal - sim.hero.middle(physics)) * GOAL_PULL * super::TICK;
            sim.hero.shift(physics, step);
        }
        Life::Dead { .. } | Life::Won { .. } => {}
    }
}
