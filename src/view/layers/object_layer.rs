//! Object layers: tile objects with no class, which can move on the spot or be moved by the simulation, and text.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::context::LayerContext;
use super::picture::SpanDraw;
use crate::draw::{Blend, Canvas, Color, TextStyle};
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::level::{Label, Level, Scenery, Thing, limits};
use crate::sim::range_of;
use crate::view::culling::Culler;
use crate::view::interpolation::place_of_entity;

/// In seconds.
const BOB_PERIOD: f32 = 5.0;
const SWAY_PERIOD: f32 = 4.2;
const PULSE_PERIOD: f32 = 2.6;
/// Motion grows from nothing over this time, so that a level's first frame looks as it does in the editor.
const FADE_IN_SECONDS: f64 = 1.0;
/// In periods a tile. A piece's phase depends on its position, so that a row of them does not move as one.
const PHASE_PER_TILE: Vec2 = vec2(0.37, 0.61);

pub struct ObjectLayer {
    scenery: Vec<Scenery>,
    labels: Vec<Label>,
    /// Its indices count the scenery first, and then the labels.
    culler: Culler,
}

impl ObjectLayer {
    pub fn new(level: &Level, scenery: &[Scenery], labels: &[Label]) -> Self {
        let mut bounds: Vec<Rect> = scenery.iter().map(|scenery| swept_bounds(level, scenery)).collect();
        bounds.extend(labels.iter().map(|label| label.place.bounds().grown(label.size)));
        Self {
            scenery: scenery.to_vec(),
            labels: labels.iter().map(truncated).collect(),
            culler: Culler::new(bounds),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &LayerContext) {
        for &index in self.culler.within(context.visible) {
            match self.scenery.get(index) {
                Some(scenery) => draw_scenery(canvas, context, scenery),
                None => draw_label(canvas, context, &self.labels[index - self.scenery.len()]),
            }
        }
    }
}

fn truncated(label: &Label) -> Label {
    Label {
        text: label.text.chars().take(limits::LABEL_CHARACTERS).collect(),
        ..*label
    }
}

/// All that a piece of scenery covers as it moves.
fn swept_bounds(level: &Level, scenery: &Scenery) -> Rect {
    let motion = &scenery.motion;
    let simulated = simulated_thing(level, scenery);
    let rotates = motion.spin != 0.0 || motion.sway != 0.0 || simulated.is_some();
    let on_the_spot = bounds_on_the_spot(scenery, rotates);
    let Some(thing) = simulated else {
        return on_the_spot;
    };
    let Some(range) = range_of(level, thing) else {
        return Rect::new(Vec2::MIN, Vec2::MAX);
    };
    let travel = range.moved(-thing.place.center);
    Rect::new(on_the_spot.min + travel.min, on_the_spot.max + travel.max)
}

fn bounds_on_the_spot(scenery: &Scenery, rotates: bool) -> Rect {
    let at_rest = Rect::UNIT.transformed(scenery.stamp.transform);
    let room_to_rotate = if rotates { at_rest.size().length() } else { 0.0 };
    at_rest.grown(scenery.motion.bob.abs() + room_to_rotate)
}

/// `None` unless the simulation moves it.
fn simulated_thing<'a>(level: &'a Level, scenery: &Scenery) -> Option<&'a Thing> {
    let thing = level.thing(scenery.id);
    thing.filter(|thing| matches!(thing.kind, Kind::Scenery(_)))
}

/// How the simulation has moved a piece of scenery about its centre. `None` if it is destroyed or out of sight.
fn simulated_motion(context: &LayerContext, scenery: &Scenery, thing: &Thing) -> Option<Affine2> {
    let now = place_of_entity(context.stack.sim, thing.id, context.stack.blend)?;
    let travel = now.center - thing.place.center;
    // What rides on a loose thing can be anywhere, so the culler never leaves it out.
    let rotates = true;
    let bounds = bounds_on_the_spot(scenery, rotates).moved(travel);
    if !bounds.overlaps(context.visible) {
        return None;
    }
    let turn = rotation_about(center_of(scenery), (now.angle - thing.place.angle).to_degrees());
    Some(Affine2::from_translation(travel) * turn)
}

