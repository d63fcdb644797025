//! Fits the camera's aim to a screen: how much it shows, and how it keeps the hero in sight and stays in the map.

use glam::{FloatExt, Vec2, vec2};

use super::camera::CameraAim;
use super::frame_options::FrameOptions;
use super::viewpoint::Viewpoint;
use crate::geometry::Rect;

/// The least that each kind of screen shows, in tiles.
const LANDSCAPE_TILES: Vec2 = vec2(25.0, 14.0);
const SMALL_LANDSCAPE_TILES: Vec2 = vec2(22.5, 12.5);
const PORTRAIT_TILES: Vec2 = vec2(16.0, 14.0);
/// An upright screen is too narrow to show a landing in time, so it zooms out this far while the hero rolls.
const PORTRAIT_ROLLING_ZOOM: f32 = 1.24;
/// A screen under this many points high is a phone's, where the hero must be larger to stay readable.
const SMALL_SCREEN_POINTS: f32 = 480.0;
/// Tiles kept in sight beside, above and below the bottom of the wheel.
const ROOM_BESIDE: f32 = 3.0;
const ROOM_ABOVE: f32 = 3.7;
const ROOM_BELOW: f32 = 1.6;
/// Tiles kept between the bottom of the wheel and the part of the screen that thumbs may cover.
const ROOM_ABOVE_THUMBS: f32 = 0.5;
/// Tiles kept between the hero and a notch, at either end of the map.
const ROOM_BESIDE_NOTCH: f32 = 2.0;
/// However far away the target of a `camera` area is, the view grows to no more than this many times its size.
const MAX_AREA_ZOOM: f32 = 3.0;
/// The camera starts to slow this many tiles before a limit.
const SOFT_LIMIT_DISTANCE: f32 = 1.5;

/// The tiles that the screen shows on each side of the action, where a notch may cover them.
#[derive(Clone, Copy)]
struct Margins {
    left: f32,
    right: f32,
}

/// `map` is the level's bounds.
pub fn frame(mut aim: CameraAim, options: &FrameOptions, map: Rect, parallax_origin: Vec2) -> Viewpoint {
    let pixels = options.pixels.as_vec2().max(Vec2::ONE);
    let action_pixels = options.action.size().max(Vec2::ONE);
    let is_portrait = pixels.y > pixels.x;
    let is_small = pixels.y * options.points_per_pixel < SMALL_SCREEN_POINTS;
    let min_tiles = if is_portrait {
        PORTRAIT_TILES
    } else if is_small {
        SMALL_LANDSCAPE_TILES
    } else {
        LANDSCAPE_TILES
    };
    let unzoomed_scale = (action_pixels / min_tiles).min_element();

    let mut zoom = aim.zoom;
    if is_portrait {
        zoom = zoom.max(1.0.lerp(PORTRAIT_ROLLING_ZOOM, aim.pace));
    }
    // Zooming out stops where it would show what lies beside the map.
    let zoom_to_fit_map = (map.size().x * unzoomed_scale / pixels.x).max(1.0);
    zoom = zoom.clamp(1.0, zoom_to_fit_map);
    if aim.area_framing.weight > 0.0 {
        let uncovered = vec2(1.0, 1.0 - options.thumbs) * action_pixels / unzoomed_scale;
        zoom = frame_camera_area(&mut aim, zoom, uncovered).min(zoom_to_fit_map);
    }
    let scale = unzoomed_scale / zoom;

    let half_view = action_pixels / scale / 2.0;
    let margins = Margins {
        left: options.action.min.x / scale,
        right: (pixels.x - options.action.max.x) / scale,
    };
    let x = center_x(aim, map, half_view.x, margins);
    let y = center_y(aim, map, half_view.y, options.thumbs);
    Viewpoint {
        center: vec2(x, y),
        anchor: options.action.center(),
        scale,
        far_scale: unzoomed_scale,
        pixels,
        parallax_origin: Some(parallax_origin),
    }
}

/// Takes in the target of a `camera` area, by moving the aim no more than it must. Returns the zoom for that.
/// `view_size` is how many tiles a zoom of 1 shows.
fn frame_camera_area(aim: &mut CameraAim, zoom: f32, view_size: Vec2) -> f32 {
    let area = aim.area_framing;
    let hero = Rect::new(
        aim.foot - vec2(ROOM_BESIDE, ROOM_ABOVE),
        aim.foot + vec2(ROOM_BESIDE, ROOM_BELOW),
    );
    let both = hero.union(Rect::new(area.min, area.max));
    let zoom_for_both = (both.size() / view_size).max_element().min(MAX_AREA_ZOOM);
    let area_zoom = zoom_for_both.max(zoom * area.zoom);

    let slack = ((view_size * area_zoom - both.size()) / 2.0).max(Vec2::ZERO);
    let center = aim.focus + Vec2::X * aim.lead;
    let area_center = center.clamp(both.center() - slack, both.center() + slack);
    aim.focus += (area_center - center) * area.weight;
    zoom.lerp(area_zoom, area.weight)
}

/// Moves the view by `offset` tiles, but never so that it shows what lies beside the map.
pub fn shaken(viewpoint: Viewpoint, offset: Vec2, map: Rect) -> Viewpoint {
    let visible = viewpoint.area();
    let leftmost = (map.min.x - visible.min.x).min(0.0);
    let rightmost = (map.max.x - visible.max.x).max(0.0);
    let offset = offset.with_x(offset.x.max(leftmost).min(rightmost));
    Viewpoint {
        anchor: viewpoint.anchor - offset * viewpoint.scale,
        ..viewpoint
    }
}

