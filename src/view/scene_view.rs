//! Everything that can be seen in a level, and the order in which it is drawn.

use glam::vec2;

use super::context::{DrawContext, Viewer};
use super::effects::Effects;
use super::frame_options::FrameOptions;
use super::ghosts::Ghosts;
use super::ground_probe::GroundProbe;
use super::hero::HeroView;
use super::layers::{Layers, LevelArt, Picture, SKIRT_DEPTH, StackContext};
use super::palette::{INK, Palette};
use super::things::{self, Things};
use super::tide::{self, Core, MAX_CORES};
use super::viewpoint::Viewpoint;
use crate::draw::{Canvas, Color};
use crate::fx::Grid;
use crate::geometry::Rect;
use crate::level::Level;
use crate::sim::Sim;

/// The opacity of the darkness beside a map that is narrower than the screen.
const DARKNESS_BESIDE_MAP: f32 = 0.8;
/// Below the map, the darkness is complete at this share of the depth to which the ground is drawn.
const DARKNESS_DEPTH: f32 = 0.9;
/// A monitor dims the backdrop to this, so that its subject stands out, and so does the monitor against the real one.
const MONITOR_BACKDROP_LIGHT: f32 = 0.4;

pub struct SceneView {
    pub hero: HeroView,
    pub ghosts: Ghosts,
    pub effects: Effects,
    pub ground_probe: GroundProbe,
    /// One for each tile of the level.
    pub pictures: Vec<Picture>,
    things: Things,
    palette: Palette,
    layers: Layers,
    /// Scratch space, filled for each picture.
    cores: Vec<Core>,
    /// A map with no spawn is only being looked at, so the hero is not drawn.
    shows_hero: bool,
}

impl SceneView {
    pub fn new(sim: &Sim, art: LevelArt) -> Self {
        let level = sim.level();
        Self {
            hero: HeroView::new(sim),
            ghosts: Ghosts::default(),
            effects: Effects::default(),
            ground_probe: GroundProbe::new(&level.ground),
            things: Things::new(level),
            palette: Palette::of(level.properties.theme),
            layers: art.layers,
            cores: Vec::with_capacity(MAX_CORES),
            shows_hero: level.spawn().is_some(),
            pictures: art.pictures,
        }
    }

    pub fn restart(&mut self, sim: &Sim) {
        self.things.clear();
        self.effects.clear();
        self.hero = HeroView::new(sim);
        self.ghosts = Ghosts::default();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        self.things.after_tick(sim);
        self.hero.after_tick(sim, &mut self.ground_probe);
        self.effects.after_tick(sim, &self.palette);
        let hero = self.hero.center(1.0);
        self.layers.after_tick(sim.level(), hero);
        things::zone::find_ripples(sim, hero, |ripple, strength| {
            self.effects.start_distortion(ripple, hero, strength)
        });
    }

    /// Adds all that bends the picture of `area`.
    pub fn distort(&self, grid: &mut Grid, sim: &Sim, options: &FrameOptions, area: Rect) {
        let now = options.seconds(sim);
        self.effects.distort(grid, now);
        things::black_hole::distort(grid, sim.world(), area, options.blend, now);
        things::zone::distort(grid, sim.world(), area, self.hero.center(options.blend), now);
    }

    /// Draws into the open pass.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        sim: &Sim,
        options: &FrameOptions,
        viewpoint: Viewpoint,
        viewer: Viewer,
    ) {
        let level = sim.level();
        let now = options.seconds(sim);
        let area = viewpoint.area();
        canvas.set_level_font(level.font.as_ref());
        // `gyre render --whole` shows the map as Tiled does, with no sky or darkness added.
        let is_in_play = viewpoint.parallax_origin.is_some();
        tide::find_cores(&mut self.cores, sim.world(), area, options.blend);
        let backdrop_light = match viewer {
            Viewer::Monitor => MONITOR_BACKDROP_LIGHT,
            Viewer::Camera(_) | Viewer::Portal { .. } => 1.0,
        };
        let stack = StackContext {
            level,
            sim,
            blend: options.blend,
            pictures: &self.pictures,
            viewpoint,
            seconds: now.into(),
            backdrop_light,
        };
        let context = DrawContext {
            sim,
            pictures: &self.pictures,
            palette: &self.palette,
            viewer,
            black_hole_cores: &self.cores,
            area,
            now,
            blend: options.blend,
            flashes: options.comfort.flashes,
            owned_shards: options.owned_shards,
        };

        let sky = (is_in_play && level.background.is_none()).then_some(&self.palette);
        self.layers.draw_back(canvas, stack, sky);
        self.things.draw(canvas, &context, &mut self.ground_probe);
        self.effects.draw(canvas, now, area, context.flashes);
        self.ghosts.draw(canvas, options.ghosts, now);
        if self.shows_hero {
            self.hero.draw(canvas, &context);
        }
        self.layers.draw_front(canvas, stack);
        if is_in_play {
            darken_outside(canvas, level.bounds, area);
        }
    }
}

/// What shows where no layer is drawn.
pub fn clear_color(level: &Level) -> Color {
    level
        .background
        .map_or(Color::BLACK, |color| Color::from_straight(color.with_w(1.0)))
}

fn darken_outside(canvas: &mut Canvas, map: Rect, seen: Rect) {
    let left = Rect::new(seen.min, vec2(map.min.x, seen.max.y));
    let right = Rect::new(vec2(map.max.x, seen.min.y), seen.max);
    for side in [left, right] {
        if !side.is_empty() {
            canvas.rect(side, INK.faded(DARKNESS_BESIDE_MAP));
        }
    }
    let fade = Rect::sized(
        vec2(seen.min.x, map.max.y),
        vec2(seen.size().x, SKIRT_DEPTH * DARKNESS_DEPTH),
    );
    if seen.max.y > fade.min.y {
        canvas.gradient(fade, Color::CLEAR, INK);
        canvas.rect(Rect::new(fade.at(0.0, 1.0), seen.max.max(fade.max)), INK);
    }
}
