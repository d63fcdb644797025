//! The view of one level: it follows each tick, and draws a frame in passes.

use glam::{Affine2, UVec2, Vec2};

use super::camera::Camera;
use super::camera_subject::camera_subject;
use super::context::Viewer;
use super::frame_options::FrameOptions;
use super::framing;
use super::layers::LevelArt;
use super::robot::Expression;
use super::scene_view::{SceneView, clear_color};
use super::sign_bubble::SignBubble;
use super::viewpoint::Viewpoint;
use super::viewport_passes::ViewportPasses;
use super::workings;
use crate::draw::{Canvas, Color, Target};
use crate::fx::{Distortion, DistortionKind, Grid};
use crate::geometry::Rect;
use crate::sim::Sim;
use crate::slices::at_once;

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
    scene: SceneView,
    camera: Camera,
    viewports: ViewportPasses,
    grid: Grid,
    sign_bubble: SignBubble,
    /// The viewpoint of the last frame drawn.
    viewpoint: Viewpoint,
}

impl View {
    pub fn new(sim: &Sim) -> Self {
        Self::with_art(sim, at_once(LevelArt::new(sim.level())))
    }

    pub fn with_art(sim: &Sim, art: LevelArt) -> Self {
        let mut scene = SceneView::new(sim, art);
        let subject = camera_subject(sim, scene.hero.facing(), &mut scene.ground_probe);
        Self {
            camera: Camera::new(&subject),
            scene,
            viewports: ViewportPasses::new(FIRST_VIEWPORT),
            grid: Grid::default(),
            sign_bubble: SignBubble::default(),
            viewpoint: Viewpoint::flat(Rect::UNIT, Vec2::ONE),
        }
    }

    /// For a fresh run of the same level.
    pub fn restart(&mut self, sim: &Sim) {
        self.scene.restart(sim);
        let subject = camera_subject(sim, self.scene.hero.facing(), &mut self.scene.ground_probe);
        self.camera = Camera::new(&subject);
    }

    /// Call it once after every tick.
    pub fn after_tick(&mut self, sim: &Sim) {
        self.scene.after_tick(sim);
        let subject = camera_subject(sim, self.scene.hero.facing(), &mut self.scene.ground_probe);
        if self.scene.hero.has_teleported() {
            self.camera.teleport_to(&subject);
        }
        self.camera.follow(&subject);
    }

    /// Seconds for which to hold the simulation, after a big event.
    pub fn take_freeze(&mut self) -> f32 {
        self.scene.effects.take_freeze()
    }

    /// What the hero has given voice to on the last tick.
    pub fn outburst(&self) -> Option<Expression> {
        self.scene.hero.outburst()
    }

    /// Where the camera looks, in tiles.
    pub fn center(&self) -> Vec2 {
        let aim = self.camera.aim(1.0);
        aim.focus + Vec2::X * aim.lead
    }

    /// What lay under a pixel in the last frame drawn.
    pub fn world_at(&self, pixel: Vec2) -> Vec2 {
        self.viewpoint.world_at(pixel)
    }

    /// Draws the off-screen passes, and leaves the screen's pass open, in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, options: &FrameOptions) {
        let level = sim.level();
        let now = options.seconds(sim);
        let aim = self.camera.aim(options.blend);
        let steady = framing::frame(aim, options, level.bounds, level.parallax_origin);
        let shake = self.scene.effects.shake(now) * options.comfort.shake;
        let viewpoint = framing::shaken(steady, shake, level.bounds);
        self.viewpoint = viewpoint;
        self.scene.ghosts.follow(options.ghosts, now);
        self.viewports.draw(canvas, &mut self.scene, sim, options, viewpoint);

        // With nothing to distort, the scene goes straight to the screen.
        self.gather_distortions(sim, options, viewpoint);
        let is_distorted = !self.grid.is_at_rest() && !options.workings;
        let target = if is_distorted { UNDISTORTED } else { Target::SCREEN };
        canvas.begin_pass(target, options.pixels, clear_color(level));
        self.scene
            .draw(canvas, sim, options, viewpoint, Viewer::Camera(self.viewports.drawn()));
        if is_distorted {
            canvas.begin_pass(Target::SCREEN, options.pixels, clear_color(level));
            self.grid.draw(canvas, UNDISTORTED, viewpoint.screen());
        }

        canvas.transform = Affine2::IDENTITY;
        self.scene
            .effects
            .draw_flash(canvas, viewpoint.screen(), now, options.comfort.flashes);
        if options.workings {
            workings::draw(canvas, sim, viewpoint);
        }
        let hero = self.scene.hero.center(options.blend);
        self.sign_bubble.draw(canvas, sim.world(), hero, options, viewpoint);
    }

    /// One piece of the whole map, with no camera, parallax, drift or distortion. `area` is in tiles.
    pub fn draw_whole(&mut self, canvas: &mut Canvas, sim: &Sim, area: Rect, pixels: UVec2) {
        let viewpoint = Viewpoint::flat(area, pixels.as_vec2());
        let options = FrameOptions::plain(pixels);
        self.viewpoint = viewpoint;
        self.viewports.draw(canvas, &mut self.scene, sim, &options, viewpoint);
        let background = sim.level().background.map_or(Color::CLEAR, Color::from_straight);
        canvas.begin_pass(Target::SCREEN, pixels, background);
        self.scene
            .draw(canvas, sim, &options, viewpoint, Viewer::Camera(self.viewports.drawn()));
        canvas.transform = Affine2::IDENTITY;
    }

    fn gather_distortions(&mut self, sim: &Sim, options: &FrameOptions, viewpoint: Viewpoint) {
        let now = options.seconds(sim);
        self.grid.begin(viewpoint.area(), options.comfort.distortion);
        self.scene.distort(&mut self.grid, sim, options, viewpoint.area());
        if let Some(finger) = options.lens {
            let lens = Distortion::lens(viewpoint.world_at(finger), FINGER_LENS_RADIUS, 0.0);
            self.grid.add(&lens.with_strength(FINGER_LENS_STRENGTH), now);
        }
        // A warp is at its tightest half way through, so it is held there and only its strength changes.
        let kind = DistortionKind::Warp {
            radius: LEVEL_WARP_RADIUS,
            seconds: LEVEL_WARP_SECONDS,
        };
        let warp = Distortion::new(kind, self.scene.hero.center(options.blend), 0.0);
        self.grid
            .add(&warp.with_strength(options.warp), LEVEL_WARP_SECONDS / 2.0);
    }
}
