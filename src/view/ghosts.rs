//! Ghosts of other runs. Only their places are known, so their poses follow from how those change.

use glam::{Affine2, Vec2};

use super::Ghost;
use super::robot::{self, Pose};
use crate::draw::{Canvas, Color};
use crate::fx::{Ribbon, RibbonStyle};
use crate::sim::{TICK, WHEEL_RADIUS};

const OPACITY: f32 = 0.55;
/// A ghost that moves more tiles than this between frames has died or gone through a portal.
const LONGEST_STEP: f32 = 3.0;

#[derive(Default)]
pub struct Ghosts([Trace; 2]);

struct Trace {
    ribbon: Ribbon,
    foot: Vec2,
    seen: f32,
    facing: f32,
}

impl Default for Trace {
    fn default() -> Self {
        Self {
            ribbon: Ribbon::new(RibbonStyle::comet(Color::WHITE, 0.16, 0.45)),
            foot: Vec2::ZERO,
            seen: 0.0,
            facing: 1.0,
        }
    }
}

impl Ghosts {
    pub fn follow(&mut self, ghosts: &[Ghost], now: f32) {
        for (trace, ghost) in self
            .0
            .iter_mut()
            .zip(ghosts)
            .filter(|(trace, _)| now - trace.seen >= TICK)
        {
            let step = ghost.foot - trace.foot;
            if step.length() > LONGEST_STEP {
                trace.ribbon.cut();
            } else if step.x.abs() > now - trace.seen {
                trace.facing = step.x.signum();
            }
            (trace.foot, trace.seen, trace.ribbon.style.color) = (ghost.foot, now, ghost.color.faded(OPACITY));
            trace.ribbon.feed(ghost.foot - Vec2::Y * WHEEL_RADIUS, now);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ghosts: &[Ghost], now: f32) {
        for (trace, ghost) in self.0.iter().zip(ghosts) {
            trace.ribbon.draw(canvas, ghost.foot - Vec2::Y * WHEEL_RADIUS, now);
            let pose = Pose {
                facing: trace.facing,
                wheel: ghost.foot.x / WHEEL_RADIUS,
                ..Pose::default()
            };
            robot::draw(
                canvas,
                Affine2::from_translation(ghost.foot),
                pose,
                ghost.color.mix(ghost.color.additive(), 0.5).faded(OPACITY),
            );
        }
    }
}
