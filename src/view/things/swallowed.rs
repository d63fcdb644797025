//! Cargo that a black hole has swallowed. Its entity is gone, but its picture still has to spiral into the core.

use super::bomb::{self, BombState};
use super::crates;
use super::drawable::Drawable;
use crate::draw::Canvas;
use crate::level::vocabulary::Kind;
use crate::sim::components::Transform;
use crate::sim::{Event, Sim};
use crate::view::context::DrawContext;
use crate::view::tide::Infall;

/// With more than this falling at once, the rest just vanish.
const MAX_FALLING: usize = 32;

pub struct Swallowed {
    falling: Vec<Falling>,
}

struct Falling {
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
            let Some(drawable) = Drawable::new(context, id, caught) else {
                continue;
            };
            let drawable = drawable.deformed(infall.transform(context.black_hole_cores, context.now));
            match object.kind {
                Kind::Bomb(_) => bomb::draw_bomb(canvas, context, &drawable, BombState::AT_REST),
                _ => crates::draw_crate(canvas, context, &drawable),
            }
        }
    }
}
