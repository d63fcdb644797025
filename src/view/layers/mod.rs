//! The map's own layers, with their parallax, drift, tint and shadow.

mod atlas;
mod cells;
mod floor;
mod image;
mod picture;
mod scenery;
mod spans;

use glam::{Affine2, BVec2, Vec2, vec2};

pub use self::atlas::pictures;
use self::cells::CellLayer;
use self::floor::Floor;
use self::image::ImageLayer;
pub use self::picture::Picture;
use self::scenery::SceneryLayer;
use super::eye::Eye;
use super::palette::Palette;
use crate::draw::{Blend, Canvas, Color};
use crate::geometry::Rect;
use crate::level::{Content, Layer, Level};

/// How many tiles the ground goes on below the map, while it fades to darkness.
pub const SKIRT_DEPTH: f32 = 5.0;
/// In tiles.
const SHADOW_OFFSET: Vec2 = vec2(0.16, 0.16);
const SHADOW_OPACITY: f32 = 0.5;
/// A drifting layer is drawn at most this many times side by side.
const MOST_WRAPS: i32 = 32;

pub struct Layers {
    prepared: Vec<Prepared>,
    /// For each layer, what those in front of it hide.
    floors: Vec<Floor>,
}

enum Prepared {
    Cells(CellLayer),
    Scenery(SceneryLayer),
    Image(ImageLayer),
}

/// What stays the same for all layers of one picture.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub level: &'a Level,
    pub pictures: &'a [Picture],
    pub eye: Eye,
    pub seconds: f64,
    /// Multiplies the colours of the layers that lie behind the level.
    pub backdrop_light: f32,
}

/// What one layer needs to draw itself.
struct Stage<'a> {
    level: &'a Level,
    pictures: &'a [Picture],
    seconds: f64,
    to_pixels: Affine2,
    /// What is in sight, in the layer's own tiles.
    area: Rect,
    floor: &'a Floor,
    /// For opaque paint: `Replace`, unless the layer's tint lets something through.
    opaque_blend: Blend,
    shows_skirt: bool,
}

impl Stage<'_> {
    fn picture(&self, tile: usize) -> &Picture {
        &self.pictures[self.level.frame_of(tile, self.seconds)]
    }
}

impl Layers {
    pub fn new(level: &Level, pictures: &[Picture]) -> Self {
        let prepare = |layer: &Layer| match layer.content {
            Content::Cells(ref cells) => {
                let bottom = (layer.parallax.y == 1.0).then_some(level.bounds.max.y - layer.offset.y);
                Prepared::Cells(CellLayer::new(level, pictures, cells, bottom))
            }
            Content::Objects {
                ref scenery,
                ref labels,
            } => Prepared::Scenery(SceneryLayer::new(scenery, labels)),
            Content::Image {
                image,
                repeat_x,
                repeat_y,
            } => Prepared::Image(ImageLayer::new(
                level,
                image,
                BVec2::new(repeat_x, repeat_y),
                layer.properties.extend,
            )),
        };
        let prepared: Vec<_> = level.layers.iter().map(prepare).collect();
        Self {
            floors: vec![Floor::level(1.0, 1.0); prepared.len()],
            prepared,
        }
    }

    /// The layers that go behind the hero, and behind them the sky of `palette`, wherever it shows.
    pub fn draw_back(&mut self, canvas: &mut Canvas, sight: Sight, sky: Option<&Palette>) {
        let mut floor = lowest_floor(sight);
        for ((layer, prepared), behind) in sight
            .level
            .layers
            .iter()
            .zip(&self.prepared)
            .zip(&mut self.floors)
            .rev()
        {
            *behind = if layer.properties.foreground {
                lowest_floor(sight)
            } else {
                floor
            };
            let to_pixels = sight.eye.layer_to_pixels(layer) * drift(sight, layer, prepared);
            match prepared {
                _ if layer.tint.w < 1.0 || layer.additive || layer.properties.foreground => {}
                Prepared::Cells(cells) if sight.eye.parallax_origin.is_some() => cells.raise(&mut floor, to_pixels),
                Prepared::Image(image) => image.raise(&mut floor, to_pixels),
                _ => {}
            }
        }
        if let Some(palette) = sky.filter(|_| floor.lowest(0.0, floor.width) > 0.0) {
            let screen = sight.eye.screen();
            canvas.transform = Affine2::IDENTITY;
            canvas.gradient(
                Rect::new(screen.min, screen.at(1.0, 0.55)),
                palette.sky_top,
                palette.sky_middle,
            );
            canvas.gradient(
                Rect::new(screen.at(0.0, 0.55), screen.max),
                palette.sky_middle,
                palette.sky_bottom,
            );
        }
        self.draw(canvas, sight, false);
    }

