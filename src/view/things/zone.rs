//! Zones, which bend the picture: a daze while the hero is inside, or ripples wherever it moves.

use glam::{Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Controller, Distortion, Grid};
use crate::geometry::Place;
use crate::level::Thing;
use crate::level::vocabulary::{Kind, Zone, ZoneEffect};
use crate::sim::{Sim, TICK, ThingState};
use crate::view::effects::Effects;
use crate::view::motion::{ramp, scatter, wave};
use crate::view::palette::CYAN;

const HAZE: Color = Color::hex(0xb070ff);
/// In tiles: how far outside a daze it starts to be felt, and how far round it the picture then sways.
const DAZE_APPROACH: f32 = 1.5;
const DAZE_SPREAD: f32 = 40.0;
/// A hero faster than this, in tiles a second, starts a ripple every so many ticks.
const STIRRING_SPEED: f32 = 2.0;
const STIRRING_TICKS: u32 = 36;
/// Tiles between the specks that float in it.
const SPECK_SPACING: f32 = 2.0;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &Zone) {
    let color = if tuning.effect == ZoneEffect::Daze { HAZE } else { CYAN };
    let light = |opacity: f32| color.faded(opacity).additive();
    let (corners, depth) = (
        look.frame().corners().map(|corner| look.point(corner)),
        look.state.size.min_element() / 2.0,
    );
    canvas.bands(
        &corners,
        true,
        &[
            (-depth.min(3.0), Color::CLEAR),
            (-depth.min(0.8), light(0.08)),
            (1.5, Color::CLEAR),
        ],
    );
    let seen = look.thing.place.bounds().intersection(moment.area.grown(SPECK_SPACING));
    let [first, last] = [seen.min, seen.max].map(|corner| (corner / SPECK_SPACING).floor().as_ivec2());
    for (x, y) in
        (first.y..=last.y.min(first.y + 40)).flat_map(|y| (first.x..=last.x.min(first.x + 40)).map(move |x| (x, y)))
    {
        let random = vec2(scatter(x, 2 * y), scatter(x, 2 * y + 1));
        let drift = vec2(
            wave(moment.now + 9.0 * random.y, 0.13),
            wave(moment.now + 9.0 * random.x, 0.17),
        ) * 0.4;
        let at = (vec2(x as f32, y as f32) + random) * SPECK_SPACING + drift;
        let inside = (look.state.size / 2.0 - look.thing.place.to_local(at).abs()).min_element();
        canvas.sprite_at(
            Sprite::Glow,
            at,
            0.25 + 0.35 * random.x,
            light(0.6 * ramp(0.0, 0.5, inside)),
        );
    }
}

pub(super) fn bend(grid: &mut Grid, place: Place, tuning: &Zone, hero: Vec2, now: f32) {
    let area = place.bounds();
    if tuning.effect == ZoneEffect::Ripple {
        return Distortion::drips(area, now).for_each(|drip| grid.add(&drip.with_strength(0.5), now));
    }
    let felt = ramp(DAZE_APPROACH, 0.0, place.distance_to(hero));
    grid.add(&Distortion::daze(area).with_strength(0.6 * (1.0 - felt)), now);
    grid.add(&Distortion::daze(area.grown(DAZE_SPREAD)).with_strength(felt), now);
}

/// Once a tick.
pub fn stir<'a>(effects: &mut Effects, near: impl Iterator<Item = (&'a Thing, ThingState)>, sim: &Sim, middle: Vec2) {
    let velocity = sim.hero().velocity;
    let due = sim.tick().is_multiple_of(STIRRING_TICKS) && velocity.length() > STIRRING_SPEED;
    for (thing, _) in near.filter(|(thing, _)| {
        matches!(
            thing.kind,
            Kind::Zone(Zone {
                effect: ZoneEffect::Ripple
            })
        )
    }) {
        let [is_in, was_in] = [middle, middle - velocity * TICK].map(|at| thing.place.distance_to(at) == 0.0);
        if is_in != was_in || (is_in && due) {
            let strength = if is_in == was_in { 0.5 } else { 1.2 };
            effects.distort(
                Controller::Ripple {
                    area: thing.place.bounds(),
                },
                middle,
                strength,
            );
        }
    }
}
