//! Light cycles. The ribbon is where the cycle has been, so it is worked out from the path and never stored.

use glam::Vec2;

use super::mover::Mover;
use super::scene::Spawner;
use super::{Cause, Sim, TICK, ThingState, life, ticks};
use crate::geometry::distance_to_segment;
use crate::level::vocabulary;

/// Tiles from the path, which the wheels follow, up to the middle of the cycle and of its ribbon.
pub const RIBBON_HEIGHT: f32 = 0.35;
/// The ribbon kills when its middle comes this near the hero's spine, in tiles.
const KILL_DISTANCE: f32 = 0.4;
/// The last of the ribbon has all but faded from sight, so it is harmless.
const DEADLY_AGE: f32 = 0.9;
/// Tiles between the ribbon's points, unless that would make too many.
const SPACING: f32 = 0.25;
const MOST_POINTS: u32 = 512;

#[derive(Clone)]
struct Cycle {
    trail_ticks: u32,
}

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::Cycle) {
    let mut mover = Mover::new(spawner.thing, tuning.speed, 0.0, tuning.once);
    mover.iter_mut().for_each(|mover| mover.offset = Vec2::NEG_Y * RIBBON_HEIGHT);
    spawner.mover(mover);
    spawner.finish(Cycle { trail_ticks: ticks(tuning.trail) });
}

impl Cycle {
    /// From the head to the tail. All but the two ends keep their places from tick to tick.
    fn ribbon(&self, mover: &Mover) -> impl Iterator<Item = (Vec2, f32)> {
        let stride = ((SPACING / (mover.speed * TICK)) as u32).max(self.trail_ticks / MOST_POINTS).max(1);
        let (head, tail) = (mover.ticks, mover.ticks.saturating_sub(self.trail_ticks));
        let between = (tail / stride + 1..head.div_ceil(stride)).rev().map(move |step| step * stride);
        let moments = [head].into_iter().chain(between).chain([tail]);
        moments.map(move |then| (mover.position_at(then), (head - then) as f32 / self.trail_ticks.max(1) as f32))
    }
}

pub fn trail(sim: &Sim, state: &ThingState, mut visit: impl FnMut(Vec2, f32)) {
    let mut cycles = sim.scene.world.query::<(&Cycle, &Mover, &ThingState)>();
    for (cycle, mover, _) in cycles.iter().filter(|(.., other)| other.id == state.id) {
        cycle.ribbon(mover).for_each(|(point, age)| visit(point, age));
    }
}

pub fn cut(sim: &mut Sim) {
    let spine = sim.hero.spine(&sim.scene.physics);
    let touches = |from, to| spine.iter().any(|&point| distance_to_segment(point, from, to) < KILL_DISTANCE);
    let mut cycles = sim.scene.world.query_mut::<(&Cycle, Option<&Mover>, &ThingState)>().into_iter();
    let hit = cycles.any(|(cycle, mover, state)| {
        let Some(mover) = mover else { return touches(state.center, state.center) };
        let length = mover.speed * cycle.trail_ticks as f32 * TICK;
        let mut last = state.center;
        let mut deadly = cycle.ribbon(mover).take_while(|&(_, age)| age <= DEADLY_AGE);
        state.center.distance(spine[1]) < length + super::HERO_HEIGHT
            && deadly.any(|(point, _)| touches(std::mem::replace(&mut last, point), point))
    });
    if hit {
        life::hurt(sim, Cause::Ribbon);
    }
}
