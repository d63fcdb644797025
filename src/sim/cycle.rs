//! Light cycles. The ribbon is where the cycle has been, so it is worked out from the path and never stored.

use glam::Vec2;

use super::mover::Mover;
use super::scene::Spawner;
use super::{Cause, Sim, TICK, ThingState, life, ticks};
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
    mover
        .iter_mut()
        .for_each(|mover| mover.offset = Vec2::NEG_Y * RIBBON_HEIGHT);
    spawner.mover(mover);
    spawner.finish(Cycle {
        trail_ticks: ticks(tuning.trail),
    });
}

impl Cycle {
    /// From the head to the tail. All but the two ends keep their places from tick to tick.
    fn ribbon(&self, mover: &Mover) -> impl Iterator<Item = (Vec2, f32)> {
        let stride = ((SPACING / (mover.speed * TICK)) as u32)
            .max(self.trail_ticks / MOST_POINTS)
            .max(1);
        let (head, tail) = (mover.ticks, mover.ticks.saturating_sub(self.trail_ticks));
        let between = (tail / stride + 1..head.div_ceil(stride))
            .rev()
            .map(move |step| step * stride);
        let moments = [head].into_iter().chain(between).chain([tail]);
        moments.map(move |then| {
            (
                mover.position_at(then),
                (head - then) as f32 / self.trail_ticks.max(1) as f32,
            )
        })
    }

    /// Walks back from the head. The ribbon cannot reach the hero sooner than by a straight line, so each stride is as
    /// long as the gap that is left.
    fn cuts(&self, mover: &Mover, head: Vec2, spine: [Vec2; 3]) -> bool {
        let tail = mover
            .ticks
            .saturating_sub((self.trail_ticks as f32 * DEADLY_AGE) as u32);
        // The fastest cycles reach further, or the hero could slip between the places of two ticks.
        let reach = KILL_DISTANCE.max(0.6 * mover.speed * TICK);
        let (mut then, mut point) = (mover.ticks, head);
        loop {
            let gap = spine
                .iter()
                .map(|part| part.distance(point))
                .fold(f32::INFINITY, f32::min)
                - reach;
            let stride = ((gap / (mover.speed * TICK)) as u32).max(1);
            if gap < 0.0 || stride > then - tail {
                return gap < 0.0;
            }
            then -= stride;
            point = mover.position_at(then);
        }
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
    let mut cycles = sim
        .scene
        .world
        .query_mut::<(&Cycle, Option<&Mover>, &ThingState)>()
        .into_iter();
    let hit = cycles.any(|(cycle, mover, state)| match mover {
        Some(mover) => cycle.cuts(mover, state.center, spine),
        None => spine.iter().any(|point| point.distance(state.center) < KILL_DISTANCE),
    });
    if hit {
        life::hurt(sim, Cause::Ribbon);
    }
}
