//! What shows why a thing moves: an arm from its carrier, and a hub where something spins. Neither is solid, so an arm
//! is as faint as a rail.

use glam::{Affine2, Vec2};
use hecs::{Entity, Or};

use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::sim::components::{Attached, BlackHole, MapId, Platform, Portal, Shard, Spins, Transform};
use crate::view::context::DrawContext;
use crate::view::interpolation::Interpolated;
use crate::view::palette::{COPPER, INK};

/// In tiles.
const ARM_WIDTH: f32 = 0.2;
const ROD_WIDTH: f32 = 0.07;
const HUB_SIZE: f32 = 0.8;
const JOINT_SIZE: f32 = 0.36;
const ARM_OPACITY: f32 = 0.55;
/// A rider this near its carrier, in tiles, is plainly on it.
const TOUCHING: f32 = 0.25;

/// What floats by itself, and would look wrong on an arm.
type Floats<'a> = Or<&'a Shard, Or<&'a Portal, &'a BlackHole>>;

pub fn draw_arms(canvas: &mut Canvas, context: &DrawContext) {
    let world = context.sim.world();
    let mut riders = world.query::<(Entity, &Attached, &Transform)>().without::<Floats>();
    for (entity, attached, transform) in riders.iter() {
        let may_be_seen = context
            .area
            .grown(attached.longest_arm + HUB_SIZE)
            .contains(transform.center);
        if may_be_seen
            && let Some(rider) = in_own_picture(context, entity)
            && let Some(carrier) = in_own_picture(context, attached.carrier)
        {
            let carrier_spins = world.satisfies::<&Spins>(attached.carrier);
            draw_arm(canvas, context.area, &carrier, &rider, carrier_spins);
        }
    }
}

/// The hubs of platforms that spin, which go over them.
pub fn draw_hubs(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Platform, &Spins)>(context, |drawable, _| {
        if drawable.custom_tile().is_none() {
            draw_hub(canvas, &drawable);
        }
    });
}

/// `None` where the maker has hidden it or chosen its picture, and so has taken charge of how it looks.
fn in_own_picture<'a>(context: &DrawContext<'a>, entity: Entity) -> Option<Drawable<'a>> {
    let mut query = context.sim.world().query_one::<(&MapId, Interpolated)>(entity);
    let (&MapId(id), interpolated) = query.get().ok()?;
    Drawable::new(context, id, interpolated.at(context.blend)).filter(|drawable| drawable.custom_tile().is_none())
}

fn draw_arm(canvas: &mut Canvas, area: Rect, carrier: &Drawable, rider: &Drawable, carrier_spins: bool) {
    let ends = [carrier.transform.center, rider.transform.center];
    let [root, tip] = ends;
    if !Rect::around(ends).grown(HUB_SIZE).overlaps(area) {
        return;
    }
    if is_touching(carrier, rider) {
        return;
    }
    canvas.polyline(&ends, ARM_WIDTH, INK.faded(ARM_OPACITY));
    canvas.polyline(&ends, ROD_WIDTH, COPPER);
    canvas.sprite_at(Sprite::Pin, tip, JOINT_SIZE, Color::WHITE);
    if carrier_spins {
        draw_hub(canvas, carrier);
    } else {
        canvas.sprite_at(Sprite::Pin, root, JOINT_SIZE, Color::WHITE);
    }
}

fn is_touching(carrier: &Drawable, rider: &Drawable) -> bool {
    let frame = rider.frame();
    let carrier_center = rider.transform.to_local(carrier.transform.center);
    let nearest = carrier_center.clamp(frame.min, frame.max);
    let bottom = frame.at(0.5, 1.0);
    let gap_at = |point: Vec2| carrier.transform.distance_to(rider.world_point(point));
    gap_at(nearest).min(gap_at(bottom)) < TOUCHING
}

fn draw_hub(canvas: &mut Canvas, drawable: &Drawable) {
    let placement = drawable.placement * Affine2::from_scale(Vec2::splat(HUB_SIZE));
    canvas.sprite(Sprite::Cog, placement, Color::WHITE);
}
