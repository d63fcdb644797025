//! How the game looks in play: the camera, the map's layers, each thing's picture, and the effects that answer events.
//!
//! The view only reads the simulation. Its clock is the simulation's ticks and it changes only in
//! [`View::after_tick`], so a picture depends on the time alone and never on the frame rate.

mod camera;
mod culling;
mod effects;
mod eye;
mod framing;
pub mod gallery;
mod ghosts;
mod hero;
pub mod hud;
mod layers;
mod motion;
pub mod palette;
mod robot;
mod scene;
mod shot;
mod surfaces;
#[cfg(test)]
mod tests;
mod things;
mod viewports;
pub mod world_map;

use glam::{Affine2, UVec2, Vec2};

use self::camera::{Camera, LANDING_REACH, Subject};
use self::eye::Eye;
use self::scene::Scene;
pub use self::shot::{Comfort, Ghost, Shot};
use self::things::sign::Bubble;
use self::viewports::Viewports;
use crate::draw::{Canvas, Color, Target};
use crate::fx::{Controller, Distortion, Grid};
use crate::geometry::Rect;
use crate::level::Level;
use crate::sim::{Sim, TICK};

/// Holds the scene on its way to the distortion grid. Viewports take the targets after it.
const UNBENT: Target = Target(1);
/// The landing is looked for this many seconds of travel ahead.
const LANDING_LEAD: f32 = 0.2;
/// The camera feels for the ground at these many tiles in front of the hero.
const SOUNDINGS: [f32; 4] = [2.5, 5.0, 7.5, 10.0];
/// In tiles.
const FINGER_LENS_RADIUS: f32 = 3.6;
const LEVEL_WARP_RADIUS: f32 = 16.0;

pub struct View {
    scene: Scene,
    camera: Camera,
    viewports: Viewports,
    grid: Grid,
    bubble: Bubble,
    /// That of the last frame drawn.
    eye: Eye,
}

impl View {
    pub fn new(sim: &Sim) -> Self {
        let mut scene = Scene::new(sim);
        let (camera, eye) = (Camera::new(&subject(&mut scene, sim)), Eye::flat(Rect::UNIT, Vec2::ONE));
        Self {
            scene,
            camera,
            viewports: Viewports::default(),
            grid: Grid::default(),
            bubble: Bubble::default(),
            eye,
        }
    }

    /// For a fresh run of the same level.
    pub fn restart(&mut self, sim: &Sim) {
        self.scene.restart(sim);
        self.camera = Camera::new(&subject(&mut self.scene, sim));
    }

    /// Call it once after every tick.
    pub fn after_tick(&mut self, sim: &Sim) {
        self.scene.after_tick(sim);
        let subject = subject(&mut self.scene, sim);
        if self.scene.hero.has_jumped() {
            self.camera.jump_to(&subject);
        }
        self.camera.follow(&subject);
    }

    /// Seconds for which to hold the simulation, after a big event.
    pub fn take_freeze(&mut self) -> f32 {
        std::mem::take(&mut self.scene.effects.freeze)
    }

    /// Where the camera looks, in tiles.
    pub fn center(&self) -> Vec2 {
        let aim = self.camera.aim(1.0);
        aim.focus + Vec2::X * aim.lead
    }

    /// What lay under a pixel in the last frame drawn.
    pub fn world_at(&self, pixel: Vec2) -> Vec2 {
        self.eye.world_at(pixel)
    }

    /// Draws the off-screen passes, and leaves the screen's pass open, in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, shot: &Shot) {
        let (level, now) = (sim.level(), shot.seconds(sim));
        let eye = framing::frame(self.camera.aim(shot.blend), shot, level.bounds, level.parallax_origin);
        let eye = framing::shaken(eye, self.scene.effects.shake(now) * shot.comfort.shake, level.bounds);
        let hero = self.scene.hero.middle(shot.blend);
        self.eye = eye;
        self.scene.ghosts.follow(shot.ghosts, now);
        self.viewports.film(canvas, &mut self.scene, sim, shot, eye);

