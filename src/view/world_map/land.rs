//! One row of the landscape: its scenery, its hills and its stretch of road.

use glam::{Affine2, Vec2, vec2};

use super::projection::Projection;
use super::{ROWS_PER_GATE, WorldMap};
use crate::draw::{Canvas, Color, Sprite, Vertex};
use crate::level::vocabulary::Theme;
use crate::view::motion::{ramp, scatter, wave};
use crate::view::palette::Palette;

/// Points along a crest, from one side of the screen to the other.
pub const CREST_POINTS: usize = 65;
const ROAD_POINTS: usize = 10;
/// In tiles.
const ROAD_HALF_WIDTH: f32 = 1.05;
const HILL_HEIGHT: f32 = 1.15;
const SCENERY_SPACING: f32 = 2.6;
/// Scenery keeps this many tiles from the middle of the road.
const CLEARING: f32 = 3.2;
/// The share of places that have scenery, and that have a firefly.
const SCENERY_DENSITY: f32 = 0.3;
const FIREFLY_DENSITY: f32 = 0.25;

pub fn draw_row(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, row: i32) {
    let (along, nearer) = (
        row as f32 / ROWS_PER_GATE as f32,
        (row - 1) as f32 / ROWS_PER_GATE as f32,
    );
    // The air is that of the hero's world, even over the land of the next.
    let (air, own) = (map.palette_at(map.position), map.palette_at(along));
    let hazed = |color: Color| color.mix(air.sky_middle.mix(air.sky_bottom, 0.55), projection.haze(along));
    let shade = ramp(1.5, 0.55, projection.depth(along)) * 0.75;
    let land = own.land.mix(own.ground, shade);

    draw_scenery(
        canvas,
        projection,
        map,
        row,
        hazed(
            own.land
                .mix(own.sky_middle, 0.3)
                .mix(own.sun, 0.3)
                .mix(own.ground, shade),
        ),
    );
    let across =
        |index: usize, along| projection.across_at(index as f32 / (CREST_POINTS - 1) as f32 * projection.size.x, along);
    let crest: [Vec2; CREST_POINTS] = std::array::from_fn(|index| surface(projection, across(index, along), row));
    let base = |index: usize| {
        let [own, next] = [along, nearer].map(|along| projection.point(across(index, along), along));
        own.max(next) + Vec2::Y * canvas.pixel()
    };
    let base = std::array::from_fn(base);
    let lit = hazed(land.mix(own.sky_bottom, 0.1 + 0.08 * scatter(row, 0)));
    fill(canvas, &crest, &base, lit, hazed(land.mix(own.ground, 0.3)));
    let line = (0.025 * projection.scale(along)).max(1.5 * canvas.pixel());
    canvas.stroke(&crest, false, line, lit.mix(own.rim, 0.25));
    if !projection.is_over_horizon(nearer) {
        draw_road(
            canvas,
            projection,
            map,
            (along, nearer),
            Palette {
                ground: hazed(own.ground),
                ..own
            },
        );
    }
}

/// The land between two lines.
pub fn fill(
    canvas: &mut Canvas,
    top: &[Vec2; CREST_POINTS],
    bottom: &[Vec2; CREST_POINTS],
    upper: Color,
    lower: Color,
) {
    let uv = canvas.sprites.white;
    let strip = |(top, bottom): (&[Vec2], &[Vec2])| {
        [(top[0], upper), (top[1], upper), (bottom[1], lower), (bottom[0], lower)].map(|(position, color)| Vertex {
            position,
            uv,
            color,
        })
    };
    canvas
        .sprite_quads()
        .extend(top.windows(2).zip(bottom.windows(2)).map(strip));
}

/// The top of the row's hills, which lie flat near the road.
fn surface(projection: &Projection, across: f32, row: i32) -> Vec2 {
    let along = row as f32 / ROWS_PER_GATE as f32;
    let swell = |length: f32, index| wave(across / length + scatter(row, index), 1.0);
    let hills = 1.0 + 0.7 * swell(17.0, 1) + 0.3 * swell(7.3, 2);
    let away = ramp(2.0, 10.0, (across - projection.road(along)).abs());
    projection.point(across, along) - Vec2::Y * HILL_HEIGHT * hills * away * projection.scale(along)
}

