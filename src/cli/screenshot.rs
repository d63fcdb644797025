//! Plays a level with no window, and draws it into images with the game's own renderer.

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{RgbaImage, imageops};

use crate::draw::{Canvas, Color, TextStyle};
use crate::geometry::Rect;
use crate::host::desktop::Offscreen;
use crate::sim::{Input, Sim, TICK};
use crate::view::hud::{self, Hud, ShardTally};
use crate::view::{FrameOptions, View};

/// The whole map is drawn in squares of this many pixels a side, since one texture cannot hold it.
const SQUARE_SIDE: u32 = 2048;
/// The box behind a tick's number, in pixels.
const TICK_BOX_SIZE: Vec2 = vec2(90.0, 22.0);
const TICK_BOX_OPACITY: f32 = 0.6;
/// In pixels.
const TICK_TEXT_SIZE: f32 = 15.0;

/// What is written at the top of a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Caption {
    Title,
    Tick,
}

pub struct HeadlessGame {
    sim: Sim,
    view: View,
    canvas: Canvas,
    offscreen: Offscreen,
}

impl HeadlessGame {
    /// Fails if the machine has no graphics device to draw with.
    pub fn new(sim: Sim) -> Result<Self, String> {
        let offscreen = Offscreen::new()?;
        let view = View::new(&sim);
        Ok(Self {
            sim,
            view,
            canvas: Canvas::default(),
            offscreen,
        })
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn step(&mut self, input: Input) {
        self.sim.step(input);
        self.view.after_tick(&self.sim);
    }

    /// What a player would see on a screen of this many pixels.
    pub fn draw_frame(&mut self, size: UVec2, caption: Caption) -> RgbaImage {
        let screen = Rect::sized(Vec2::ZERO, size.as_vec2());
        self.canvas.begin_frame();
        self.view.draw(&mut self.canvas, &self.sim, &FrameOptions::plain(size));
        self.draw_hud(screen, caption);
        if caption == Caption::Tick {
            self.draw_tick(screen);
        }
        self.offscreen.picture(self.canvas.finish())
    }

    fn draw_hud(&mut self, screen: Rect, caption: Caption) {
        let level = self.sim.level();
        let title = match caption {
            Caption::Title => level.properties.title.as_str(),
            Caption::Tick => "",
        };
        let timer_ticks = self.sim.won_at().unwrap_or(self.sim.tick());
        let hud = Hud {
            title,
            shards: ShardTally::plain(self.sim.shards().len(), level.shards().count()),
            seconds: Some(timer_ticks as f32 * TICK),
            since_shard: f32::INFINITY,
            chain_links: self.sim.hero().chain_links,
            since_link: f32::INFINITY,
            split: None,
            status: "",
            right_margin: 0.0,
        };
        hud::draw(&mut self.canvas, screen, &hud);
    }

    fn draw_tick(&mut self, screen: Rect) {
        let top_center = screen.at(0.5, 0.0);
        let area = Rect::sized(top_center - vec2(TICK_BOX_SIZE.x / 2.0, 0.0), TICK_BOX_SIZE);
        self.canvas.rect(area, Color::BLACK.faded(TICK_BOX_OPACITY));
        let text = format!("tick {}", self.sim.tick());
        let style = TextStyle::centered(TICK_TEXT_SIZE, Color::WHITE);
        self.canvas.text(&text, area.center(), style);
    }

    /// Draws `size` pixels of the map, from the top left of its picture bounds.
    pub fn draw_whole_map(&mut self, size: UVec2, pixels_per_tile: f32) -> RgbaImage {
        let origin = self.sim.level().picture_bounds.min;
        let mut picture = RgbaImage::new(size.x, size.y);
        for y in (0..size.y).step_by(SQUARE_SIDE as usize) {
            for x in (0..size.x).step_by(SQUARE_SIDE as usize) {
                let corner = uvec2(x, y);
                let square_size = (size - corner).min(UVec2::splat(SQUARE_SIDE));
                let world_corner = origin + corner.as_vec2() / pixels_per_tile;
                let world_area = Rect::sized(world_corner, square_size.as_vec2() / pixels_per_tile);

                self.canvas.begin_frame();
                self.view
                    .draw_whole(&mut self.canvas, &self.sim, world_area, square_size);
                let square = self.offscreen.picture(self.canvas.finish());
                paste(&mut picture, &square, corner);
            }
        }
        picture
    }
}

/// Copies `part` into `picture`, with its top left at `corner`.
pub fn paste(picture: &mut RgbaImage, part: &RgbaImage, corner: UVec2) {
    imageops::replace(picture, part, corner.x.into(), corner.y.into());
}
