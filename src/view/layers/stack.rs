//! Draws a level's layers in order, and skips what nearer layers hide.

use std::ops::RangeInclusive;

use glam::{Affine2, BVec2, Vec2, vec2};

use super::context::{LayerContext, StackContext};
use super::image_layer::{ImageLayer, LayerPictures};
use super::object_layer::ObjectLayer;
use super::occlusion::Occlusion;
use super::picture::Picture;
use super::reveal::Reveal;
use super::tile_layer::{SKIRT_DEPTH, TileLayer};
use crate::draw::{Blend, Canvas, Color};
use crate::geometry::Rect;
use crate::level::{Content, Layer, Level};
use crate::slices::pause;
use crate::view::palette::Palette;

/// In tiles.
const SHADOW_OFFSET: Vec2 = vec2(0.16, 0.16);
const SHADOW_OPACITY: f32 = 0.5;
/// The sky has its middle colour this share of the way down the screen.
const SKY_MIDDLE: f32 = 0.55;
/// A drifting layer is drawn at most this many times side by side.
const MAX_COPIES: i32 = 32;

pub struct Layers {
    /// One for each of the level's layers, from back to front.
    renderers: Vec<LayerRenderer>,
}

struct LayerRenderer {
    kind: Kind,
    /// What the layers in front of this one hide, in the view being drawn.
    occlusion: Occlusion,
    reveal: Option<Reveal>,
}

enum Kind {
    Tiles(TileLayer),
    Objects(ObjectLayer),
    Image(ImageLayer),
}

impl Layers {
    pub async fn new(level: &Level, pictures: &[Picture]) -> Self {
        let mut renderers = Vec::new();
        let mut shared = LayerPictures::new();
        for layer in &level.layers {
            renderers.push(LayerRenderer::new(level, pictures, layer, &mut shared));
            pause().await;
        }
        Self { renderers }
    }

    /// `hero` is its centre.
    pub fn after_tick(&mut self, level: &Level, hero: Vec2) {
        for (layer, renderer) in level.layers.iter().zip(&mut self.renderers) {
            if let Some(reveal) = &mut renderer.reveal {
                reveal.after_tick(level, layer, hero);
            }
        }
    }

    /// The layers that go behind the hero, and behind them a `sky`, unless they hide all of it.
    pub fn draw_back(&mut self, canvas: &mut Canvas, stack: StackContext, sky: Option<&Palette>) {
        let sky_occlusion = self.update_occlusion(stack);
        if let Some(palette) = sky
            && !sky_occlusion.hides_everything()
        {
            draw_sky(canvas, stack.viewpoint.screen(), palette);
        }
        self.draw_where(canvas, stack, |layer| !layer.properties.is_over_hero());
    }

    /// The layers that go in front of the hero. Call [`Self::draw_back`] first.
    pub fn draw_front(&mut self, canvas: &mut Canvas, stack: StackContext) {
        self.draw_where(canvas, stack, |layer| layer.properties.is_over_hero());
    }

    /// Works out, from front to back, what is hidden of each layer. Returns what all of them hide together.
    fn update_occlusion(&mut self, stack: StackContext) -> Occlusion {
        let base = base_occlusion(stack);
        let mut occlusion = base;
        for (layer, renderer) in stack.level.layers.iter().zip(&mut self.renderers).rev() {
            if layer.properties.is_over_hero() {
                renderer.occlusion = base;
            } else {
                renderer.occlusion = occlusion;
                renderer.occlude(&mut occlusion, stack, layer);
            }
        }
        occlusion
    }

    /// Leaves the canvas untinted, and drawing in the level's tiles.
    fn draw_where(&mut self, canvas: &mut Canvas, stack: StackContext, wanted: impl Fn(&Layer) -> bool) {
        for (layer, renderer) in stack.level.layers.iter().zip(&mut self.renderers) {
            if wanted(layer) {
                renderer.draw(canvas, stack, layer);
            }
        }
        canvas.transform = stack.viewpoint.to_pixels();
        canvas.tint = Color::WHITE;
    }
}

impl LayerRenderer {
    fn new(level: &Level, pictures: &[Picture], layer: &Layer, shared: &mut LayerPictures) -> Self {
        let kind = match &layer.content {
            Content::Cells(cells) => {
                let moves_with_map = layer.parallax.y == 1.0;
                let map_bottom = moves_with_map.then_some(level.bounds.max.y - layer.offset.y);
                Kind::Tiles(TileLayer::new(level, pictures, cells, map_bottom))
            }
            Content::Objects { scenery, labels } => Kind::Objects(ObjectLayer::new(level, scenery, labels)),
            Content::Image {
                image,
                repeat_x,
                repeat_y,
            } => {
                let repeat = BVec2::new(*repeat_x, *repeat_y);
                Kind::Image(ImageLayer::new(level, *image, repeat, layer.properties.extend, shared))
            }
        };
        Self {
            kind,
            occlusion: Occlusion::below(1.0, 1.0),
            reveal: layer.properties.reveal.then(|| Reveal::new(level, layer)),
        }
    }

