//! The view of one level: it follows each tick, and draws a frame in passes.

use glam::{Affine2, UVec2, Vec2};

use super::camera::Camera;
use super::context::Viewer;
use super::eye::Eye;
use super::framing;
use super::scene::{Scene, clear_color};
use super::shot::Shot;
use super::sign_bubble::SignBubble;
use super::subject::subject;
use super::viewport_passes::ViewportPasses;
use crate::draw::{Canvas, Color, Target};
use crate::fx::{Controller, Distortion, Grid};
use crate::geometry::Rect;
use crate::sim::Sim;

/// Holds the scene on its way to the distortion grid.
const UNDISTORTED: Target = Target(1);
/// Portals and monitors take the targets from this one on.
const FIRST_VIEWPORT: Target = Target(2);
/// The lens under a finger on the title screen. The radius is in tiles.
const FINGER_LENS_RADIUS: f32 = 3.6;
const FINGER_LENS_STRENGTH: f32 = 2.2;
/// The twist into the hero while the level changes. The radius is in tiles.
const LEVEL_WARP_RADIUS: f32 = 16.0;
const LEVEL_WARP_SECONDS: f32 = 2.0;

pub struct View {
    scene: Scene,
    camera: Camera,
    viewports: ViewportPasses,
    grid: Grid,
    sign_bubble: SignBubble,
    /// That of the last frame drawn.
    eye: Eye,
}

impl View {
    pub fn new(sim: &Sim) -> Self {
        let mut scene = Scene::new(sim);
        Self {
            camera: Camera::new(&subject(sim, scene.hero.facing(), &mut scene.surfaces)),
            scene,
            viewports: ViewportPasses::new(FIRST_VIEWPORT),
            grid: Grid::default(),
            sign_bubble: SignBubble::default(),
            eye: Eye::flat(Rect::UNIT, Vec2::ONE),
        }
    }

    /// For a fresh run of the same level.
    pub fn restart(&mut self, sim: &Sim) {
        self.scene.restart(sim);
        self.camera = Camera::new(&subject(sim, self.scene.hero.facing(), &mut self.scene.surfaces));
    }

    /// Call it once after every tick.
    pub fn after_tick(&mut self, sim: &Sim) {
        self.scene.after_tick(sim);
        let subject = subject(sim, self.scene.hero.facing(), &mut self.scene.surfaces);
        if self.scene.hero.has_teleported() {
            self.camera.jump_to(&subject);
        }
        self.camera.follow(&subject);
    }

    /// Seconds for which to hold the simulation, after a big event.
    pub fn take_freeze(&mut self) -> f32 {
        self.scene.effects.take_freeze()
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
        let level = sim.level();
        let now = shot.seconds(sim);
        let steady_eye = framing::frame(self.camera.aim(shot.blend), shot, level.bounds, level.parallax_origin);
        let shake = self.scene.effects.shake(now) * shot.comfort.shake;
        let eye = framing::shaken(steady_eye, shake, level.bounds);
        self.eye = eye;
        self.scene.ghosts.follow(shot.ghosts, now);
        self.viewports.draw(canvas, &mut self.scene, sim, shot, eye);

        // With nothing to distort, the scene goes straight to the screen.
        self.gather_distortions(sim, shot, eye);
        let is_distorted = !self.grid.is_at_rest();
        let target = if is_distorted { UNDISTORTED } else { Target::SCREEN };
        canvas.begin_pass(target, shot.pixels, clear_color(level));
        self.scene
            .draw(canvas, sim, shot, eye, Viewer::Camera(self.viewports.drawn()));
        if is_distorted {
            canvas.begin_pass(Target::SCREEN, shot.pixels, clear_color(level));
            self.grid.draw(canvas, UNDISTORTED, eye.screen());
        }

        canvas.transform = Affine2::IDENTITY;
        self.scene
            .effects
            .draw_flash(canvas, eye.screen(), now, shot.comfort.flashes);
        self.sign_bubble
            .draw(canvas, sim.world(), self.scene.hero.center(shot.blend), shot, eye);
    }

    /// One piece of the whole map, with no camera, parallax, drift or distortion. `area` is in tiles.
    pub fn draw_whole(&mut self, canvas: &mut Canvas, sim: &Sim, area: Rect, pixels: UVec2) {
        let eye = Eye::flat(area, pixels.as_vec2());
        let shot = Shot::plain(pixels);
        self.eye = eye;
        self.viewports.draw(canvas, &mut self.scene, sim, &shot, eye);
        let background = sim.level().background.map_or(Color::CLEAR, Color::from_straight);
        canvas.begin_pass(Target::SCREEN, pixels, background);
        self.scene
            .draw(canvas, sim, &shot, eye, Viewer::Camera(self.viewports.drawn()));
        canvas.transform = Affine2::IDENTITY;
    }

    fn gather_distortions(&mut self, sim: &Sim, shot: &Shot, eye: Eye) {
        let now = shot.seconds(sim);
        self.grid.begin(eye.area(), shot.comfort.distortion);
        self.scene.distort(&mut self.grid, sim, shot, eye.area());
        if let Some(finger) = shot.lens {
            let lens = Distortion::lens(eye.world_at(finger), FINGER_LENS_RADIUS, 0.0);
            self.grid.add(&lens.with_strength(FINGER_LENS_STRENGTH), now);
        }
        // A warp is at its tightest half way through, so it is held there and only its strength changes.
        let controller = Controller::Warp {
            radius: LEVEL_WARP_RADIUS,
            seconds: LEVEL_WARP_SECONDS,
        };
        let warp = Distortion::new(controller, self.scene.hero.center(shot.blend), 0.0);
        self.grid.add(&warp.with_strength(shot.warp), LEVEL_WARP_SECONDS / 2.0);
    }
}
