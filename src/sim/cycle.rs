//! Light cycles. The ribbon is where the cycle has been, so it is worked out from the path and never stored.

use glam::Vec2;
use hecs::{Entity, World};

use super::clock::{TICK, seconds_to_ticks};
use super::event::Cause;
use super::hitbox::Hitbox;
use super::life::Life;
use super::motion;
use super::path::FollowsPath;
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

/// Tiles from the path, which the wheels follow, up to the middle of the cycle and of its ribbon.
pub const RIBBON_HEIGHT: f32 = 0.35;
/// The ribbon kills when its middle comes this near the hero's spine, in tiles.
const KILL_DISTANCE: f32 = 0.4;
/// A fast cycle kills within this share of a tick's travel, or the hero could slip between its places on two ticks.
const KILL_SHARE_OF_STEP: f32 = 0.6;
/// The share of the ribbon that kills. The rest has all but faded from sight.
const DEADLY_SHARE: f32 = 0.9;
/// Tiles between the ribbon's points, unless that would make too many.
const POINT_SPACING: f32 = 0.25;
const MAX_POINTS: u32 = 1024;

#[derive(Clone, Copy)]
pub struct Cycle {
    /// How long the ribbon stays.
    pub trail_ticks: u32,
}

#[derive(Clone, Copy)]
pub struct RibbonPoint {
    pub position: Vec2,
    /// Ticks since the cycle was there.
    pub age: u32,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Cycle) {
    motion::add_path(spawner, Some(RIBBON_HEIGHT));
    spawner.add(Cycle {
        trail_ticks: seconds_to_ticks(properties.trail),
    });
}

impl Cycle {
    /// From the head to the tail. All but the two ends keep their places from tick to tick.
    pub fn ribbon(&self, path: &FollowsPath) -> impl Iterator<Item = RibbonPoint> + Clone {
        let ticks_per_spacing = (POINT_SPACING / (path.motion.speed * TICK)) as u32;
        let stride = ticks_per_spacing.max(self.trail_ticks.div_ceil(MAX_POINTS)).max(1);
        let head = path.ticks;
        let tail = head.saturating_sub(self.trail_ticks);
        let between = (tail / stride + 1..head.div_ceil(stride))
            .rev()
            .map(move |step| step * stride);
        let ticks = [head].into_iter().chain(between).chain([tail]);
        ticks.map(move |tick| RibbonPoint {
            position: path.position_at(tick),
            age: head - tick,
        })
    }

    /// Walks back from the head. The ribbon cannot reach the spine sooner than by a straight line, so each stride can
    /// be as long as the gap that is left.
    fn ribbon_cuts(&self, path: &FollowsPath, head: Vec2, spine: [Vec2; 3]) -> bool {
        let tail = path
            .ticks
            .saturating_sub((self.trail_ticks as f32 * DEADLY_SHARE) as u32);
        let reach = KILL_DISTANCE.max(KILL_SHARE_OF_STEP * path.motion.speed * TICK);
        let mut tick = path.ticks;
        let mut point = head;
        loop {
            let gap = distance_to_spine(point, spine) - reach;
            if gap < 0.0 {
                return true;
            }
            let stride = ((gap / (path.motion.speed * TICK)) as u32).max(1);
            if stride > tick - tail {
                return false;
            }
            tick -= stride;
            point = path.position_at(tick);
        }
    }
}

/// Kills the hero where it touches a cycle or its ribbon.
pub fn cut(world: &mut World, hero: Entity) {
    let Ok((hitbox, transform)) = world.query_one_mut::<(&Hitbox, &Transform)>(hero) else {
        return;
    };
    let hitbox = hitbox.at(transform);
    let mut is_cut = false;
    for (cycle, transform, path) in world.query_mut::<(&Cycle, &Transform, Option<&FollowsPath>)>() {
        is_cut |= hitbox.swept_spines().any(|spine| match path {
            Some(path) => cycle.ribbon_cuts(path, transform.center, spine),
            None => distance_to_spine(transform.center, spine) < KILL_DISTANCE,
        });
    }
    if is_cut && let Ok(life) = world.query_one_mut::<&mut Life>(hero) {
        life.hurt(Cause::Ribbon);
    }
}

fn distance_to_spine(point: Vec2, spine: [Vec2; 3]) -> f32 {
    spine
        .iter()
        .map(|part| part.distance(point))
        .fold(f32::INFINITY, f32::min)
}
