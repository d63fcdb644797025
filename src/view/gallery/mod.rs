//! The effects gallery: each effect on its own, to set off, stir and scrub through. It draws no buttons.

mod backdrop;
mod exhibits;
mod storm;
mod streamers;
#[cfg(test)]
mod tests;

use exhibits::Show;
pub use exhibits::{EXHIBITS, Exhibit};
use glam::{Affine2, UVec2, Vec2, uvec2};
use streamers::Streamers;

use crate::draw::{Canvas, Color, Target};
use crate::fx::{Burst, Controller, Distortion, Emitter, Grid, Pool, Spiral};
use crate::geometry::Rect;

const SCENE: Target = Target(1);
/// Tiles across the screen's shorter side.
const STAGE_TILES: f32 = 13.0;
/// Seconds of quiet before an effect plays again by itself.
const ENCORE_SECONDS: f32 = 0.35;
/// A finger knocks the jelly each time it has moved this many tiles, so the frame rate does not matter.
const STIR_STEP: f32 = 0.6;
const STIR_RADIUS: f32 = 2.8;
const STIR_PUSH: f32 = 0.3;
const WIRE_COLOR: Color = Color([34, 92, 78, 60]);

pub struct Gallery {
    /// Into [`EXHIBITS`].
    pub exhibit: usize,
    pub wireframe: bool,
    clock: f32,
    paused: bool,
    /// When and where the exhibit was last set off.
    began: f32,
    focus: Vec2,
    /// Tiles that a finger has moved since it last knocked the jelly.
    stirred: f32,
    /// In tiles, with the origin in its middle.
    stage: Rect,
    bursts: Pool<Burst>,
    distortions: Pool<Distortion>,
    streamers: Streamers,
    spiral: Spiral,
    grid: Grid,
}

impl Default for Gallery {
    fn default() -> Self {
        let mut gallery = Self {
            exhibit: 0,
            wireframe: false,
            clock: 0.0,
            paused: false,
            began: 0.0,
            focus: Vec2::ZERO,
            stirred: 0.0,
            stage: stage(uvec2(16, 9)),
            bursts: Pool::new(64),
            distortions: Pool::new(96),
            streamers: Streamers::default(),
            spiral: Spiral::new(6),
            grid: Grid::default(),
        };
        gallery.select(0);
        gallery
    }
}

impl Gallery {
    /// Clears the stage, and sets the exhibit off in the middle.
    pub fn select(&mut self, index: usize) {
        (self.exhibit, self.clock) = (index % EXHIBITS.len(), 0.0);
        self.bursts.clear();
        self.distortions.clear();
        self.streamers.restart();
        self.set_off(Vec2::splat(0.5));
    }

    /// `at` is in shares of the screen.
    pub fn set_off(&mut self, at: Vec2) {
        (self.focus, self.paused) = (self.stage.at(at.x, at.y), false);
        self.play();
    }

    /// Drags a finger through the picture, between two points in shares of the screen.
    pub fn stir(&mut self, from: Vec2, to: Vec2) {
        let (from, to) = (self.stage.at(from.x, from.y), self.stage.at(to.x, to.y));
        let Some(way) = (to - from).try_normalize() else { return };
        (self.focus, self.paused) = (to, false);
        if matches!(
            self.current().show,
            Show::Lens | Show::Stream(..) | Show::Ribbons | Show::Spirals
        ) {
            return;
        }
        self.stirred += from.distance(to).min(STAGE_TILES);
        while self.stirred >= STIR_STEP {
            self.stirred -= STIR_STEP;
            let jelly = Controller::Elastic {
                radius: STIR_RADIUS,
                push: way * STIR_PUSH,
                bulge: 0.0,
            };
            self.distortions
                .push(Distortion::new(jelly, to - way * self.stirred, self.clock));
        }
    }

    /// Pauses, and moves the clock either way within the effect that was last set off.
    pub fn scrub(&mut self, seconds: f32) {
        self.paused = true;
        self.clock = (self.clock + seconds).clamp(self.began, self.began + self.current().seconds());
    }

