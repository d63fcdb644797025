//! Everything that an eye can see, and the order in which it is drawn.

use glam::vec2;

use super::Shot;
use super::effects::Effects;
use super::eye::Eye;
use super::ghosts::Ghosts;
use super::hero::Hero;
use super::layers::{self, Layers, Picture, SKIRT_DEPTH, Sight};
use super::palette::{INK, Palette};
use super::surfaces::Surfaces;
use super::things::{self, Moment, Things};
use super::viewports::Vantage;
use crate::draw::{Canvas, Color};
use crate::fx::Grid;
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::sim::Sim;

/// How dark it is beside a map that is narrower than the screen.
const BEYOND_THE_WALLS: f32 = 0.8;
/// A monitor dims the backdrop to this, so that its subject stands out, and so does the monitor against the real one.
const MONITOR_BACKDROP_LIGHT: f32 = 0.4;

pub struct Scene {
    pub things: Things,
    pub hero: Hero,
    pub ghosts: Ghosts,
    pub effects: Effects,
    pub surfaces: Surfaces,
    pub pictures: Vec<Picture>,
    pub palette: Palette,
    layers: Layers,
    /// A map with no spawn is only being looked at.
    has_hero: bool,
}

impl Scene {
    pub fn new(sim: &Sim) -> Self {
        let level = sim.level();
        let (pictures, mut surfaces) = (layers::pictures(level), Surfaces::new(&level.ground));
        Self {
            things: Things::new(sim, &mut surfaces),
            hero: Hero::new(sim),
            ghosts: Ghosts::default(),
            effects: Effects::default(),
            palette: Palette::of(level.properties.theme),
            layers: Layers::new(level, &pictures),
            has_hero: level.spawn().is_some(),
            surfaces,
            pictures,
        }
    }

    pub fn restart(&mut self, sim: &Sim) {
        self.things.restart(sim);
        self.effects.clear();
        (self.hero, self.ghosts) = (Hero::new(sim), Ghosts::default());
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        self.things.after_tick(sim);
        self.hero.after_tick(sim, &mut self.surfaces);
        self.effects.after_tick(sim, &self.palette);
        let middle = self.hero.middle(1.0);
        things::zone::stir(&mut self.effects, self.things.near(sim.level(), middle), sim, middle);
    }

    /// Adds all that bends the picture of `area`.
    pub fn bend(&mut self, grid: &mut Grid, sim: &Sim, shot: &Shot, area: Rect) {
        let (now, hero) = (shot.seconds(sim), self.hero.middle(shot.blend));
        self.effects.bend(grid, now);
        for (thing, state) in self.things.within(sim.level(), area, shot.blend) {
            things::bend(grid, thing, &state, hero, now);
        }
    }

    /// Into the open pass.
    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, shot: &Shot, eye: Eye, vantage: Vantage) {
        let (level, now, area, in_play) = (
            sim.level(),
            shot.seconds(sim),
            eye.area(),
            eye.parallax_origin.is_some(),
        );
        let (pictures, palette, flashes) = (&self.pictures, &self.palette, shot.comfort.flashes);
        let on_monitor = matches!(vantage, Vantage::Through(thing) if matches!(thing.kind, Kind::Monitor(_)));
        let backdrop_light = if on_monitor { MONITOR_BACKDROP_LIGHT } else { 1.0 };
        let sight = Sight {
            level,
            pictures,
            eye,
            seconds: now.into(),
            backdrop_light,
        };
        let moment = Moment {
            sim,
            pictures,
            palette,
            vantage,
            area,
            now,
            blend: shot.blend,
            flashes,
        };

        self.layers.draw_back(
            canvas,
            sight,
            (in_play && level.background.is_none()).then_some(palette),
        );
        self.things.draw(canvas, &moment);
        self.effects.draw(canvas, now, area, flashes);
        self.ghosts.draw(canvas, shot.ghosts, now);
        if self.has_hero {
            self.hero.draw(canvas, &moment, self.things.holes());
        }

        self.layers.draw_front(canvas, sight);
        if in_play {
            darken_outside(canvas, level.bounds, area);
        }
    }
}

fn darken_outside(canvas: &mut Canvas, map: Rect, seen: Rect) {
    let beside = [
        Rect::new(seen.min, vec2(map.min.x, seen.max.y)),
        Rect::new(vec2(map.max.x, seen.min.y), seen.max),
    ];
    for side in beside.into_iter().filter(|side| !side.is_empty()) {
        canvas.rect(side, INK.faded(BEYOND_THE_WALLS));
    }
    // It is complete a little before the ground ends.
    let fade = Rect::sized(vec2(seen.min.x, map.max.y), vec2(seen.size().x, SKIRT_DEPTH * 0.9));
    if seen.max.y > fade.min.y {
        canvas.gradient(fade, Color::CLEAR, INK);
        canvas.rect(Rect::new(fade.at(0.0, 1.0), seen.max.max(fade.max)), INK);
    }
}
