//! Shaped viewports: a second eye draws the scene into a target, and a portal or a monitor shows it.

use glam::{Affine2, Vec2};

use super::eye::Eye;
use super::scene::Scene;
use super::{Shot, UNBENT, backdrop, things};
use crate::draw::{Blend, Canvas, Color, Paint, Target, Vertex};
use crate::geometry::Rect;
use crate::level::Thing;
use crate::sim::Sim;

/// More than this in sight at once, and the rest stay blank.
const MOST_VIEWPORTS: usize = 6;
/// In pixels.
const LONGEST_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// An index into the level's things.
    pub thing: usize,
    target: Target,
    /// From a point on the portal or the monitor to the point of the level that it shows.
    to_far: Affine2,
    /// What the target holds.
    far_area: Rect,
    pixels: Vec2,
}

impl Viewport {
    pub fn paint(&self) -> Paint {
        Paint::Target(self.target)
    }

    pub fn vertex(&self, position: Vec2, color: Color) -> Vertex {
        let uv = (self.to_far.transform_point2(position) - self.far_area.min) / self.far_area.size();
        Vertex { position, uv, color }
    }
}

/// Where a picture is seen from.
#[derive(Clone, Copy)]
pub enum Vantage<'a> {
    /// With the viewports whose pictures are ready.
    Camera(&'a [Viewport]),
    /// A portal or a monitor. It has no viewports of its own to show, so it cannot recurse.
    Through(&'a Thing),
}

pub struct Viewports(Vec<Viewport>);

impl Default for Viewports {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST_VIEWPORTS))
    }
}

impl Viewports {
    pub fn vantage(&self) -> Vantage<'_> {
        Vantage::Camera(&self.0)
    }

    /// Draws a pass for each viewport that `eye` can see.
    pub fn film(&mut self, canvas: &mut Canvas, scene: &mut Scene, sim: &Sim, shot: &Shot, eye: Eye) {
        let level = sim.level();
        self.0.clear();
        let in_sight = scene.things.within(level, eye.area(), shot.blend);
        let in_sight = in_sight.filter(|(thing, _)| thing.place.bounds().overlaps(eye.area()));
        let looking = in_sight.filter_map(|(thing, state)| Some((thing, state.thing, things::outlook(level, thing)?)));
        for ((thing, index, outlook), slot) in looking.take(MOST_VIEWPORTS).zip(1..) {
            // Its size in pixels ignores the camera's zoom, so that the host need not remake the target.
            let to_far = Affine2::from_mat2(outlook) * Affine2::from_translation(-thing.place.center);
            let size = thing.place.bounds().transformed(to_far).size();
            let density = (eye.far_scale / outlook.x_axis.length()).min(LONGEST_SIDE / size.max_element());
            let pixels = (size * density).ceil().max(Vec2::ONE);
            let far_area = Rect::centered(Vec2::ZERO, pixels / density);
            self.0.push(Viewport {
                thing: index,
                target: Target(UNBENT.0 + slot),
                to_far,
                far_area,
                pixels,
            });
        }
        for viewport in &mut self.0 {
            let thing = &level.things[viewport.thing];
            let center = thing
                .kind
                .target()
                .map_or(Vec2::ZERO, |id| scene.things.center_of(level, id, shot.blend));
            viewport.to_far.translation += center;
            viewport.far_area = viewport.far_area.moved(center);
            let flat = Eye::flat(viewport.far_area, viewport.pixels);
            let eye = Eye {
                center,
                anchor: viewport.pixels / 2.0,
                parallax_origin: Some(level.parallax_origin),
                ..flat
            };
            canvas.begin_pass(viewport.target, viewport.pixels.as_uvec2(), backdrop(level));
            scene.draw(canvas, sim, shot, eye, Vantage::Through(thing));
            if let Some(mask) = things::monitor::mask(thing) {
                let picture = &scene.pictures[level.frame_of(mask.tile, shot.seconds(sim).into())];
                let placement = viewport.to_far * thing.place.transform() * mask.transform;
                canvas
                    .quads(&picture.paint, Blend::Mask)
                    .push(picture.quad(placement, Color::WHITE));
            }
        }
    }
}
