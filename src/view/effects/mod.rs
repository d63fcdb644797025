//! The effects that are playing, and what starts them.

mod active;
mod dust;
mod jolts;
mod reactions;
mod splash;
mod wreckage;

use glam::Vec2;

use self::active::ActiveEffects;
use self::jolts::Jolts;
use super::palette::Palette;
use crate::draw::Canvas;
use crate::fx::{DistortionKind, Grid};
use crate::geometry::Rect;
use crate::sim::Sim;

/// Effects start this many seconds early, so that the frame which a freeze holds already shows them.
const HEAD_START: f32 = 0.025;

#[derive(Default)]
pub struct Effects {
    active: ActiveEffects,
    jolts: Jolts,
}

impl Effects {
    pub fn clear(&mut self) {
        self.active.clear();
        self.jolts = Jolts::default();
    }

    pub fn after_tick(&mut self, sim: &Sim, palette: &Palette) {
        let start = sim.seconds() - HEAD_START;
        let hero = sim.hero();
        self.active.start_time = start;
        dust::kick_up(&mut self.active, &hero, sim.tick(), palette);
        splash::splash(&mut self.active, sim, &hero);
        for &event in sim.events() {
            reactions::start_effects(&mut self.active, event, sim.level(), palette);
            self.jolts
                .start(jolts::jolt_of(event), event.at().distance(hero.foot), start);
        }
    }

    pub fn start_distortion(&mut self, kind: DistortionKind, center: Vec2, strength: f32) {
        self.active.distortion(kind, center, strength);
    }

    /// Seconds for which the app is to hold the simulation. Asking clears it.
    pub fn take_freeze(&mut self) -> f32 {
        self.jolts.take_freeze()
    }

    /// How far the camera is thrown, in tiles.
    pub fn shake(&self, now: f32) -> Vec2 {
        self.jolts.shake_offset(now)
    }

    pub fn distort(&self, grid: &mut Grid, now: f32) {
        for distortion in self.active.distortions.playing(now) {
            grid.add(distortion, now);
        }
    }

    /// `flashes` is the player's setting, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, now: f32, area: Rect, flashes: f32) {
        for burst in self.active.bursts.playing(now) {
            burst.draw(canvas, now, area, flashes);
        }
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, screen: Rect, now: f32, flashes: f32) {
        if let Some(color) = self.jolts.flash_color(now, flashes) {
            canvas.rect(screen, color);
        }
    }
}
