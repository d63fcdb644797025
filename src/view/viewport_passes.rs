//! Draws the scene once more for each portal and monitor in sight, into a target of its own.

use glam::{Affine2, Mat2, Vec2, vec2};

use super::context::Viewer;
use super::frame_options::FrameOptions;
use super::interpolation::place_of_object;
use super::scene_view::{SceneView, clear_color};
use super::viewpoint::Viewpoint;
use super::viewport::Viewport;
use crate::draw::{Blend, Canvas, Color, Target};
use crate::geometry::Rect;
use crate::level::Thing;
use crate::sim::Sim;
use crate::sim::components::{MapId, Monitor, Portal, Transform};

/// With more than this in sight at once, the rest stay blank.
const MAX_VIEWPORTS: usize = 6;
/// The longest side of a render target, in pixels.
const LONGEST_SIDE: f32 = 1024.0;
/// A portal shows this many times its own width, so that you can see what you will come out to.
const PORTAL_WIDE_ANGLE: f32 = 1.9;

pub struct ViewportPasses {
    first_target: Target,
    drawn: Vec<Viewport>,
}

/// What a portal or a monitor wants to show.
struct Request<'a> {
    thing: &'a Thing,
    transform: Transform,
    viewer: Viewer<'a>,
    /// The object that it looks at.
    target_id: u32,
    /// Turns and scales a step across it into the step across what it shows.
    step_to_shown: Mat2,
}

impl ViewportPasses {
    pub fn new(first_target: Target) -> Self {
        Self {
            first_target,
            drawn: Vec::with_capacity(MAX_VIEWPORTS),
        }
    }

    /// The viewports drawn by the last call to [`Self::draw`].
    pub fn drawn(&self) -> &[Viewport] {
        &self.drawn
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &mut SceneView,
        sim: &Sim,
        options: &FrameOptions,
        viewpoint: Viewpoint,
    ) {
        self.drawn.clear();
        let thing_in_sight = |id: u32, transform: &Transform| {
            let is_in_sight = transform.bounds().overlaps(viewpoint.area());
            sim.level().thing(id).filter(|thing| thing.visible && is_in_sight)
        };
        for (portal, &transform, &MapId(id)) in sim.world().query::<(&Portal, &Transform, &MapId)>().iter() {
            if let Some(exit) = portal.exit
                && let Some(thing) = thing_in_sight(id, &transform)
            {
                let step_to_shown = Mat2::from_angle(exit.place.angle - transform.angle) * PORTAL_WIDE_ANGLE;
                let viewer = Viewer::Portal { exit_id: exit.id };
                let request = Request {
                    thing,
                    transform,
                    viewer,
                    target_id: exit.id,
                    step_to_shown,
                };
                self.draw_viewport(canvas, scene, sim, options, viewpoint, &request);
            }
        }
        for (monitor, &transform, &MapId(id)) in sim.world().query::<(&Monitor, &Transform, &MapId)>().iter() {
            if let Some(target_id) = monitor.target_id
                && let Some(thing) = thing_in_sight(id, &transform)
            {
                let across = if monitor.mirror { -1.0 } else { 1.0 };
                let step_to_shown = Mat2::from_diagonal(vec2(across, 1.0) / monitor.zoom);
                let request = Request {
                    thing,
                    transform,
                    viewer: Viewer::Monitor,
                    target_id,
                    step_to_shown,
                };
                self.draw_viewport(canvas, scene, sim, options, viewpoint, &request);
            }
        }
    }

    fn draw_viewport(
        &mut self,
        canvas: &mut Canvas,
        scene: &mut SceneView,
        sim: &Sim,
        options: &FrameOptions,
        viewpoint: Viewpoint,
        request: &Request,
    ) {
        let Some(Transform { center, .. }) = place_of_object(sim, request.target_id, options.blend) else {
            return;
        };
        if self.drawn.len() == MAX_VIEWPORTS {
            return;
        }
        let level = sim.level();
        let to_offset =
            Affine2::from_mat2(request.step_to_shown) * Affine2::from_translation(-request.transform.center);
        let shown_size = request.transform.bounds().transformed(to_offset).size();
        // The size in pixels ignores the camera's zoom, so that the host need not remake the target as it changes.
        let sharpest = viewpoint.far_scale / request.step_to_shown.x_axis.length();
        let pixels_per_tile = sharpest.min(LONGEST_SIDE / shown_size.max_element());
        let pixels = (shown_size * pixels_per_tile).ceil().max(Vec2::ONE);
        let viewport = Viewport {
            id: request.thing.id,
            target: Target(self.first_target.0 + self.drawn.len() as u8),
            to_shown: Affine2::from_translation(center) * to_offset,
            shown_area: Rect::centered(center, pixels / pixels_per_tile),
        };

        let flat = Viewpoint::flat(viewport.shown_area, pixels);
        let far_viewpoint = Viewpoint {
            center,
            anchor: pixels / 2.0,
            parallax_origin: Some(level.parallax_origin),
            ..flat
        };
        canvas.begin_pass(viewport.target, pixels.as_uvec2(), clear_color(level));
        scene.draw(canvas, sim, options, far_viewpoint, request.viewer);

        // A monitor's own picture is a mask: only its opaque part is screen.
        if let Viewer::Monitor = request.viewer
            && let Some(mask) = request.thing.picture
        {
            let picture = &scene.pictures[level.frame_of(mask.tile, options.seconds(sim).into())];
            let placement = viewport.to_shown * request.transform.to_affine() * mask.transform;
            canvas
                .quads(&picture.paint, Blend::Mask)
                .push(picture.quad(placement, Color::WHITE));
        }
        self.drawn.push(viewport);
    }
}
