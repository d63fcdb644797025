//! Draws the whole map from back to front: the sky, each row of the landscape with its gate, and the hero.

use glam::Vec2;

use super::hills::{self, HillColors};
use super::projection::{Projection, gate_row, row_along};
use super::state::WorldMap;
use super::{gate, hero, road, scenery, side_road, sky};
use crate::draw::{Canvas, Color};
use crate::view::motion::{random_at, smoothstep};

/// The haze's colour is this share of the way from the middle of the sky to its bottom.
const HAZE_SKY_BOTTOM_SHARE: f32 = 0.55;
/// Land darkens towards the ground's colour, by up to this share, as it comes nearer between these depths.
const MAX_SHADE: f32 = 0.75;
const SHADE_START_DEPTH: f32 = 1.5;
const SHADE_FULL_DEPTH: f32 = 0.55;
/// The shares of the sky's and the sun's colours in scenery.
const SCENERY_SKY_SHARE: f32 = 0.3;
const SCENERY_SUN_SHARE: f32 = 0.3;
/// The share of the sky's colour at the top of a hill, and the most that a row adds to it at random.
const HILL_SKY_SHARE: f32 = 0.1;
const HILL_SKY_VARIATION: f32 = 0.08;
/// The share of the ground's colour at the foot of a hill, and of the rim's along its crest.
const HILL_GROUND_SHARE: f32 = 0.3;
const CREST_RIM_SHARE: f32 = 0.25;

/// Fills `size`, in the canvas's current units.
pub fn draw(canvas: &mut Canvas, size: Vec2, map: &WorldMap) {
    let projection = Projection::new(size, map.position);
    sky::draw(canvas, &projection, map);
    for row in projection.visible_rows().rev() {
        draw_row(canvas, &projection, map, row);
        // A gate comes after the row in front of it, which would otherwise cover half of its shadow.
        for gate in map.gates.iter().filter(|gate| gate_row(gate.stop) == row + 1) {
            gate::draw(canvas, &projection, map, gate);
        }
    }
    hero::draw(canvas, &projection, map);
}

/// Its scenery, its hills and its stretch of road.
fn draw_row(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, row: i32) {
    let along = row_along(row);
    let palette = map.palette_at(along);
    let sky = map.sky_palette();
    let haze_color = sky.sky_middle.mix(sky.sky_bottom, HAZE_SKY_BOTTOM_SHARE);
    let hazed = |color: Color| color.mix(haze_color, projection.haze(along));
    let shade = smoothstep(SHADE_START_DEPTH, SHADE_FULL_DEPTH, projection.depth(along)) * MAX_SHADE;
    let shaded = |color: Color| color.mix(palette.ground, shade);

    let sky_lit = palette.land.mix(palette.sky_middle, SCENERY_SKY_SHARE);
    let scenery_color = sky_lit.mix(palette.sun, SCENERY_SUN_SHARE);
    scenery::draw(canvas, projection, map, row, hazed(shaded(scenery_color)));

    let land = shaded(palette.land);
    let sky_share = HILL_SKY_SHARE + HILL_SKY_VARIATION * random_at(row, 0);
    let top = hazed(land.mix(palette.sky_bottom, sky_share));
    let hill_colors = HillColors {
        top,
        foot: hazed(land.mix(palette.ground, HILL_GROUND_SHARE)),
        crest: top.mix(palette.rim, CREST_RIM_SHARE),
    };
    hills::draw(canvas, projection, row, hill_colors);

    if !projection.is_over_horizon(row_along(row - 1)) {
        if let Some(gate) = map.side_gate_near(along).filter(|gate| gate_row(gate.stop) == row) {
            side_road::draw(canvas, projection, gate, hazed(palette.ground));
        }
        road::draw(canvas, projection, map, row, hazed(palette.ground), palette.rim);
    }
}