    /// How far through its effect the clock is, from 0 to 1.
    pub fn age_share(&self) -> f32 {
        ((self.clock - self.began) / self.current().seconds()).min(1.0)
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.paused {
            return;
        }
        self.clock += seconds;
        if self.clock > self.began + self.current().seconds() + ENCORE_SECONDS {
            self.play();
        }
    }

    /// Leaves the pass that draws to the screen open, and its transform in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, pixels: UVec2) {
        let pixels = pixels.max(UVec2::ONE);
        let screen = Rect::sized(Vec2::ZERO, pixels.as_vec2());
        self.stage = stage(pixels);
        self.bend();

        let bent = !self.grid.is_at_rest();
        canvas.begin_pass(if bent { SCENE } else { Target::SCREEN }, pixels, Color::BLACK);
        canvas.transform =
            Affine2::from_scale_angle_translation(screen.size() / self.stage.size(), 0.0, screen.center());
        self.draw_scene(canvas);
        canvas.transform = Affine2::IDENTITY;
        if bent {
            canvas.begin_pass(Target::SCREEN, pixels, Color::BLACK);
            self.grid.draw(canvas, SCENE, screen);
        }
        if self.wireframe {
            self.grid.draw_wireframe(
                canvas,
                screen,
                (screen.size().min_element() / 720.0).max(1.0),
                WIRE_COLOR,
            );
        }
    }

    fn current(&self) -> &'static Exhibit {
        &EXHIBITS[self.exhibit % EXHIBITS.len()]
    }

    fn play(&mut self) {
        self.began = self.clock;
        let show = self.current().show;
        if let Show::Burst {
            preset,
            scale,
            tint,
            drop,
            ..
        } = show
        {
            let emitter = Emitter::at(self.focus + Vec2::Y * drop).scaled(scale).tinted(tint);
            self.bursts.push(Burst::new(preset, emitter, self.clock));
        }
        for controller in show.controllers(self.stage) {
            self.distortions
                .push(Distortion::new(controller, self.focus, self.clock));
        }
    }

    fn bend(&mut self) {
        let (show, now, grid) = (self.current().show, self.clock, &mut self.grid);
        grid.begin(self.stage, 1.0);
        self.distortions.playing(now).for_each(|source| grid.add(source, now));
        match show {
            Show::Lens => exhibits::lenses(self.focus, now)
                .iter()
                .for_each(|lens| grid.add(lens, now)),
            Show::Ripple => Distortion::drips(exhibits::pool(self.stage), now)
                .for_each(|drip| grid.add(&drip.with_strength(0.5), now)),
            Show::Daze => grid.add(&Distortion::daze(self.stage.grown(STAGE_TILES)), now),
            Show::Spirals => exhibits::holes(self.focus, self.stage, now)
                .iter()
                .for_each(|hole| grid.add(&Distortion::around(hole), now)),
            Show::Storm => storm::bend(grid, self.stage, now),
            _ => {}
        }
    }

    fn draw_scene(&mut self, canvas: &mut Canvas) {
        let (show, now, stage) = (self.current().show, self.clock, self.stage);
        backdrop::draw(canvas, stage, show.lighting());
        match show {
            Show::Ripple => backdrop::draw_pool(canvas, exhibits::pool(stage)),
            Show::Stream(preset, scale, tint) => {
                Burst::looping(preset, Emitter::at(self.focus).scaled(scale).tinted(tint), 0)
                    .draw(canvas, now, stage, 1.0);
            }
            Show::Ribbons => self.streamers.draw_flourish(canvas, self.focus, stage, now),
            Show::Spirals => {
                for (hole, seed) in exhibits::holes(self.focus, stage, now).iter().zip(0..) {
                    self.spiral.draw_arms(canvas, hole);
                    Burst::infall(hole, seed).draw(canvas, now, stage, 1.0);
                    self.spiral.draw_core(canvas, hole);
                }
            }
            Show::Storm => storm::draw(canvas, &self.spiral, &mut self.streamers, stage, now),
            _ => {}
        }
        self.bursts
            .playing(now)
            .for_each(|burst| burst.draw(canvas, now, stage, 1.0));
    }
}

fn stage(pixels: UVec2) -> Rect {
    Rect::centered(Vec2::ZERO, pixels.as_vec2() * STAGE_TILES / pixels.min_element() as f32)
}
