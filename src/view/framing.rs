//! Fits the camera's aim to a screen: how much it shows, and how it keeps the hero in sight and stays in the map.

use glam::{FloatExt, Vec2, vec2};

use super::Shot;
use super::camera::Aim;
use super::eye::Eye;
use crate::geometry::Rect;

/// The least that is shown, in tiles.
const LANDSCAPE: Vec2 = vec2(25.0, 14.0);
const SMALL_LANDSCAPE: Vec2 = vec2(22.5, 12.5);
const PORTRAIT: Vec2 = vec2(16.0, 14.0);
/// An upright screen is too narrow to show a landing in time, so it pulls back this far while the hero rolls.
const PORTRAIT_ROLLING_ZOOM: f32 = 1.24;
/// A screen under this many points high is a phone's, where the hero must be larger to stay readable.
const SMALL_SCREEN: f32 = 480.0;
/// Tiles kept in sight beside, above and below the bottom of the wheel.
const ROOM_BESIDE: f32 = 3.0;
const ROOM_ABOVE: f32 = 3.7;
const ROOM_BELOW: f32 = 1.6;
/// The camera starts to slow this many tiles before a limit.
const CUSHION: f32 = 1.5;

pub fn frame(aim: Aim, shot: &Shot, map: Rect, parallax_origin: Vec2) -> Eye {
    let pixels = shot.pixels.as_vec2().max(Vec2::ONE);
    let action = shot.action.size().max(Vec2::ONE);
    let least = match pixels {
        _ if pixels.y > pixels.x => PORTRAIT,
        _ if pixels.y * shot.points_per_pixel < SMALL_SCREEN => SMALL_LANDSCAPE,
        _ => LANDSCAPE,
    };
    let far_scale = (action / least).min_element();
    let zoom = if pixels.y > pixels.x {
        aim.zoom.max(1.0.lerp(PORTRAIT_ROLLING_ZOOM, aim.pace))
    } else {
        aim.zoom
    };
    // Pulling back stops where it would show what lies beside the map.
    let scale = far_scale / zoom.min(map.size().x * far_scale / action.x).max(1.0);
    let half = action / scale / 2.0;
    let thumbs = shot.thumbs * 2.0 * half.y;

    let wanted = aim.focus + vec2(aim.lead, 0.0);
    let x = between(
        wanted.x,
        aim.foot.x + ROOM_BESIDE - half.x,
        aim.foot.x - ROOM_BESIDE + half.x,
    );
    let x = if map.size().x > 2.0 * half.x {
        between(x, map.min.x + half.x, map.max.x - half.x)
    } else {
        map.center().x
    };

    // A later limit wins: a map that is too low sits at the bottom, and the hero is followed out of the open top.
    let y = at_least(wanted.y, map.min.y + half.y);
    let y = at_least(y, aim.foot.y + ROOM_BELOW - half.y);
    let y = at_most(y, map.max.y - half.y);
    let y = at_most(y, aim.foot.y - ROOM_ABOVE + half.y);
    let clear_of_thumbs = (aim.foot.y + 0.5).min(map.max.y) + thumbs - half.y;
    let y = if thumbs > 0.0 { at_least(y, clear_of_thumbs) } else { y };

    Eye {
        center: vec2(x, y),
        anchor: shot.action.center(),
        scale,
        far_scale,
        pixels,
        parallax_origin: Some(parallax_origin),
    }
}

/// A shake never shows what lies beside the map.
pub fn shaken(eye: Eye, by: Vec2, map: Rect) -> Eye {
    let seen = eye.area();
    let across =
        by.x.max((map.min.x - seen.min.x).min(0.0))
            .min((map.max.x - seen.max.x).max(0.0));
    Eye {
        anchor: eye.anchor - by.with_x(across) * eye.scale,
        ..eye
    }
}

/// Like `max`, but with the corner rounded off, so that the camera never stops with a jolt.
fn at_least(value: f32, least: f32) -> f32 {
    value.max(least) + (CUSHION - (value - least).abs()).max(0.0).powi(2) / (4.0 * CUSHION)
}

fn at_most(value: f32, most: f32) -> f32 {
    -at_least(-value, -most)
}

fn between(value: f32, least: f32, most: f32) -> f32 {
    at_most(at_least(value, least), most).max(least)
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    const MAP: Rect = Rect::new(Vec2::ZERO, vec2(120.0, 60.0));

    fn seen(foot: Vec2, zoom: f32, shot: &Shot, map: Rect) -> Rect {
        frame(
            Aim {
                focus: foot,
                lead: 6.0,
                zoom,
                pace: 0.0,
                foot,
            },
            shot,
            map,
            Vec2::ZERO,
        )
        .area()
    }

    #[test]
    fn every_screen_shows_enough_and_stays_in_the_map() {
        for (width, height) in [(1920, 1080), (844, 390), (800, 800), (2560, 1080), (390, 844)] {
            for (foot, zoom) in [(vec2(0.5, 59.0), 1.0), (vec2(119.5, 6.0), 1.4), (vec2(60.0, 30.0), 1.2)] {
                let area = seen(foot, zoom, &Shot::plain(uvec2(width, height)), MAP);
                let least = if height > width {
                    vec2(16.0, 14.0)
                } else {
                    vec2(22.0, 12.0)
                };
                assert!(
                    area.size().cmpge(least - 0.001).all() && area.contains(foot),
                    "{area:?}"
                );
                assert!(
                    MAP.grown(0.001).contains(area.min) && MAP.grown(0.001).contains(area.max),
                    "{area:?}"
                );
            }
        }
    }

    #[test]
    fn a_small_map_sits_at_the_bottom() {
        let area = seen(
            vec2(2.0, 7.0),
            1.0,
            &Shot::plain(uvec2(1280, 720)),
            Rect::sized(Vec2::ZERO, vec2(10.0, 8.0)),
        );
        assert!(area.at(0.5, 1.0).distance(vec2(5.0, 8.0)) < 0.001, "{area:?}");
    }

    #[test]
    fn the_hero_stays_above_the_thumbs() {
        let area = seen(
            vec2(60.0, 59.0),
            1.0,
            &Shot {
                thumbs: 0.3,
                ..Shot::plain(uvec2(844, 390))
            },
            MAP,
        );
        assert!(area.at(0.5, 0.7).y > 59.0);
    }
}
