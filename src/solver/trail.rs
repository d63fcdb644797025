//! A winning route, as the time that it had left at each place. It leads the search for a quicker one.

use std::collections::HashMap;

use glam::{IVec2, Vec2, ivec2};

use super::milestones::Milestones;
use super::task::Task;
use crate::sim::{HeroState, Input, Inputs, TICKS_PER_SECOND, TOP_SPEED};

/// How long it takes to roll one tile.
pub const TICKS_PER_TILE: f32 = TICKS_PER_SECOND as f32 / TOP_SPEED;
/// A state further than this from the trail, in tiles, has left it.
const TRAIL_WIDTH: f32 = 5.0;
/// Straying from the trail is charged at this many times the cost of rolling as far.
const STRAY_COST: f32 = 1.25;
/// Ticks charged for each tile a second by which a state's velocity differs from the trail's.
const VELOCITY_COST: f32 = 0.5;
/// It divides the shortest hold, so that there is a sample wherever a route of the solver's changes its input.
const TICKS_PER_SAMPLE: usize = 3;
/// In judging which sample a state is most like, a tile a second counts as this many tiles.
const TILES_PER_VELOCITY: f32 = 0.06;

pub struct Trail {
    /// The samples in and next to each square of a grid whose side is the trail's width.
    samples: HashMap<Milestones, HashMap<IVec2, Vec<Sample>>>,
}

#[derive(Clone, Copy)]
struct Sample {
    position: Vec2,
    velocity: Vec2,
    ticks_to_go: f32,
    /// What the route held next.
    input: Input,
}

impl Trail {
    pub fn new(task: &Task, route: &Inputs) -> Self {
        let mut samples: HashMap<Milestones, HashMap<IVec2, Vec<Sample>>> = HashMap::new();
        let inputs: Vec<Input> = route.each_tick().collect();
        let mut sim = task.start.clone().under_rules(route.rules);
        for (tick, &input) in inputs.iter().enumerate() {
            if sim.won_at().is_some() {
                break;
            }
            if tick % TICKS_PER_SAMPLE == 0 {
                let hero = sim.hero();
                let ticks_to_go = (inputs.len() - tick) as f32;
                let sample = Sample {
                    position: hero.center(),
                    velocity: hero.velocity,
                    ticks_to_go,
                    input,
                };
                let squares = samples.entry(Milestones::of(&sim, task.all_shards)).or_default();
                for y in -1..=1 {
                    for x in -1..=1 {
                        squares
                            .entry(square_of(sample.position) + ivec2(x, y))
                            .or_default()
                            .push(sample);
                    }
                }
            }
            sim.step(input);
        }
        Self { samples }
    }

    /// What the route held when it was most like the hero is now.
    pub fn input_near(&self, milestones: &Milestones, hero: &HeroState) -> Option<Input> {
        let samples = self.samples.get(milestones)?.get(&square_of(hero.center()))?;
        let unlikeness = |sample: &Sample| {
            sample.position.distance(hero.center()) + sample.velocity.distance(hero.velocity) * TILES_PER_VELOCITY
        };
        let nearest = samples
            .iter()
            .min_by(|one, other| unlikeness(one).total_cmp(&unlikeness(other)))?;
        Some(nearest.input)
    }

    /// `None` for a state that has left the trail.
    pub fn ticks_to_go(&self, milestones: &Milestones, position: Vec2, velocity: Vec2) -> Option<f32> {
        let samples = self.samples.get(milestones)?.get(&square_of(position))?;
        let by_way_of = |sample: &Sample| {
            let straying = sample.position.distance(position) * TICKS_PER_TILE * STRAY_COST;
            sample.ticks_to_go + straying + sample.velocity.distance(velocity) * VELOCITY_COST
        };
        let near = samples
            .iter()
            .filter(|sample| sample.position.distance(position) < TRAIL_WIDTH);
        near.map(by_way_of).reduce(f32::min)
    }
}

fn square_of(point: Vec2) -> IVec2 {
    (point / TRAIL_WIDTH).floor().as_ivec2()
}
