//! Cargo that a black hole has swallowed. Its entity is gone, but its picture still has to spiral into the core.

use glam::Vec2;

use super::bomb::{self, BombState};
use super::drawable::Drawable;
use super::{crates, crawler, drone, spark};
use crate::draw::Canvas;
use crate::level::vocabulary::{Kind, Shot};
use crate::sim::components::Transform;
use crate::sim::{Event, Sim, shot_size};
use crate::view::context::DrawContext;
use crate::view::tide::Infall;

/// With more than this falling at once, the rest just vanish.
const MAX_FALLING: usize = 32;

pub struct Swallowed {
    falling: Vec<Falling>,
}

struct Falling {
    /// For a shot, its cannon's.
    id: u32,
    /// Radians, as it was caught.
    angle: f32,
    infall: Infall,
}

impl Default for Swallowed {
    fn default() -> Self {
        Self {
            falling: Vec::with_capacity(MAX_FALLING),
        }
    }
}

impl Swallowed {
    pub fn clear(&mut self) {
        self.falling.clear();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        let now = sim.seconds();
        self.falling.retain(|falling| !falling.infall.is_over(now));
        for &event in sim.events() {
            if let Event::Swallow { id, at, angle, into } = event
                && self.falling.len() < MAX_FALLING
            {
                self.falling.push(Falling {
                    id,
                    angle,
                    infall: Infall {
                        from: at,
                        into,
                        start: now,
                    },
                });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &DrawContext) {
        for &Falling { id, angle, infall } in &self.falling {
            let Some(object) = context.sim.level().thing(id) else {
                continue;
            };
            let caught = Transform {
                center: infall.from,
                size: object.place.size,
                angle,
            };
            let swirl = infall.transform(context.black_hole_cores, context.now);
            if let Kind::Cannon(cannon) = &object.kind {
                let size = Vec2::splat(shot_size(cannon.shot));
                let drawable = Drawable::made_in_play(id, Transform { size, ..caught });
                draw_shot(canvas, context, &drawable.deformed(swirl), cannon.shot);
            } else if let Some(drawable) = Drawable::new(context, id, caught) {
                draw_object(canvas, context, &drawable.deformed(swirl), &object.kind);
            }
        }
    }
}

fn draw_object(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, kind: &Kind) {
    match kind {
        Kind::Bomb(_) => bomb::draw_bomb(canvas, context, drawable, BombState::AT_REST),
        Kind::Crawler(_) => crawler::draw_crawler(canvas, context, drawable, crawler::Pose::helpless(context.now)),
        Kind::Drone(_) => drone::draw_drone(canvas, context, drawable, drone::Pose::STALLED),
        _ => crates::draw_crate(canvas, context, drawable),
    }
}

fn draw_shot(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, shot: Shot) {
    match shot {
        Shot::Spark => spark::draw_spark(canvas, context, drawable),
        Shot::Bomb => bomb::draw_bomb(canvas, context, drawable, BombState::AT_REST),
        Shot::Crate => crates::draw_crate(canvas, context, drawable),
    }
}
