//! The far mountains, along the horizon. Sizes are in tiles at the hero's depth.

use std::array::from_fn;

use glam::vec2;

use super::hills::{CREST_POINTS, MIN_CREST_LINE_PIXELS, crest_x};
use super::projection::Projection;
use crate::draw::Canvas;
use crate::view::motion::{random_at, wave};
use crate::view::palette::Palette;

/// From back to front.
const MOUNTAINS: [Mountains; 2] = [
    Mountains {
        seed: 0,
        parallax: 0.06,
        scale: 1.25,
        mist_sky_bottom_share: 0.75,
        land_share: 0.3,
    },
    Mountains {
        seed: 1,
        parallax: 0.11,
        scale: 0.85,
        mist_sky_bottom_share: 0.55,
        land_share: 0.45,
    },
];
/// A skyline is a base with two rows of peaks added to it.
const MOUNTAIN_BASE_HEIGHT: f32 = 0.25;
const LARGE_PEAK_WIDTH: f32 = 4.7;
const LARGE_PEAK_HEIGHT: f32 = 0.9;
const SMALL_PEAK_WIDTH: f32 = 1.9;
const SMALL_PEAK_HEIGHT: f32 = 0.4;
/// At 0 a peak would come to a sharp point.
const PEAK_ROUNDING: f32 = 0.02;
/// Mountains go on this far below the horizon, so that no gap shows.
const MOUNTAIN_FOOT_DEPTH: f32 = 0.2;

/// One range of mountains.
struct Mountains {
    seed: i32,
    parallax: f32,
    /// Multiplies its height.
    scale: f32,
    /// The mist at its foot is this share of the way from the sky's middle colour to its bottom one.
    mist_sky_bottom_share: f32,
    /// Its peaks are this share of the way from the mist's colour to the land's.
    land_share: f32,
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, palette: &Palette) {
    for mountains in &MOUNTAINS {
        draw_range(canvas, projection, palette, mountains);
    }
}

fn draw_range(canvas: &mut Canvas, projection: &Projection, palette: &Palette, mountains: &Mountains) {
    let xs: [f32; CREST_POINTS] = from_fn(|index| crest_x(projection, index));
    let skyline = xs.map(|x| {
        let from_middle = (x - projection.size.x / 2.0) / projection.unit;
        let across = from_middle + projection.camera_across() * mountains.parallax;
        vec2(
            x,
            projection.horizon_y(x) - mountains.height_at(across) * projection.unit,
        )
    });
    let foot = xs.map(|x| vec2(x, projection.horizon_y(x) + MOUNTAIN_FOOT_DEPTH * projection.unit));
    let mist = palette
        .sky_middle
        .mix(palette.sky_bottom, mountains.mist_sky_bottom_share);
    let rock = mist.mix(palette.land, mountains.land_share);
    canvas.fill_between(&skyline, &foot, rock, mist);
    // The fill has hard edges, which this line smooths.
    canvas.polyline(&skyline, MIN_CREST_LINE_PIXELS * canvas.pixel(), rock);
}

impl Mountains {
    fn height_at(&self, across: f32) -> f32 {
        let large = peaks(across / LARGE_PEAK_WIDTH + random_at(self.seed, 1));
        let small = peaks(across / SMALL_PEAK_WIDTH + random_at(self.seed, 2));
        (MOUNTAIN_BASE_HEIGHT + LARGE_PEAK_HEIGHT * large + SMALL_PEAK_HEIGHT * small) * self.scale
    }
}

/// About 1 at each whole number, with round valleys of about 0 between: `1 - |sin|`, with its points blunted.
fn peaks(x: f32) -> f32 {
    1.0 - (wave(x, 0.5).powi(2) + PEAK_ROUNDING).sqrt()
}
