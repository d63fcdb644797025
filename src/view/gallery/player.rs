//! Plays one exhibit at a time, on a clock that can be paused and moved either way.

use glam::{Affine2, UVec2, Vec2, uvec2};

use super::demo::{self, Demo};
use super::exhibits::{EXHIBITS, Exhibit};
use super::ribbons::{self, RibbonFlock};
use super::{backdrop, storm};
use crate::draw::{Canvas, Color, Target};
use crate::fx::{Burst, Distortion, DistortionKind, Grid, Pool, Spiral};
use crate::geometry::Rect;
use crate::view::frame_options::Comfort;

/// Holds the scene on its way to the distortion grid.
const UNDISTORTED: Target = Target(1);
/// Tiles across the screen's shorter side.
const STAGE_TILES: f32 = 13.0;
/// The shape of the screen until the first frame is drawn.
const DEFAULT_ASPECT: UVec2 = uvec2(16, 9);
/// In shares of the screen.
const SCREEN_CENTER: Vec2 = Vec2::splat(0.5);
/// Seconds of quiet before an effect plays again by itself.
const REPLAY_DELAY: f32 = 0.35;
const MAX_BURSTS: usize = 64;
const MAX_DISTORTIONS: usize = 96;
const SPIRAL_ARMS: usize = 6;
const DRIP_STRENGTH: f32 = 0.5;

/// A finger starts a wobble each time it has moved this many tiles, so the frame rate does not matter.
const STIR_STEP: f32 = 0.6;
/// In tiles.
const STIR_RADIUS: f32 = 2.8;
const STIR_PUSH: f32 = 0.3;

const WIRE_COLOR: Color = Color([34, 92, 78, 60]);
/// The wireframe's lines are a pixel wide for each this many pixels of the screen's shorter side, and never thinner.
const PIXELS_PER_WIRE_PIXEL: f32 = 720.0;

pub struct Gallery {
    /// Into [`EXHIBITS`].
    pub exhibit: usize,
    /// Whether the distortion grid's lines are drawn.
    pub wireframe: bool,
    pub comfort: Comfort,
    /// In seconds since the exhibit was selected.
    pub(super) clock: f32,
    paused: bool,
    /// When the exhibit was last set off.
    start_time: f32,
    /// Where it was last set off or dragged to.
    focus: Vec2,
    /// Tiles that a finger has moved since it last started a wobble.
    stirred_distance: f32,
    /// What the screen shows, in tiles, with the origin in its middle.
    stage: Rect,
    bursts: Pool<Burst>,
    distortions: Pool<Distortion>,
    ribbons: RibbonFlock,
    spiral: Spiral,
    grid: Grid,
}

impl Default for Gallery {
    fn default() -> Self {
        let mut gallery = Self {
            exhibit: 0,
            wireframe: false,
            comfort: Comfort::default(),
            clock: 0.0,
            paused: false,
            start_time: 0.0,
            focus: Vec2::ZERO,
            stirred_distance: 0.0,
            stage: stage_for(DEFAULT_ASPECT),
            bursts: Pool::new(MAX_BURSTS),
            distortions: Pool::new(MAX_DISTORTIONS),
            ribbons: RibbonFlock::default(),
            spiral: Spiral::new(SPIRAL_ARMS),
            grid: Grid::default(),
        };
        gallery.select(0);
        gallery
    }
}

impl Gallery {
    /// Clears the stage, and sets the exhibit off in the middle.
    pub fn select(&mut self, index: usize) {
        self.exhibit = index % EXHIBITS.len();
        self.clock = 0.0;
        self.bursts.clear();
        self.distortions.clear();
        self.ribbons.restart();
        self.set_off(SCREEN_CENTER);
    }

    /// `at` is in shares of the screen.
    pub fn set_off(&mut self, at: Vec2) {
        self.focus = self.stage.at(at.x, at.y);
        self.paused = false;
        self.play();
    }

    /// Drags a finger through the picture, between two points in shares of the screen.
    pub fn stir(&mut self, from: Vec2, to: Vec2) {
        let from = self.stage.at(from.x, from.y);
        let to = self.stage.at(to.x, to.y);
        let Some(direction) = (to - from).try_normalize() else {
            return;
        };
        self.focus = to;
        self.paused = false;
        if self.current().demo.follows_finger() {
            return;
        }
        let wobble = DistortionKind::Elastic {
            radius: STIR_RADIUS,
            push: direction * STIR_PUSH,
            bulge: 0.0,
        };
        self.stirred_distance += from.distance(to).min(STAGE_TILES);
        while self.stirred_distance >= STIR_STEP {
            self.stirred_distance -= STIR_STEP;
            let center = to - direction * self.stirred_distance;
            self.distortions.push(Distortion::new(wobble, center, self.clock));
        }
    }

    /// Pauses, and moves the clock either way within the effect that was last set off.
    pub fn scrub(&mut self, seconds: f32) {
        self.paused = true;
        self.clock = (self.clock + seconds).clamp(self.start_time, self.end_time());
    }

