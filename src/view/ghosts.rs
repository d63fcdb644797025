//! Ghosts of other runs. Only their positions are known, so their poses are worked out from how those change.

use glam::{Affine2, Vec2};

use super::frame_options::Ghost;
use super::robot::{self, Pose};
use crate::draw::{Canvas, Color};
use crate::fx::{Ribbon, RibbonStyle};
use crate::sim::{TICK, WHEEL_RADIUS};

const MAX_GHOSTS: usize = 2;
const OPACITY: f32 = 0.55;
/// The share of a ghost's colour that adds light, and does not cover what is behind it.
const ADDITIVE_SHARE: f32 = 0.5;
/// In tiles.
const TRAIL_WIDTH: f32 = 0.16;
const TRAIL_SECONDS: f32 = 0.45;
/// A ghost that moves more tiles than this between frames has died or gone through a portal.
const TELEPORT_DISTANCE: f32 = 3.0;
/// In tiles a second. A slower ghost keeps facing the way that it did.
const MIN_TURNING_SPEED: f32 = 1.0;

#[derive(Default)]
pub struct Ghosts {
    trackers: [Tracker; MAX_GHOSTS],
}

/// What is remembered of one ghost from frame to frame.
struct Tracker {
    trail: Ribbon,
    last_foot: Vec2,
    /// When `last_foot` was noted, in seconds.
    last_time: f32,
    /// -1 for left or 1 for right.
    facing: f32,
}

impl Ghosts {
    /// Call it once a frame, before [`Self::draw`].
    pub fn follow(&mut self, ghosts: &[Ghost], now: f32) {
        for (tracker, ghost) in self.trackers.iter_mut().zip(ghosts) {
            tracker.follow(ghost, now);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ghosts: &[Ghost], now: f32) {
        for (tracker, ghost) in self.trackers.iter().zip(ghosts) {
            tracker.draw(canvas, ghost, now);
        }
    }
}

impl Default for Tracker {
    fn default() -> Self {
        Self {
            trail: Ribbon::new(RibbonStyle::comet(Color::WHITE, TRAIL_WIDTH, TRAIL_SECONDS)),
            last_foot: Vec2::ZERO,
            last_time: 0.0,
            facing: 1.0,
        }
    }
}

impl Tracker {
    fn follow(&mut self, ghost: &Ghost, now: f32) {
        // A ribbon has room for one point a tick.
        let elapsed = now - self.last_time;
        if elapsed < TICK {
            return;
        }
        let step = ghost.foot - self.last_foot;
        if step.length() > TELEPORT_DISTANCE {
            self.trail.cut();
        } else if step.x.abs() > MIN_TURNING_SPEED * elapsed {
            self.facing = step.x.signum();
        }
        self.last_foot = ghost.foot;
        self.last_time = now;
        self.trail.style.color = ghost.color.faded(OPACITY);
        self.trail.feed(axle(ghost), now);
    }

    fn draw(&self, canvas: &mut Canvas, ghost: &Ghost, now: f32) {
        self.trail.draw(canvas, axle(ghost), now);
        let pose = Pose {
            facing: self.facing,
            wheel: ghost.foot.x / WHEEL_RADIUS,
            ..Pose::default()
        };
        let color = ghost.color.mix(ghost.color.additive(), ADDITIVE_SHARE);
        robot::draw(
            canvas,
            Affine2::from_translation(ghost.foot),
            pose,
            color.faded(OPACITY),
        );
    }
}

fn axle(ghost: &Ghost) -> Vec2 {
    ghost.foot - Vec2::Y * WHEEL_RADIUS
}