    /// Follows [`Self::draw_back`].
    pub fn draw_front(&mut self, canvas: &mut Canvas, sight: Sight) {
        self.draw(canvas, sight, true);
    }

    fn draw(&mut self, canvas: &mut Canvas, sight: Sight, foreground: bool) {
        for ((layer, prepared), floor) in sight.level.layers.iter().zip(&mut self.prepared).zip(&self.floors) {
            if layer.properties.foreground != foreground {
                continue;
            }
            let to_pixels = sight.eye.layer_to_pixels(layer) * drift(sight, layer, prepared);
            if layer.properties.shadow {
                canvas.tint = Color::BLACK.faded(SHADOW_OPACITY * layer.tint.w);
                draw_copies(
                    canvas,
                    sight,
                    layer,
                    prepared,
                    to_pixels * Affine2::from_translation(SHADOW_OFFSET),
                    floor,
                );
            }
            let light = if layer.parallax.max_element() < 1.0 {
                sight.backdrop_light
            } else {
                1.0
            };
            let tint = Color::from_straight((layer.tint * light).with_w(layer.tint.w));
            canvas.tint = if layer.additive { tint.additive() } else { tint };
            draw_copies(canvas, sight, layer, prepared, to_pixels, floor);
        }
        (canvas.transform, canvas.tint) = (sight.eye.to_pixels(), Color::WHITE);
    }
}

/// The bottom of the screen, or where the darkness below the map is complete.
fn lowest_floor(Sight { level, eye, .. }: Sight) -> Floor {
    let dark = eye.to_pixels().transform_point2(level.bounds.max + SKIRT_DEPTH).y;
    Floor::level(
        eye.pixels.x,
        if eye.parallax_origin.is_some() {
            dark.min(eye.pixels.y)
        } else {
            eye.pixels.y
        },
    )
}

/// How many tiles a layer drifts before it looks the same again; `None` if it stays put.
fn lap(sight: Sight, layer: &Layer, prepared: &Prepared) -> Option<f32> {
    let length = match prepared {
        Prepared::Image(image) if image.repeats_across() => image.size.x,
        Prepared::Image(image) => image.size.x.max(sight.level.bounds.size().x),
        _ => sight.level.bounds.size().x,
    };
    (layer.properties.drift_x != 0.0 && sight.eye.parallax_origin.is_some()).then_some(length)
}

fn drift(sight: Sight, layer: &Layer, prepared: &Prepared) -> Affine2 {
    let drifted = |lap: f32| (f64::from(layer.properties.drift_x) * sight.seconds % f64::from(lap)) as f32;
    Affine2::from_translation(Vec2::X * lap(sight, layer, prepared).map_or(0.0, drifted))
}

/// Once, or for a drifting layer as often as it takes to wrap round.
fn draw_copies(
    canvas: &mut Canvas,
    sight: Sight,
    layer: &Layer,
    prepared: &mut Prepared,
    to_pixels: Affine2,
    floor: &Floor,
) {
    let Sight {
        level,
        pictures,
        eye,
        seconds,
        ..
    } = sight;
    let area = eye.screen().transformed(to_pixels.inverse());
    let wraps = !matches!(prepared, Prepared::Image(image) if image.repeats_across());
    let (lap, copies) = match lap(sight, layer, prepared).filter(|_| wraps) {
        Some(lap) => {
            // One more on each side, for what hangs over the map's edge.
            let [first, last] = [area.min.x, area.max.x].map(|x| ((x - level.bounds.min.x) / lap).floor() as i32);
            (
                lap,
                first.saturating_sub(1)..=last.saturating_add(1).min(first.saturating_add(MOST_WRAPS)),
            )
        }
        None => (0.0, 0..=0),
    };
    let opaque_blend = if canvas.tint.0[3] == u8::MAX {
        Blend::Replace
    } else {
        Blend::Over
    };
    let shows_skirt = eye.parallax_origin.is_some() && eye.area().max.y > level.bounds.max.y;
    for shift in copies.map(|copy| Vec2::X * copy as f32 * lap) {
        let (to_pixels, area) = (to_pixels * Affine2::from_translation(shift), area.moved(-shift));
        let stage = Stage {
            level,
            pictures,
            seconds,
            to_pixels,
            area,
            floor,
            opaque_blend,
            shows_skirt,
        };
        match prepared {
            Prepared::Cells(cells) => cells.draw(canvas, &stage),
            Prepared::Scenery(scenery) => scenery.draw(canvas, &stage),
            Prepared::Image(image) => image.draw(canvas, &stage),
        }
    }
}