    /// Pauses, and moves the clock to a share of the way through the effect, from 0 to 1.
    pub fn scrub_to(&mut self, share: f32) {
        self.clock = self.start_time;
        self.scrub(share * self.current().demo.duration());
    }

    /// How far through its effect the clock is, from 0 to 1.
    pub fn age_share(&self) -> f32 {
        let age = self.clock - self.start_time;
        (age / self.current().demo.duration()).min(1.0)
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.paused {
            return;
        }
        self.clock += seconds;
        if self.clock > self.end_time() + REPLAY_DELAY {
            self.play();
        }
    }

    /// Leaves the pass that draws to the screen open, and its transform in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, pixels: UVec2) {
        let pixels = pixels.max(UVec2::ONE);
        let screen = Rect::sized(Vec2::ZERO, pixels.as_vec2());
        self.stage = stage_for(pixels);
        self.update_grid();

        let is_distorted = !self.grid.is_at_rest();
        let scene_target = if is_distorted { UNDISTORTED } else { Target::SCREEN };
        canvas.begin_pass(scene_target, pixels, Color::BLACK);
        let pixels_per_tile = screen.size() / self.stage.size();
        canvas.transform = Affine2::from_scale_angle_translation(pixels_per_tile, 0.0, screen.center());
        self.draw_scene(canvas);

        canvas.transform = Affine2::IDENTITY;
        if is_distorted {
            canvas.begin_pass(Target::SCREEN, pixels, Color::BLACK);
            self.grid.draw(canvas, UNDISTORTED, screen);
        }
        if self.wireframe {
            let width = (screen.size().min_element() / PIXELS_PER_WIRE_PIXEL).max(1.0);
            self.grid.draw_wireframe(canvas, screen, width, WIRE_COLOR);
        }
    }

    fn current(&self) -> &'static Exhibit {
        &EXHIBITS[self.exhibit % EXHIBITS.len()]
    }

    fn end_time(&self) -> f32 {
        self.start_time + self.current().demo.duration()
    }

    /// Starts those of the exhibit's effects that end by themselves.
    fn play(&mut self) {
        self.start_time = self.clock;
        let demo = self.current().demo;
        if let Demo::Burst(particles) = demo {
            let burst = Burst::new(particles.preset, particles.emitter(self.focus), self.clock);
            self.bursts.push(burst);
        }
        demo.start_distortions(self.stage, |kind| {
            self.distortions.push(Distortion::new(kind, self.focus, self.clock));
        });
    }

    fn update_grid(&mut self) {
        let demo = self.current().demo;
        let now = self.clock;
        let grid = &mut self.grid;
        grid.begin(self.stage, self.comfort.distortion);
        for distortion in self.distortions.playing(now) {
            grid.add(distortion, now);
        }
        match demo {
            Demo::Lens => {
                for lens in demo::lenses(self.focus, now) {
                    grid.add(&lens, now);
                }
            }
            Demo::Ripple => {
                for drip in Distortion::drips(demo::pond(self.stage), now) {
                    grid.add(&drip.with_strength(DRIP_STRENGTH), now);
                }
            }
            Demo::Daze => grid.add(&Distortion::daze(self.stage.grown(STAGE_TILES)), now),
            Demo::BlackHoles => {
                for hole in demo::black_holes(self.focus, self.stage, now) {
                    grid.add(&Distortion::around(&hole), now);
                }
            }
            Demo::Storm => storm::distort(grid, self.stage, now),
            _ => {}
        }
    }

    fn draw_scene(&mut self, canvas: &mut Canvas) {
        let demo = self.current().demo;
        let now = self.clock;
        let stage = self.stage;
        let flashes = self.comfort.flashes;
        backdrop::draw(canvas, stage, demo.backdrop_brightness());
        match demo {
            Demo::Ripple => backdrop::draw_pond(canvas, demo::pond(stage)),
            Demo::Looping(particles) => {
                let burst = Burst::looping(particles.preset, particles.emitter(self.focus), 0);
                burst.draw(canvas, now, stage, flashes);
            }
            Demo::Ribbons => ribbons::draw_exhibit(canvas, &mut self.ribbons, self.focus, stage, now),
            Demo::BlackHoles => {
                for (seed, hole) in (0..).zip(demo::black_holes(self.focus, stage, now)) {
                    self.spiral.draw_arms(canvas, &hole, Color::CLEAR);
                    Burst::infall(&hole, seed).draw(canvas, now, stage, flashes);
                    self.spiral.draw_core(canvas, &hole);
                }
            }
            Demo::Storm => storm::draw(canvas, &self.spiral, &mut self.ribbons, stage, now),
            _ => {}
        }
        for burst in self.bursts.playing(now) {
            burst.draw(canvas, now, stage, flashes);
        }
    }
}

fn stage_for(pixels: UVec2) -> Rect {
    let size = pixels.as_vec2() * STAGE_TILES / pixels.min_element() as f32;
    Rect::centered(Vec2::ZERO, size)
}
