//! The ribbons of thrown things. A few are shared among all that can be thrown.

use glam::Vec2;

use crate::draw::{Canvas, Color};
use crate::fx::{Ribbon, RibbonStyle};
use crate::sim::{TICK, ThingState};

const STYLE: RibbonStyle = RibbonStyle::comet(Color::AMBER, 0.3, 0.45);
/// In tiles a second: faster than the hero can push.
const THROWN_SPEED: f32 = 12.0;

pub struct Wakes([Wake; 12]);

struct Wake {
    ribbon: Ribbon,
    /// An index into the level's things.
    thing: usize,
    /// When it was last fed, unless it has been let go.
    fed: Option<f32>,
}

impl Default for Wakes {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Wake {
            ribbon: Ribbon::new(STYLE),
            thing: 0,
            fed: None,
        }))
    }
}

impl Wakes {
    pub fn clear(&mut self) {
        for wake in &mut self.0 {
            wake.ribbon.clear();
            wake.fed = None;
        }
    }

    /// For a thing that has moved by `step` in this tick.
    pub fn feed(&mut self, state: &ThingState, step: Vec2, now: f32) {
        let own = self
            .0
            .iter()
            .position(|wake| wake.fed.is_some() && wake.thing == state.thing);
        let spare = || {
            self.0
                .iter()
                .position(|wake| wake.fed.is_none() && wake.ribbon.is_spent(now))
        };
        if let Some(index) = own.or_else(|| {
            if step.length() > THROWN_SPEED * TICK {
                spare()
            } else {
                None
            }
        }) {
            let wake = &mut self.0[index];
            (wake.thing, wake.fed) = (state.thing, Some(now));
            wake.ribbon.feed(state.center, now);
        }
    }

    /// Of all that were not fed in this tick.
    pub fn let_go(&mut self, now: f32) {
        for wake in self.0.iter_mut().filter(|wake| wake.fed.is_some_and(|fed| fed < now)) {
            wake.ribbon.cut();
            wake.fed = None;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f32, center_of: impl Fn(usize) -> Vec2) {
        for wake in self.0.iter().filter(|wake| !wake.ribbon.is_spent(now)) {
            wake.ribbon.draw(canvas, center_of(wake.thing), now);
        }
    }
}