        self.grid.begin(eye.area(), shot.comfort.distortion);
        self.scene.bend(&mut self.grid, sim, shot, eye.area());
        if let Some(finger) = shot.lens {
            self.grid.add(
                &Distortion::lens(eye.world_at(finger), FINGER_LENS_RADIUS, 0.0).with_strength(2.2),
                now,
            );
        }
        // A warp is at its tightest half way through.
        let warp = Distortion::new(
            Controller::Warp {
                radius: LEVEL_WARP_RADIUS,
                seconds: 2.0,
            },
            hero,
            0.0,
        );
        self.grid.add(&warp.with_strength(shot.warp), 1.0);

        let bends = !self.grid.is_at_rest();
        let backdrop = backdrop(level);
        canvas.begin_pass(if bends { UNBENT } else { Target::SCREEN }, shot.pixels, backdrop);
        self.scene.draw(canvas, sim, shot, eye, self.viewports.vantage());
        if bends {
            canvas.begin_pass(Target::SCREEN, shot.pixels, backdrop);
            self.grid.draw(canvas, UNBENT, eye.screen());
        }
        canvas.transform = Affine2::IDENTITY;
        self.scene
            .effects
            .draw_flash(canvas, eye.screen(), now, shot.comfort.flashes);
        self.bubble
            .draw(canvas, self.scene.things.near(level, hero), hero, shot, eye);
    }

    /// One piece of the whole map, with no camera, parallax, drift or distortion. `area` is in tiles.
    pub fn draw_whole(&mut self, canvas: &mut Canvas, sim: &Sim, area: Rect, pixels: UVec2) {
        let (eye, shot) = (Eye::flat(area, pixels.as_vec2()), Shot::plain(pixels));
        self.eye = eye;
        self.viewports.film(canvas, &mut self.scene, sim, &shot, eye);
        canvas.begin_pass(
            Target::SCREEN,
            pixels,
            sim.level().background.map_or(Color::CLEAR, Color::from_straight),
        );
        self.scene.draw(canvas, sim, &shot, eye, self.viewports.vantage());
        canvas.transform = Affine2::IDENTITY;
    }
}

fn subject(scene: &mut Scene, sim: &Sim) -> Subject {
    let hero = sim.hero();
    let ahead = hero.foot + Vec2::new(hero.velocity.x * LANDING_LEAD, -0.1);
    Subject {
        foot: hero.foot,
        velocity: hero.velocity,
        grounded: hero.grounded,
        facing: scene.hero.facing(),
        drop: scene.surfaces.drop_from(ahead, LANDING_REACH),
        ground_ahead: ground_ahead(scene, sim),
        interest: things::black_hole::interest(scene.things.near(sim.level(), hero.foot), &hero),
    }
}

/// The mean height of the ground in front of the hero. A wall, or a pit with no floor, counts as level.
fn ground_ahead(scene: &mut Scene, sim: &Sim) -> f32 {
    let (foot, facing) = (sim.hero().foot, scene.hero.facing());
    let heights = SOUNDINGS.map(|tiles| {
        let from = foot + Vec2::new(facing * tiles, -0.5);
        let drop = scene
            .surfaces
            .drop_from(from, LANDING_REACH)
            .filter(|_| !sim.level().ground.contains(from));
        drop.map_or(foot.y, |drop| from.y + drop)
    });
    heights.iter().sum::<f32>() / heights.len() as f32
}

/// What shows where no layer is drawn.
fn backdrop(level: &Level) -> Color {
    level
        .background
        .map_or(Color::BLACK, |color| Color::from_straight(color.with_w(1.0)))
}

/// The view's clock, in seconds, at the end of the last tick.
fn clock(sim: &Sim) -> f32 {
    sim.tick() as f32 * TICK
}
