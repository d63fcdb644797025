//! The F3 overlay: where a frame's time goes.

use glam::{Vec2, vec2};

use super::ui::{INK, ROW, Ui};
use crate::draw::{Color, Frame, TextStyle};
use crate::geometry::Rect;
use crate::sim::Sim;

/// The share by which each frame moves the figures, so that they can be read.
const SMOOTHING: f32 = 0.06;
const TEXT_SIZE: f32 = 12.0;

#[derive(Clone, Copy)]
pub enum Stage {
    Simulation,
    Scene,
    Menus,
    /// All the time between two frames of ours: uploading, drawing, and waiting for the display.
    Host,
}

pub struct Overlay {
    pub shown: bool,
    clock: fn() -> f64,
    lap_began: f64,
    milliseconds: [f32; 4],
    draws: usize,
    quads: usize,
}

impl Overlay {
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            shown: false,
            clock,
            lap_began: clock(),
            milliseconds: [0.0; 4],
            draws: 0,
            quads: 0,
        }
    }

    /// Ends a stage, and begins the next.
    pub fn lap(&mut self, stage: Stage) {
        let now = (self.clock)();
        let took = (now - std::mem::replace(&mut self.lap_began, now)) as f32 * 1000.0;
        self.milliseconds[stage as usize] += (took - self.milliseconds[stage as usize]) * SMOOTHING;
    }

    pub fn count(&mut self, frame: &Frame) {
        (self.draws, self.quads) = (frame.draws.len(), frame.draws.iter().map(|draw| draw.quads.len()).sum());
    }

    pub fn draw(&self, ui: &mut Ui, sim: Option<&Sim>) {
        let [simulation, scene, menus, host] = self.milliseconds;
        let (bodies, colliders) = sim.map(Sim::physics_counts).unwrap_or_default();
        let (total, pixels) = (simulation + scene + menus + host, ui.display.pixels);
        let text = format!(
            "{:.0} fps at {}x{}\nsimulation {simulation:.2} ms\nscene {scene:.2} ms\nmenus {menus:.2} ms\n\
             host and display {host:.2} ms\n{} draws, {} quads\n{bodies} bodies, {colliders} colliders",
            1000.0 / total.max(0.01),
            pixels.x,
            pixels.y,
            self.draws,
            self.quads,
        );
        let area = Rect::sized(
            ui.page().min + Vec2::Y * ROW,
            vec2(170.0, 7.0 * TEXT_SIZE * TextStyle::LINE_HEIGHT),
        );
        ui.canvas.rect(area.grown(6.0), INK.faded(0.8));
        ui.canvas
            .paragraph(&text, area, TextStyle::centered(TEXT_SIZE, Color::WHITE).aligned(0.0));
    }
}