fn draw_scenery(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, row: i32, color: Color) {
    let along = row as f32 / ROWS_PER_GATE as f32;
    let names = match map.theme_at(along) {
        Theme::Dawn => [
            Sprite::MapDawnA,
            Sprite::MapDawnB,
            Sprite::MapDawnB,
            Sprite::MapDawnB,
            Sprite::MapDawnC,
        ],
        Theme::Ember => [
            Sprite::MapEmberA,
            Sprite::MapEmberB,
            Sprite::MapEmberB,
            Sprite::MapEmberB,
            Sprite::MapEmberC,
        ],
        Theme::Neon => [
            Sprite::MapNeonA,
            Sprite::MapNeonA,
            Sprite::MapNeonB,
            Sprite::MapNeonB,
            Sprite::MapNeonC,
        ],
        Theme::Gyre => [
            Sprite::MapGyreA,
            Sprite::MapGyreA,
            Sprite::MapGyreA,
            Sprite::MapGyreB,
            Sprite::MapGyreC,
        ],
    };
    let [first, last] =
        [0.0, projection.size.x].map(|x| (projection.across_at(x, along) / SCENERY_SPACING).clamp(-99.0, 99.0) as i32);
    for slot in first - 2..last + 2 {
        let random = |index: i32| scatter(row, slot * 8 + index);
        let across = (slot as f32 + random(3)) * SCENERY_SPACING;
        let is_clear = [0.0, 0.25, 0.5]
            .iter()
            .all(|ahead| (across - projection.road(along + ahead)).abs() > CLEARING);
        if random(4) > 1.0 - FIREFLY_DENSITY {
            let (scale, seconds) = (projection.scale(along), map.seconds + 30.0 * random(5));
            let at = surface(projection, across, row)
                + vec2(0.3 * wave(seconds, 0.11), 0.2 * wave(seconds, 0.17) - 0.45) * scale;
            let light = Palette::of(map.theme_at(along))
                .rim
                .faded(0.6 + 0.4 * wave(seconds, 0.4));
            canvas.glow(at, 0.3 * scale, light.faded(0.5));
            canvas.sprite_at(Sprite::Dot, at, 0.07 * scale, light);
        } else if random(4) < SCENERY_DENSITY && is_clear {
            let scale = projection.scale(along) * (0.7 + 0.55 * random(5));
            let foot = surface(projection, across, row) + Vec2::Y * 0.12 * scale;
            let sway = 0.012 * wave(map.seconds + 9.0 * random(6), 0.3);
            let name = names[(random(7) * names.len() as f32) as usize % names.len()];
            canvas.sprite(
                name,
                Affine2::from_scale_angle_translation(Vec2::splat(scale), sway, foot),
                color,
            );
        }
    }
}

fn draw_road(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, (far, near): (f32, f32), palette: Palette) {
    // It starts a little early, to cover the line of the crest.
    let far = far + 0.02;
    let along = |index: usize| far + (near - far) * index as f32 / (ROAD_POINTS - 1) as f32;
    let side = |offset: f32| -> [Vec2; ROAD_POINTS] {
        std::array::from_fn(|index| projection.point(projection.road(along(index)) + offset, along(index)))
    };
    let (left, right, uv) = (side(-ROAD_HALF_WIDTH), side(ROAD_HALF_WIDTH), canvas.sprites.white);
    let strip = |(left, right): (&[Vec2], &[Vec2])| {
        [left[0], right[0], right[1], left[1]].map(|position| Vertex {
            position,
            uv,
            color: palette.ground,
        })
    };
    canvas
        .sprite_quads()
        .extend(left.windows(2).zip(right.windows(2)).map(strip));
    let scale = projection.scale((far + near) / 2.0);
    for edge in [left, right] {
        canvas.stroke(&edge, false, 0.055 * scale, palette.rim);
    }
    // Lights run along the road as far as the gates are open.
    let open = map.nearest_gate(near + 0.4).is_some_and(|gate| gate.open);
    for index in [3, 7] {
        let (at, scale) = (side(0.0)[index], projection.scale(along(index)));
        let flat = |size: f32| Affine2::from_scale_angle_translation(vec2(size, size * 0.4) * scale, 0.0, at);
        let pulse = 0.6 + 0.4 * wave(map.seconds - along(index) * 1.5, 0.8);
        canvas.sprite(
            Sprite::Dot,
            flat(0.2),
            if open { Color::MINT } else { palette.rim.faded(0.25) },
        );
        canvas.sprite(
            Sprite::Glow,
            flat(1.2),
            Color::MINT.faded(if open { 0.5 * pulse } else { 0.0 }).additive(),
        );
    }
}
