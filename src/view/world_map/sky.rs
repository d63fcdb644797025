//! All that lies beyond the land: the sky, its stars, sun and clouds, the Gyre, and far mountains.
//!
//! Sizes are in tiles at the hero's depth, and positions are shares of the sky, unless they say otherwise.

use glam::{Affine2, Vec2, vec2};

use super::projection::Projection;
use super::state::WorldMap;
use super::{gyre, mountains};
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::view::motion::{random_at, wave};
use crate::view::palette::Palette;

/// The sky has its middle colour this far down.
const SKY_MIDDLE: f32 = 0.6;

const STARS: i32 = 110;
const LOWEST_STAR: f32 = 0.75;
const STAR_SIZE: Varied = Varied {
    min: 0.025,
    spread: 0.04,
};
/// A star's brightness swings about the first by the second.
const TWINKLE_MEAN: f32 = 0.6;
const TWINKLE_SWING: f32 = 0.4;
const TWINKLE_HERTZ: Varied = Varied { min: 0.2, spread: 0.4 };
/// Seconds by which a star on the right is ahead of one on the left, so that they do not start in step.
const TWINKLE_TIME_SPREAD: f32 = 9.0;

const SUN_POSITION: Vec2 = vec2(0.76, 0.66);
const SUN_PARALLAX: f32 = 0.04;
const SUN_RADIUS: f32 = 0.95;
const SUN_GLOW_RADIUS: f32 = 5.5;
const SUN_GLOW_SKY_SHARE: f32 = 0.6;
const SUN_GLOW_OPACITY: f32 = 0.5;

const CLOUDS: i32 = 9;
/// In laps a second, and what each cloud multiplies that by.
const CLOUD_SPEED: f32 = 0.006;
const CLOUD_SPEED_FACTOR: Varied = Varied { min: 0.5, spread: 1.0 };
/// A lap starts and ends this far outside the sky.
const CLOUD_MARGIN: f32 = 0.3;
const CLOUD_Y: Varied = Varied { min: 0.3, spread: 0.55 };
/// As a share of the sky's width.
const CLOUD_WIDTH: Varied = Varied {
    min: 0.25,
    spread: 0.25,
};
const CLOUD_HEIGHT: f32 = 0.45;
const CLOUD_OPACITY: f32 = 0.5;

/// A number that differs from one star or cloud to the next.
struct Varied {
    min: f32,
    spread: f32,
}

impl Varied {
    /// `random` is from 0 to 1.
    fn pick(&self, random: f32) -> f32 {
        self.min + self.spread * random
    }
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap) {
    let palette = map.sky_palette();
    let width = projection.size.x;
    let sky = Rect::sized(Vec2::ZERO, vec2(width, projection.horizon_y(width / 2.0)));
    draw_gradient(canvas, projection, sky, &palette);
    draw_stars(canvas, projection, sky, map.seconds);
    draw_sun(canvas, projection, sky, &palette);
    gyre::draw(canvas, projection, map);
    draw_clouds(canvas, projection, sky, &palette, map.seconds);
    mountains::draw(canvas, projection, &palette);
}

fn draw_gradient(canvas: &mut Canvas, projection: &Projection, sky: Rect, palette: &Palette) {
    let upper = Rect::new(sky.min, sky.at(1.0, SKY_MIDDLE));
    let lower = Rect::new(sky.at(0.0, SKY_MIDDLE), sky.max);
    canvas.gradient(upper, palette.sky_top, palette.sky_middle);
    canvas.gradient(lower, palette.sky_middle, palette.sky_bottom);
    // The horizon droops at the sides, so the sky must go on below its middle.
    let bottom = projection.horizon_y(0.0) + projection.unit;
    canvas.rect(Rect::new(sky.at(0.0, 1.0), vec2(sky.max.x, bottom)), palette.sky_bottom);
}

fn draw_stars(canvas: &mut Canvas, projection: &Projection, sky: Rect, seconds: f32) {
    for star in 0..STARS {
        let x = random_at(star, 1);
        let lowness = random_at(star, 2);
        let hertz = TWINKLE_HERTZ.pick(random_at(star, 3));
        let size = projection.unit * STAR_SIZE.pick(random_at(star, 4));
        let twinkle = TWINKLE_MEAN + TWINKLE_SWING * wave(seconds + TWINKLE_TIME_SPREAD * x, hertz);
        let color = Color::WHITE.faded((1.0 - lowness) * twinkle);
        canvas.sprite_at(Sprite::Dot, sky.at(x, lowness * LOWEST_STAR), size, color);
    }
}

fn draw_sun(canvas: &mut Canvas, projection: &Projection, sky: Rect, palette: &Palette) {
    let shift = projection.camera_across() * projection.unit * SUN_PARALLAX;
    let center = sky.at(SUN_POSITION.x, SUN_POSITION.y) - Vec2::X * shift;
    let glow_color = palette.sun.mix(palette.sky_bottom, SUN_GLOW_SKY_SHARE);
    canvas.glow(
        center,
        projection.unit * SUN_GLOW_RADIUS,
        glow_color.faded(SUN_GLOW_OPACITY),
    );
    canvas.disc(center, projection.unit * SUN_RADIUS, palette.sun);
}

fn draw_clouds(canvas: &mut Canvas, projection: &Projection, sky: Rect, palette: &Palette, seconds: f32) {
    for cloud in 0..CLOUDS {
        let head_start = random_at(cloud, 5);
        let laps = head_start + seconds * CLOUD_SPEED * CLOUD_SPEED_FACTOR.pick(random_at(cloud, 6));
        let x = laps.fract() * (1.0 + 2.0 * CLOUD_MARGIN) - CLOUD_MARGIN;
        let width = sky.size().x * CLOUD_WIDTH.pick(random_at(cloud, 7));
        let y = CLOUD_Y.pick(random_at(cloud, 8));
        let size = vec2(width, projection.unit * CLOUD_HEIGHT);
        let placement = Affine2::from_scale_angle_translation(size, 0.0, sky.at(x, y));
        canvas.sprite(Sprite::Glow, placement, palette.sky_bottom.faded(CLOUD_OPACITY));
    }
}
