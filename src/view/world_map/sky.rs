//! All that lies beyond the rolling land: the sky, its stars, sun and clouds, and far mountains.

use glam::{Affine2, Vec2, vec2};

use super::WorldMap;
use super::land::{CREST_POINTS, fill};
use super::projection::Projection;
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::view::motion::{scatter, wave};
use crate::view::palette::Palette;

const STARS: i32 = 110;
const CLOUDS: i32 = 9;
/// Screen widths a second.
const CLOUD_SPEED: f32 = 0.006;

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap) {
    let (palette, size, unit) = (map.palette_at(map.position), projection.size, projection.unit);
    let sky = Rect::sized(Vec2::ZERO, vec2(size.x, projection.horizon(size.x / 2.0)));
    canvas.gradient(
        Rect::new(sky.min, sky.at(1.0, 0.6)),
        palette.sky_top,
        palette.sky_middle,
    );
    canvas.gradient(
        Rect::new(sky.at(0.0, 0.6), sky.max),
        palette.sky_middle,
        palette.sky_bottom,
    );
    canvas.rect(
        Rect::new(sky.at(0.0, 1.0), vec2(size.x, projection.horizon(0.0) + unit)),
        palette.sky_bottom,
    );

    for star in 0..STARS {
        let (x, y) = (scatter(star, 1), scatter(star, 2));
        let brightness = (1.0 - y) * (0.6 + 0.4 * wave(map.seconds + 9.0 * x, 0.2 + 0.4 * scatter(star, 3)));
        canvas.sprite_at(
            Sprite::Dot,
            sky.at(x, y * 0.75),
            unit * (0.025 + 0.04 * scatter(star, 4)),
            Color::WHITE.faded(brightness),
        );
    }
    let sun = sky.at(0.76, 0.66) - Vec2::X * projection.camera_across() * unit * 0.04;
    canvas.glow(sun, unit * 5.5, palette.sun.mix(palette.sky_bottom, 0.6).faded(0.5));
    canvas.circle(sun, unit * 0.95, palette.sun, (0.0, Color::CLEAR));
    for cloud in 0..CLOUDS {
        let x = (scatter(cloud, 5) + map.seconds * CLOUD_SPEED * (0.5 + scatter(cloud, 6))).fract() * 1.6 - 0.3;
        let stretch = vec2(size.x * (0.25 + 0.25 * scatter(cloud, 7)), unit * 0.45);
        let placement = Affine2::from_scale_angle_translation(stretch, 0.0, sky.at(x, 0.3 + 0.55 * scatter(cloud, 8)));
        canvas.sprite(Sprite::Glow, placement, palette.sky_bottom.faded(0.5));
    }
    for range in [0, 1] {
        draw_mountains(canvas, projection, &palette, range);
    }
}

/// The higher the number of the range, the nearer it is.
fn draw_mountains(canvas: &mut Canvas, projection: &Projection, palette: &Palette, range: i32) {
    let nearness = range as f32;
    let x_at = |index: usize| index as f32 / (CREST_POINTS - 1) as f32 * projection.size.x;
    let peaks: [Vec2; CREST_POINTS] = std::array::from_fn(|index| {
        let (x, from_middle) = (x_at(index), x_at(index) - projection.size.x / 2.0);
        let across = from_middle / projection.unit + projection.camera_across() * (0.06 + 0.05 * nearness);
        let peak =
            |length: f32, index| 1.0 - (wave(across / length + scatter(range, index), 0.5).powi(2) + 0.02).sqrt();
        let height = (0.25 + 0.9 * peak(4.7, 1) + 0.4 * peak(1.9, 2)) * (1.25 - 0.4 * nearness);
        vec2(x, projection.horizon(x) - height * projection.unit)
    });
    let feet = std::array::from_fn(|index| vec2(x_at(index), projection.horizon(x_at(index)) + 0.2 * projection.unit));
    let mist = palette.sky_middle.mix(palette.sky_bottom, 0.75 - 0.2 * nearness);
    let rock = mist.mix(palette.land, 0.3 + 0.15 * nearness);
    fill(canvas, &peaks, &feet, rock, mist);
    canvas.stroke(&peaks, false, 1.5 * canvas.pixel(), rock);
}
