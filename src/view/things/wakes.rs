//! The ribbons behind thrown cargo. A few are shared among all that can be thrown. A spark has a tail of its own.

use glam::Vec2;
use hecs::Entity;

use crate::draw::{Canvas, Color};
use crate::fx::{Ribbon, RibbonStyle};
use crate::sim::components::{Cargo, PreviousTransform, Spark, Transform};
use crate::sim::{Sim, TICK};
use crate::view::context::DrawContext;

const MAX_WAKES: usize = 12;
/// In tiles.
const RIBBON_WIDTH: f32 = 0.3;
const RIBBON_SECONDS: f32 = 0.45;
/// In tiles a second: faster than the hero can push.
const THROWN_SPEED: f32 = 12.0;

pub struct Wakes {
    wakes: [Wake; MAX_WAKES],
}

struct Wake {
    ribbon: Ribbon,
    /// What it trails behind. It has no owner once that has stopped, and fades where it is.
    owner: Option<Entity>,
    /// Its owner's centre at the tick before, and at this one.
    previous_head: Vec2,
    head: Vec2,
    /// The tick on which its owner last moved.
    fed_at: u32,
}

impl Default for Wakes {
    fn default() -> Self {
        let unused = |_| Wake {
            ribbon: Ribbon::new(RibbonStyle::comet(Color::AMBER, RIBBON_WIDTH, RIBBON_SECONDS)),
            owner: None,
            previous_head: Vec2::ZERO,
            head: Vec2::ZERO,
            fed_at: 0,
        };
        Self {
            wakes: std::array::from_fn(unused),
        }
    }
}

impl Wakes {
    pub fn clear(&mut self) {
        for wake in &mut self.wakes {
            wake.ribbon.clear();
            wake.owner = None;
        }
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        let now = sim.seconds();
        let mut cargo = sim
            .world()
            .query::<(Entity, &Transform, &PreviousTransform)>()
            .with::<&Cargo>()
            .without::<&Spark>();
        for (entity, transform, PreviousTransform(previous)) in cargo.iter() {
            let speed = transform.center.distance(previous.center) / TICK;
            if speed > 0.0
                && let Some(wake) = self.wake_for(entity, speed, now)
            {
                wake.owner = Some(entity);
                wake.previous_head = previous.center;
                wake.head = transform.center;
                wake.fed_at = sim.tick();
                wake.ribbon.feed(transform.center, now);
            }
        }
        for wake in &mut self.wakes {
            if wake.owner.is_some() && wake.fed_at < sim.tick() {
                wake.ribbon.cut();
                wake.owner = None;
            }
        }
    }

    /// The entity's own wake, or a spare one if it has just been thrown.
    fn wake_for(&mut self, entity: Entity, speed: f32, now: f32) -> Option<&mut Wake> {
        let mut index = self.wakes.iter().position(|wake| wake.owner == Some(entity));
        if index.is_none() && speed > THROWN_SPEED {
            index = self
                .wakes
                .iter()
                .position(|wake| wake.owner.is_none() && wake.ribbon.has_faded(now));
        }
        self.wakes.get_mut(index?)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &DrawContext) {
        for wake in self.wakes.iter().filter(|wake| !wake.ribbon.has_faded(context.now)) {
            wake.ribbon
                .draw(canvas, wake.previous_head.lerp(wake.head, context.blend), context.now);
        }
    }
}