/// How it has moved from where the map put it. `None` if there is nothing to draw.
fn movement_of(context: &LayerContext, scenery: &Scenery) -> Option<Affine2> {
    let seconds = context.stack.seconds;
    if let Some(thing) = simulated_thing(context.stack.level, scenery) {
        let simulated = simulated_motion(context, scenery, thing)?;
        return Some(simulated * bob_and_sway(scenery, seconds));
    }
    let spin_degrees = f64::from(scenery.motion.spin) * seconds % 360.0;
    let spin = rotation_about(center_of(scenery), spin_degrees as f32);
    Some(bob_and_sway(scenery, seconds) * spin)
}

fn bob_and_sway(scenery: &Scenery, seconds: f64) -> Affine2 {
    let base = scenery.stamp.transform.transform_point2(vec2(0.5, 1.0));
    let bob = scenery.motion.bob * wave(scenery, seconds, BOB_PERIOD);
    let sway = scenery.motion.sway * wave(scenery, seconds, SWAY_PERIOD);
    Affine2::from_translation(Vec2::Y * bob) * rotation_about(base, sway)
}

/// A sine wave in the piece's own phase.
fn wave(scenery: &Scenery, seconds: f64, period: f32) -> f32 {
    let phase = center_of(scenery).dot(PHASE_PER_TILE);
    let turns = (seconds / f64::from(period)).fract() as f32 + phase;
    (turns * TAU).sin() * amplitude_at(seconds)
}

fn amplitude_at(seconds: f64) -> f32 {
    (seconds / FADE_IN_SECONDS).min(1.0) as f32
}

fn center_of(scenery: &Scenery) -> Vec2 {
    scenery.stamp.transform.transform_point2(Vec2::splat(0.5))
}

fn draw_scenery(canvas: &mut Canvas, context: &LayerContext, scenery: &Scenery) {
    let Some(movement) = movement_of(context, scenery) else {
        return;
    };
    let placement = context.to_pixels * movement * scenery.stamp.transform;
    let seconds = context.stack.seconds;
    let dimming = scenery.motion.pulse * (amplitude_at(seconds) + wave(scenery, seconds, PULSE_PERIOD)) / 2.0;
    let color = Color::WHITE.faded(scenery.opacity * (1.0 - dimming));

    let picture = context.stack.picture(scenery.stamp.tile);
    canvas.transform = Affine2::IDENTITY;
    let is_upright = placement.matrix2.x_axis.y == 0.0 && placement.matrix2.y_axis.x == 0.0;
    if is_upright {
        let draw = SpanDraw {
            placement,
            repeat: Vec2::ZERO,
            occlusion: context.occlusion,
            color,
        };
        let quads = canvas.quads(&picture.paint, Blend::Over);
        picture.push_spans(quads, &draw, |_| true);
    } else if !context.occlusion.hides(Rect::UNIT.transformed(placement)) {
        picture.draw_trimmed(canvas, placement, color);
    }
}

fn rotation_about(pivot: Vec2, degrees: f32) -> Affine2 {
    Affine2::from_angle_translation(degrees.to_radians(), pivot) * Affine2::from_translation(-pivot)
}

fn draw_label(canvas: &mut Canvas, context: &LayerContext, label: &Label) {
    canvas.transform = context.to_pixels * label.place.to_affine();
    let style = TextStyle::centered(label.size, Color::from_straight(label.color))
        .aligned(label.align.x)
        .in_level_font();
    let frame = Rect::centered(Vec2::ZERO, label.place.size);
    // This font is not the editor's, so a line that does not wrap is given all the room that it asks for.
    let width = if label.wrap {
        frame.size().x
    } else {
        canvas.text_width(&label.text, style) + label.size
    };
    let height = canvas.paragraph_size(&label.text, width, style).y;
    let size = vec2(width, height);
    let corner = frame.min + (frame.size() - size) * label.align;
    canvas.paragraph(&label.text, Rect::sized(corner, size), style);
}