fn center_x(aim: CameraAim, map: Rect, half_width: f32, margins: Margins) -> f32 {
    if map.size().x <= 2.0 * half_width {
        return map.center().x;
    }
    let leftmost = aim.foot.x + ROOM_BESIDE - half_width;
    let rightmost = aim.foot.x - ROOM_BESIDE + half_width;
    let showing_hero = soft_clamp(aim.focus.x + aim.lead, leftmost, rightmost);

    // The map fills a margin too, until the hero comes so near that end that it would roll in behind the notch.
    let spare = map.size().x / 2.0 - half_width;
    let room_on_left = aim.foot.x - ROOM_BESIDE_NOTCH - map.min.x;
    let room_on_right = map.max.x - ROOM_BESIDE_NOTCH - aim.foot.x;
    let left_edge = map.min.x + soft_clamp(room_on_left, 0.0, margins.left.min(spare));
    let right_edge = map.max.x - soft_clamp(room_on_right, 0.0, margins.right.min(spare));
    soft_clamp(showing_hero, left_edge + half_width, right_edge - half_width)
}

/// `thumbs` is the share of the view's height, at the bottom, that thumbs may cover.
fn center_y(aim: CameraAim, map: Rect, half_height: f32, thumbs: f32) -> f32 {
    // A later limit wins: a map that is too low sits at the bottom, and the hero is followed out of the open top.
    let mut y = aim.focus.y;
    y = soft_max(y, map.min.y + half_height);
    y = soft_max(y, aim.foot.y + ROOM_BELOW - half_height);
    y = soft_min(y, map.max.y - half_height);
    y = soft_min(y, aim.foot.y - ROOM_ABOVE + half_height);
    if thumbs > 0.0 {
        let covered_tiles = thumbs * 2.0 * half_height;
        let lowest_uncovered = (aim.foot.y + ROOM_ABOVE_THUMBS).min(map.max.y);
        y = soft_max(y, lowest_uncovered + covered_tiles - half_height);
    }
    y
}

/// Like `max`, but with the corner rounded off, so that the camera never stops with a jolt.
fn soft_max(value: f32, limit: f32) -> f32 {
    let nearness = (SOFT_LIMIT_DISTANCE - (value - limit).abs()).max(0.0);
    value.max(limit) + nearness.powi(2) / (4.0 * SOFT_LIMIT_DISTANCE)
}

fn soft_min(value: f32, limit: f32) -> f32 {
    -soft_max(-value, -limit)
}

/// Where the limits cross, `min` wins.
fn soft_clamp(value: f32, min: f32, max: f32) -> f32 {
    let raised = soft_max(value, min);
    soft_min(raised, max).max(min)
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    const MAP: Rect = Rect::new(Vec2::ZERO, vec2(120.0, 60.0));

    fn seen(foot: Vec2, zoom: f32, options: &FrameOptions, map: Rect) -> Rect {
        let aim = CameraAim {
            focus: foot,
            lead: 6.0,
            zoom,
            foot,
            ..CameraAim::default()
        };
        frame(aim, options, map, Vec2::ZERO).area()
    }

    #[test]
    fn every_screen_shows_enough_and_stays_in_the_map() {
        for (width, height) in [(1920, 1080), (844, 390), (800, 800), (2560, 1080), (390, 844)] {
            for (foot, zoom) in [(vec2(0.5, 59.0), 1.0), (vec2(119.5, 6.0), 1.4), (vec2(60.0, 30.0), 1.2)] {
                let area = seen(foot, zoom, &FrameOptions::plain(uvec2(width, height)), MAP);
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
    fn a_camera_area_shows_its_target_with_the_hero_on_every_screen() {
        let foot = vec2(40.0, 40.0);
        let target = Rect::new(vec2(66.0, 22.0), vec2(72.0, 28.0));
        let mut aim = CameraAim {
            focus: foot,
            zoom: 1.0,
            foot,
            ..CameraAim::default()
        };
        aim.area_framing.weight = 1.0;
        aim.area_framing.zoom = 1.0;
        aim.area_framing.min = target.min;
        aim.area_framing.max = target.max;
        for (width, height) in [(1920, 1080), (844, 390), (390, 844)] {
            let area = frame(aim, &FrameOptions::plain(uvec2(width, height)), MAP, Vec2::ZERO).area();
            assert!(area.contains(foot) && area.contains(target.center()), "{area:?}");
        }
    }

    #[test]
    fn a_small_map_sits_at_the_bottom() {
        let small_map = Rect::sized(Vec2::ZERO, vec2(10.0, 8.0));
        let area = seen(vec2(2.0, 7.0), 1.0, &FrameOptions::plain(uvec2(1280, 720)), small_map);
        assert!(area.at(0.5, 1.0).distance(vec2(5.0, 8.0)) < 0.001, "{area:?}");
    }

    #[test]
    fn the_hero_stays_above_the_thumbs() {
        let options = FrameOptions {
            thumbs: 0.3,
            ..FrameOptions::plain(uvec2(844, 390))
        };
        let area = seen(vec2(60.0, 59.0), 1.0, &options, MAP);
        assert!(area.at(0.5, 0.7).y > 59.0);
    }
}
