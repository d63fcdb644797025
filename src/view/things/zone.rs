//! Zones, which bend the picture: a daze while the hero is inside, or ripples wherever it moves.

use glam::{Vec2, vec2};
use hecs::World;

use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Distortion, DistortionKind, Grid};
use crate::geometry::Rect;
use crate::level::vocabulary::ZoneEffect;
use crate::sim::components::{Transform, Zone};
use crate::sim::{Sim, TICK};
use crate::view::context::DrawContext;
use crate::view::interpolation::may_be_seen;
use crate::view::motion::{random_at, smoothstep, wave};
use crate::view::palette::CYAN;

const DAZE_COLOR: Color = Color::hex(0xb070ff);
/// Tiles outside a daze at which it starts to be felt, and how far round it the picture then sways.
const DAZE_APPROACH: f32 = 1.5;
const DAZE_SPREAD: f32 = 40.0;
/// How strongly a daze sways its own area while the hero is outside.
const DAZE_FROM_OUTSIDE: f32 = 0.6;
/// A hero faster than this, in tiles a second, starts a ripple every so many ticks.
const STIRRING_SPEED: f32 = 2.0;
const STIRRING_TICKS: u32 = 36;
/// The strengths of the ripples that come by themselves, from the hero moving inside, and from it crossing the edge.
const DRIP_STRENGTH: f32 = 0.5;
const STIRRING_STRENGTH: f32 = 0.5;
const SPLASH_STRENGTH: f32 = 1.2;
/// Tiles between the specks that float in a zone, and the most of them along a side.
const SPECK_SPACING: f32 = 2.0;
const MAX_SPECKS: i32 = 40;
/// How far a speck wanders, in tiles, and how often on each axis.
const SPECK_DRIFT: f32 = 0.4;
const SPECK_HERTZ: Vec2 = vec2(0.13, 0.17);
/// Specks are up to this many seconds out of step with each other.
const SPECK_STAGGER: f32 = 9.0;
/// Specks fade out over this many tiles inside the zone's edge.
const SPECK_FADE: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Zone>(context, |drawable, zone| {
        let color = match zone.effect {
            ZoneEffect::Daze => DAZE_COLOR,
            ZoneEffect::Ripple => CYAN,
        };
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            draw_edge(canvas, &drawable, color);
            draw_specks(canvas, context, &drawable, color);
        });
    });
}

fn draw_edge(canvas: &mut Canvas, drawable: &Drawable, color: Color) {
    let corners = drawable.frame().corners().map(|corner| drawable.world_point(corner));
    let half_width = drawable.size().min_element() / 2.0;
    let light = color.faded(0.08).additive();
    let cross_section = [
        (-half_width.min(3.0), Color::CLEAR),
        (-half_width.min(0.8), light),
        (1.5, Color::CLEAR),
    ];
    canvas.bands(&corners, true, &cross_section);
}

/// One speck in each cell of a grid that is fixed in the world.
fn draw_specks(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, color: Color) {
    let seen = drawable
        .transform
        .bounds()
        .intersection(context.area.grown(SPECK_SPACING));
    let first = (seen.min / SPECK_SPACING).floor().as_ivec2();
    let last = (seen.max / SPECK_SPACING).floor().as_ivec2().min(first + MAX_SPECKS);
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let random = vec2(random_at(x, 2 * y), random_at(x, 2 * y + 1));
            let drift_x = wave(context.now + SPECK_STAGGER * random.y, SPECK_HERTZ.x);
            let drift_y = wave(context.now + SPECK_STAGGER * random.x, SPECK_HERTZ.y);
            let position = (vec2(x as f32, y as f32) + random) * SPECK_SPACING + vec2(drift_x, drift_y) * SPECK_DRIFT;
            let depth_inside = (drawable.size() / 2.0 - drawable.transform.to_local(position).abs()).min_element();
            let light = color.faded(0.6 * smoothstep(0.0, SPECK_FADE, depth_inside)).additive();
            canvas.sprite_at(Sprite::Glow, position, 0.25 + 0.35 * random.x, light);
        }
    }
}

/// Adds the steady distortion of each zone near the area. `hero` is the hero's centre.
pub fn distort(grid: &mut Grid, world: &World, area: Rect, hero: Vec2, now: f32) {
    for (zone, transform) in world.query::<(&Zone, &Transform)>().iter() {
        if !may_be_seen(transform, area) {
            continue;
        }
        let bounds = transform.bounds();
        match zone.effect {
            ZoneEffect::Ripple => {
                for drip in Distortion::drips(bounds, now) {
                    grid.add(&drip.with_strength(DRIP_STRENGTH), now);
                }
            }
            ZoneEffect::Daze => {
                let felt = smoothstep(DAZE_APPROACH, 0.0, transform.distance_to(hero));
                grid.add(
                    &Distortion::daze(bounds).with_strength(DAZE_FROM_OUTSIDE * (1.0 - felt)),
                    now,
                );
                grid.add(&Distortion::daze(bounds.grown(DAZE_SPREAD)).with_strength(felt), now);
            }
        }
    }
}

/// Calls `start` with each ripple that the hero makes on this tick, and its strength. `hero` is the hero's centre.
pub fn find_ripples(sim: &Sim, hero: Vec2, mut start: impl FnMut(DistortionKind, f32)) {
    for (zone, transform) in sim.world().query::<(&Zone, &Transform)>().iter() {
        if zone.effect != ZoneEffect::Ripple || !may_be_seen(transform, Rect::new(hero, hero)) {
            continue;
        }
        let velocity = sim.hero().velocity;
        let is_inside = transform.distance_to(hero) == 0.0;
        let was_inside = transform.distance_to(hero - velocity * TICK) == 0.0;
        let is_stirring = velocity.length() > STIRRING_SPEED && sim.tick().is_multiple_of(STIRRING_TICKS);
        let ripple = DistortionKind::Ripple {
            area: transform.bounds(),
        };
        if is_inside != was_inside {
            start(ripple, SPLASH_STRENGTH);
        } else if is_inside && is_stirring {
            start(ripple, STIRRING_STRENGTH);
        }
    }
}