    /// Adds what this layer hides to `occlusion`.
    fn occlude(&self, occlusion: &mut Occlusion, stack: StackContext, layer: &Layer) {
        let is_see_through = layer.tint.w < 1.0 || layer.additive;
        if is_see_through {
            return;
        }
        let to_pixels = self.to_pixels(stack, layer);
        match &self.kind {
            // A tile layer's opaque part includes its skirt, which is drawn only for a camera.
            Kind::Tiles(tiles) if stack.has_camera() => tiles.occlude(occlusion, to_pixels),
            Kind::Image(image) => image.occlude(occlusion, to_pixels),
            Kind::Tiles(_) | Kind::Objects(_) => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, stack: StackContext, layer: &Layer) {
        let to_pixels = self.to_pixels(stack, layer);
        let opacity = self.reveal.as_ref().map_or(1.0, Reveal::opacity);
        if layer.properties.shadow {
            canvas.tint = Color::BLACK.faded(SHADOW_OPACITY * layer.tint.w * opacity);
            let shadow_to_pixels = to_pixels * Affine2::from_translation(SHADOW_OFFSET);
            self.draw_wrapped(canvas, stack, layer, shadow_to_pixels);
        }
        canvas.tint = tint(layer, stack.backdrop_light).faded(opacity);
        self.draw_wrapped(canvas, stack, layer, to_pixels);
    }

    /// Draws the layer once or, if it drifts, as many times side by side as it takes to fill the screen.
    fn draw_wrapped(&mut self, canvas: &mut Canvas, stack: StackContext, layer: &Layer, to_pixels: Affine2) {
        let visible = stack.viewpoint.screen().transformed(to_pixels.inverse());
        let opaque_blend = if canvas.tint.is_opaque() {
            Blend::Replace
        } else {
            Blend::Over
        };
        let period = self.drift_period(stack.level);
        let copies = if drifts(stack, layer) && !self.repeats_by_itself() {
            visible_copies(visible, stack.level.bounds.min.x, period)
        } else {
            0..=0
        };
        for repeat in copies {
            let shift = Vec2::X * repeat as f32 * period;
            let context = LayerContext {
                stack,
                to_pixels: to_pixels * Affine2::from_translation(shift),
                visible: visible.moved(-shift),
                occlusion: &self.occlusion,
                opaque_blend,
            };
            match &mut self.kind {
                Kind::Tiles(tiles) => tiles.draw(canvas, &context),
                Kind::Objects(objects) => objects.draw(canvas, &context),
                Kind::Image(image) => image.draw(canvas, &context),
            }
        }
    }

    /// From the layer's tiles to pixels, with its parallax and its drift.
    fn to_pixels(&self, stack: StackContext, layer: &Layer) -> Affine2 {
        let mut drift = 0.0;
        if drifts(stack, layer) {
            let travelled = f64::from(layer.properties.drift_x) * stack.seconds;
            drift = (travelled % f64::from(self.drift_period(stack.level))) as f32;
        }
        stack.viewpoint.layer_to_pixels(layer) * Affine2::from_translation(Vec2::X * drift)
    }

    /// How many tiles the layer drifts before it looks the same again.
    fn drift_period(&self, level: &Level) -> f32 {
        let map_width = level.bounds.size().x;
        match &self.kind {
            Kind::Image(image) if image.repeats_across() => image.size.x,
            Kind::Image(image) => image.size.x.max(map_width),
            Kind::Tiles(_) | Kind::Objects(_) => map_width,
        }
    }

    fn repeats_by_itself(&self) -> bool {
        matches!(&self.kind, Kind::Image(image) if image.repeats_across())
    }
}

fn drifts(stack: StackContext, layer: &Layer) -> bool {
    layer.properties.drift_x != 0.0 && stack.has_camera()
}

/// Which copies of a layer show in `visible`. Copy 0 starts at `map_left`, and each is `period` tiles wide.
fn visible_copies(visible: Rect, map_left: f32, period: f32) -> RangeInclusive<i32> {
    let copy_at = |x: f32| ((x - map_left) / period).floor() as i32;
    let first = copy_at(visible.min.x);
    let last = copy_at(visible.max.x);
    let limit = first.saturating_add(MAX_COPIES);
    // One more on each side, for what hangs over the map's edge.
    first.saturating_sub(1)..=last.saturating_add(1).min(limit)
}

fn tint(layer: &Layer, backdrop_light: f32) -> Color {
    let is_backdrop = layer.parallax.max_element() < 1.0;
    let light = if is_backdrop { backdrop_light } else { 1.0 };
    let tint = Color::from_straight((layer.tint * light).with_w(layer.tint.w));
    if layer.additive { tint.additive() } else { tint }
}

/// What is hidden with no layer in front: all that is below the screen, or in the darkness below the map.
fn base_occlusion(stack: StackContext) -> Occlusion {
    let viewpoint = stack.viewpoint;
    let mut height = viewpoint.pixels.y;
    if stack.has_camera() {
        let end_of_skirt = viewpoint
            .to_pixels()
            .transform_point2(stack.level.bounds.max + SKIRT_DEPTH);
        height = height.min(end_of_skirt.y);
    }
    Occlusion::below(height, viewpoint.pixels.x)
}

fn draw_sky(canvas: &mut Canvas, screen: Rect, palette: &Palette) {
    let upper = Rect::new(screen.min, screen.at(1.0, SKY_MIDDLE));
    let lower = Rect::new(screen.at(0.0, SKY_MIDDLE), screen.max);
    canvas.transform = Affine2::IDENTITY;
    canvas.gradient(upper, palette.sky_top, palette.sky_middle);
    canvas.gradient(lower, palette.sky_middle, palette.sky_bottom);
}
