//! What every entity's picture starts from: where it is between two ticks, and whether it is worth drawing.

use glam::{Affine2, Vec2};
use hecs::Query;

use crate::draw::{Canvas, Color};
use crate::fx::{Burst, Emitter, Preset};
use crate::geometry::Rect;
use crate::level::{Stamp, Thing};
use crate::sim::components::{MapId, Serial, Transform};
use crate::view::context::DrawContext;
use crate::view::interpolation::{Interpolated, may_be_seen};
use crate::view::tide;

/// The width of a toy's amber border, in tiles.
pub const BORDER_WIDTH: f32 = 0.06;

/// One entity, as it is in the frame being drawn.
#[derive(Clone, Copy)]
pub struct Drawable<'a> {
    /// Its object's id in the map. It also seeds whatever in its picture is random.
    pub id: u32,
    /// That object, for the maker's own picture and outlines. Something made in play may have none.
    pub object: Option<&'a Thing>,
    pub transform: Transform,
    /// From its own tiles, about its centre, to the world.
    pub placement: Affine2,
}

/// Calls `draw` for each entity that matches `Q`, is in sight, and has not been hidden by the map's maker.
pub fn each_in_sight<Q: Query>(context: &DrawContext, mut draw: impl FnMut(Drawable, Q::Item<'_>)) {
    let mut query = context
        .sim
        .world()
        .query::<(&MapId, Option<&Serial>, Interpolated, Q)>();
    for (&MapId(id), serial, interpolated, components) in query.iter() {
        if !may_be_seen(interpolated.transform, context.area) {
            continue;
        }
        let transform = interpolated.at(context.blend);
        let drawable = match serial {
            Some(&Serial(serial)) => Some(Drawable::made_in_play(id.wrapping_add(serial), transform)),
            None => Drawable::new(context, id, transform),
        };
        if let Some(drawable) = drawable {
            draw(drawable, components);
        }
    }
}

impl<'a> Drawable<'a> {
    /// `None` if the map's maker has hidden it.
    pub fn new(context: &DrawContext<'a>, id: u32, transform: Transform) -> Option<Self> {
        let object = context.sim.level().thing(id);
        let is_shown = object.is_none_or(|object| object.visible);
        is_shown.then(|| Self {
            id,
            object,
            transform,
            placement: transform.to_affine(),
        })
    }

    /// A shot or a link, which does not have its maker's picture, and is not hidden with its maker.
    pub fn made_in_play(seed: u32, transform: Transform) -> Self {
        Self {
            id: seed,
            object: None,
            transform,
            placement: transform.to_affine(),
        }
    }

    /// The same, with its picture bent by `deformation`, which works in the world's tiles.
    pub fn deformed(self, deformation: Affine2) -> Self {
        Self {
            placement: deformation * self.placement,
            ..self
        }
    }

    /// The same, with its picture moved by `pose`, which works in its own tiles.
    pub fn posed(self, pose: Affine2) -> Self {
        Self {
            placement: self.placement * pose,
            ..self
        }
    }

    /// The same, drawn out towards any black hole that it is near.
    pub fn stretched_by_tide(self, context: &DrawContext) -> Self {
        self.deformed(tide::tidal_stretch(context.black_hole_cores, self.transform.center))
    }

    /// Places sprites that were drawn for something of `sprite_size`, so that they fill it.
    pub fn fitted(&self, sprite_size: Vec2) -> Affine2 {
        self.placement * Affine2::from_scale(self.size() / sprite_size)
    }

    pub fn size(&self) -> Vec2 {
        self.transform.size
    }

    /// Its rectangle, in its own tiles.
    pub fn frame(&self) -> Rect {
        Rect::centered(Vec2::ZERO, self.size())
    }

    /// Where a point in its own tiles is in the world.
    pub fn world_point(&self, point: Vec2) -> Vec2 {
        self.placement.transform_point2(point)
    }

    /// The tile that the maker chose for it, which is drawn in place of the game's own picture.
    pub fn custom_tile(&self) -> Option<Stamp> {
        self.object?.picture
    }

    pub fn draw_custom_tile(&self, canvas: &mut Canvas, context: &DrawContext, tile: Stamp, color: Color) {
        let frame = context.sim.level().frame_of(tile.tile, context.now.into());
        context.pictures[frame].draw(canvas, self.placement * tile.transform, color);
    }

    /// Draws particles that come from it without end. They never flash.
    pub fn draw_particles(
        &self,
        canvas: &mut Canvas,
        context: &DrawContext,
        preset: &'static Preset,
        emitter: Emitter,
    ) {
        let flash_strength = 0.0;
        Burst::looping(preset, emitter, self.id).draw(canvas, context.now, context.area, flash_strength);
    }

    /// Draws the maker's tile if there is one, and otherwise calls `draw_own`.
    pub fn draw_custom_tile_or(&self, canvas: &mut Canvas, context: &DrawContext, draw_own: impl FnOnce(&mut Canvas)) {
        match self.custom_tile() {
            Some(tile) => self.draw_custom_tile(canvas, context, tile, Color::WHITE),
            None => draw_own(canvas),
        }
    }
}

/// Where `count` marks go along a length, evenly and about its middle.
pub fn evenly_spaced(length: f32, count: f32) -> impl Iterator<Item = f32> {
    (0..count as u32).map(move |index| ((index as f32 + 0.5) / count - 0.5) * length)
}

/// Scales a sprite and moves it, without turning it.
pub fn scaled_at(size: Vec2, position: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(size, 0.0, position)
}

/// Whether the map's maker has hidden the object with this id.
pub fn is_hidden(context: &DrawContext, id: u32) -> bool {
    context.sim.level().thing(id).is_some_and(|object| !object.visible)
}
