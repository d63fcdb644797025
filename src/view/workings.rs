//! What a level's maker cannot otherwise see: collision shapes, the areas that sense the hero, links and paths.

use glam::{Affine2, Vec2, vec2};

use super::interpolation::place_of_object;
use super::palette::{CYAN, INK};
use super::viewpoint::Viewpoint;
use crate::draw::{Border, Canvas, Color, TextStyle};
use crate::geometry::{Place, Rect};
use crate::level::Thing;
use crate::level::vocabulary::Kind;
use crate::sim::Sim;
use crate::sim::components::Signal;

const FIXED_COLOR: Color = Color::WHITE;
const LOOSE_COLOR: Color = Color::MINT;
const AREA_COLOR: Color = CYAN;
const PATH_COLOR: Color = Color::hex(0xb9a0ff);
const LINK_COLOR: Color = Color::AMBER;
/// A link whose target is not on.
const IDLE_LINK_OPACITY: f32 = 0.45;
const DIMMING: f32 = 0.5;
/// Colliders are not interpolated, so nothing else is: all is shown at the end of the tick.
const BLEND: f32 = 1.0;

// In tiles.
const LINE_WIDTH: f32 = 0.05;
const ARROW_HEAD: Vec2 = vec2(-0.4, 0.16);
const LABEL_SIZE: f32 = 0.34;
const LABEL_RISE: f32 = 0.3;

/// Draws over the open pass, and leaves it in pixels.
pub fn draw(canvas: &mut Canvas, sim: &Sim, viewpoint: Viewpoint) {
    canvas.rect(viewpoint.screen(), INK.faded(DIMMING));
    canvas.transform = viewpoint.to_pixels();
    let area = viewpoint.area();
    let level = sim.level();

    for (from, to) in level.ground.edges() {
        draw_line(canvas, area, from, to, FIXED_COLOR);
    }
    for outline in sim.collider_outlines(area) {
        let mut points = outline.points.to_vec();
        points.dedup();
        let color = if outline.is_loose { LOOSE_COLOR } else { FIXED_COLOR };
        canvas.outline(&points, LINE_WIDTH, color);
    }
    for thing in &level.things {
        for [from, to] in thing.route.iter().flat_map(|route| route.points.array_windows()) {
            draw_line(canvas, area, *from, *to, PATH_COLOR);
        }
        let Some(place) = place_of_object(sim, thing.id, BLEND) else {
            continue;
        };
        draw_links(canvas, sim, area, thing, place);
        if area.overlaps(place.bounds()) {
            draw_area_and_label(canvas, thing, place);
        }
    }
    canvas.transform = Affine2::IDENTITY;
}

fn draw_links(canvas: &mut Canvas, sim: &Sim, area: Rect, thing: &Thing, from: Place) {
    let kind = &thing.kind;
    for target in kind.signal_targets().chain(kind.target()).chain(kind.carrier()) {
        let Some(to) = place_of_object(sim, target, BLEND) else {
            continue;
        };
        let signal = sim
            .entity_of(target)
            .and_then(|entity| sim.world().get::<&Signal>(entity).ok());
        let is_on = signal.is_some_and(|signal| signal.is_on());
        let color = LINK_COLOR.faded(if is_on { 1.0 } else { IDLE_LINK_OPACITY });
        draw_line(canvas, area, from.center, to.center, color);

        let direction = (to.center - from.center).normalize_or_zero();
        for barb in [ARROW_HEAD, ARROW_HEAD * vec2(1.0, -1.0)] {
            draw_line(canvas, area, to.center, to.center + direction.rotate(barb), color);
        }
    }
}

fn draw_area_and_label(canvas: &mut Canvas, thing: &Thing, place: Place) {
    let color = match thing.kind {
        Kind::Spikes(_) => Color::MAGENTA,
        _ => AREA_COLOR,
    };
    match thing.kind {
        // Painted ones are too many to label.
        Kind::Solid(_) | Kind::Cracked(_) => return,
        Kind::Portal(_) | Kind::BlackHole(_) => {
            let placement = place.to_affine() * Affine2::from_scale(place.size / 2.0);
            canvas.ellipse(placement, Color::CLEAR, Border::new(LINE_WIDTH, color));
        }
        Kind::Camera(_)
        | Kind::Checkpoint(_)
        | Kind::Current(_)
        | Kind::Goal(_)
        | Kind::Relay(_)
        | Kind::Spikes(_)
        | Kind::Switch(_)
        | Kind::Trigger(_)
        | Kind::Zone(_) => {
            let corners = Rect::centered(Vec2::ZERO, place.size).corners();
            let points = corners.map(|corner| place.to_affine().transform_point2(corner));
            canvas.outline(&points, LINE_WIDTH, color);
        }
        _ => {}
    }
    if !matches!(thing.kind, Kind::Spikes(_)) {
        let label = format!("{} {}", thing.kind.class().name, thing.id);
        let position = place.bounds().at(0.5, 0.0) - Vec2::Y * LABEL_RISE;
        canvas.text(&label, position, TextStyle::centered(LABEL_SIZE, Color::WHITE));
    }
}

fn draw_line(canvas: &mut Canvas, area: Rect, from: Vec2, to: Vec2, color: Color) {
    if from != to && area.overlaps(Rect::around([from, to])) {
        canvas.polyline(&[from, to], LINE_WIDTH, color);
    }
}
