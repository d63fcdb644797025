//! The overlay that F3 shows: where each frame's time goes.

use glam::{Vec2, vec2};

use super::ui::Ui;
use super::ui::style::{PANEL_COLOR, ROW_HEIGHT, left_aligned};
use crate::draw::{Color, Frame, TextStyle};
use crate::geometry::Rect;
use crate::sim::Sim;

/// Each frame moves the averages this share of the way to its own times, so that they are steady enough to read.
const SMOOTHING: f32 = 0.06;
const MILLISECONDS_PER_SECOND: f32 = 1000.0;
/// Keeps the frame rate finite when the clock is too coarse to measure a frame.
const MIN_FRAME_MILLISECONDS: f32 = 0.01;
const PANEL_OPACITY: f32 = 0.8;

// In UI units.
const TEXT_SIZE: f32 = 12.0;
const TEXT_WIDTH: f32 = 170.0;
const PADDING: f32 = 6.0;

/// A part of a frame that is timed.
#[derive(Clone, Copy)]
pub enum Section {
    Simulation,
    Scene,
    Menus,
    /// All the time between two calls of `App::frame`: uploading, drawing, and waiting for the display.
    Host,
}

/// The average time of each section, in milliseconds.
#[derive(Clone, Copy, Default)]
struct Timings {
    simulation: f32,
    scene: f32,
    menus: f32,
    host: f32,
}

pub struct Profiler {
    pub is_visible: bool,
    /// Returns seconds.
    clock: fn() -> f64,
    section_start: f64,
    timings: Timings,
    draw_count: usize,
    quad_count: usize,
}

impl Profiler {
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            is_visible: false,
            clock,
            section_start: clock(),
            timings: Timings::default(),
            draw_count: 0,
            quad_count: 0,
        }
    }

    /// Counts the time since the last call towards `section`.
    pub fn end_section(&mut self, section: Section) {
        let now = (self.clock)();
        let milliseconds = (now - self.section_start) as f32 * MILLISECONDS_PER_SECOND;
        self.section_start = now;
        let average = match section {
            Section::Simulation => &mut self.timings.simulation,
            Section::Scene => &mut self.timings.scene,
            Section::Menus => &mut self.timings.menus,
            Section::Host => &mut self.timings.host,
        };
        *average += (milliseconds - *average) * SMOOTHING;
    }

    pub fn count_draws(&mut self, frame: &Frame) {
        self.draw_count = frame.draws.len();
        self.quad_count = frame.draws.iter().map(|draw| draw.quads.len()).sum();
    }

    pub fn draw(&self, ui: &mut Ui, sim: Option<&Sim>) {
        let Timings {
            simulation,
            scene,
            menus,
            host,
        } = self.timings;
        let total = simulation + scene + menus + host;
        let fps = MILLISECONDS_PER_SECOND / total.max(MIN_FRAME_MILLISECONDS);
        let pixels = ui.display.pixels;
        let (bodies, colliders) = sim.map(Sim::physics_counts).unwrap_or_default();
        let lines = [
            format!("{fps:.0} fps at {}x{}", pixels.x, pixels.y),
            format!("simulation {simulation:.2} ms"),
            format!("scene {scene:.2} ms"),
            format!("menus {menus:.2} ms"),
            format!("host and display {host:.2} ms"),
            format!("{} draws, {} quads", self.draw_count, self.quad_count),
            format!("{bodies} bodies, {colliders} colliders"),
        ];

        let height = lines.len() as f32 * TEXT_SIZE * TextStyle::LINE_HEIGHT;
        let area = Rect::sized(ui.page().min + Vec2::Y * ROW_HEIGHT, vec2(TEXT_WIDTH, height));
        ui.canvas.rect(area.grown(PADDING), PANEL_COLOR.faded(PANEL_OPACITY));
        ui.canvas
            .paragraph(&lines.join("\n"), area, left_aligned(TEXT_SIZE, Color::WHITE));
    }
}
