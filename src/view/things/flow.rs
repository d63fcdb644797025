//! Where the specks are that a current carries. They run in lanes, and only those in sight are visited.

use glam::{Vec2, vec2};

use super::drawable::Drawable;
use crate::geometry::Rect;
use crate::view::motion::{random_at, smoothstep};

/// The most lanes, and the most specks in a lane, that one picture has. A larger current has them further apart.
const MAX_SPECKS: Vec2 = vec2(160.0, 80.0);
/// Each lane's speed differs by up to this share either way.
const SPEED_SPREAD: f32 = 0.3;
/// Specks fade in and out over this many tiles at the two ends.
const END_FADE: f32 = 0.9;

pub struct Flow {
    /// Tiles between lanes, and between the specks of one lane.
    pub spacing: Vec2,
    /// Tiles that it has moved towards the current's top edge.
    pub travel: f32,
}

pub struct Speck {
    /// In the current's own tiles.
    pub position: Vec2,
    pub opacity: f32,
    /// From 0 to 1, and the same all through the speck's life.
    pub random: f32,
}

impl Flow {
    /// `area` is what is in sight.
    pub fn each_speck(&self, current: &Drawable, area: Rect, mut draw: impl FnMut(Speck)) {
        let frame = current.frame();
        let seen = area
            .transformed(current.placement.inverse())
            .grown(END_FADE)
            .intersection(frame);
        if seen.is_empty() {
            return;
        }
        let spacing = self.spacing.max(seen.size() / MAX_SPECKS);
        let lane_width = frame.size().x / (frame.size().x / spacing.x).ceil();
        let lane_at = |x: f32| (x - frame.min.x) / lane_width;
        for lane in lane_at(seen.min.x) as i32..lane_at(seen.max.x).round() as i32 {
            let lane_random = random_at(current.id as i32, lane);
            let travel = self.travel * (1.0 + SPEED_SPREAD * (2.0 * lane_random - 1.0));
            let cell_at = |y: f32| ((y + travel) / spacing.y).floor() as i32;
            for cell in cell_at(seen.min.y)..=cell_at(seen.max.y) {
                let random = random_at(lane, 2 * cell);
                let x = frame.min.x + (lane as f32 + 0.2 + 0.6 * random_at(lane, 2 * cell + 1)) * lane_width;
                let y = (cell as f32 + (random + lane_random).fract()) * spacing.y - travel;
                let opacity = smoothstep(0.0, END_FADE, frame.max.y - y.abs());
                if opacity > 0.0 {
                    let position = vec2(x, y);
                    draw(Speck {
                        position,
                        opacity,
                        random,
                    });
                }
            }
        }
    }
}
