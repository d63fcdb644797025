//! Object layers: tile objects with no class, which can move on the spot, and text.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::Stage;
use super::picture::Cut;
use crate::draw::{Blend, Canvas, Color, TextStyle};
use crate::geometry::Rect;
use crate::level::{Label, Scenery};
use crate::view::culling::Culler;

/// In seconds.
const BOB_PERIOD: f32 = 5.0;
const SWAY_PERIOD: f32 = 4.2;
const PULSE_PERIOD: f32 = 2.6;
/// Beyond this many characters a label is cut short.
const LONGEST_LABEL: usize = 2000;

pub struct SceneryLayer {
    scenery: Vec<Scenery>,
    labels: Vec<Label>,
    /// Over the scenery and then the labels.
    culler: Culler,
}

impl SceneryLayer {
    pub fn new(scenery: &[Scenery], labels: &[Label]) -> Self {
        let shortened = |label: &Label| Label {
            text: label.text.chars().take(LONGEST_LABEL).collect(),
            ..*label
        };
        let labels: Vec<Label> = labels.iter().map(shortened).collect();
        let bounds = scenery
            .iter()
            .map(reach)
            .chain(labels.iter().map(|label| label.place.bounds().grown(label.size)));
        Self {
            scenery: scenery.to_vec(),
            culler: Culler::new(bounds.collect()),
            labels,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, stage: &Stage) {
        for &index in self.culler.within(stage.area) {
            match self.scenery.get(index) {
                Some(scenery) => draw_scenery(canvas, stage, scenery),
                None => draw_label(canvas, stage, &self.labels[index - self.scenery.len()]),
            }
        }
    }
}

/// All that it covers as it moves.
fn reach(scenery: &Scenery) -> Rect {
    let (still, motion) = (Rect::UNIT.transformed(scenery.stamp.transform), &scenery.motion);
    let turns = motion.spin != 0.0 || motion.sway != 0.0;
    still.grown(motion.bob.abs() + if turns { still.size().length() } else { 0.0 })
}

fn draw_scenery(canvas: &mut Canvas, stage: &Stage, Scenery { stamp, opacity, motion }: &Scenery) {
    let (center, base) = (
        stamp.transform.transform_point2(Vec2::splat(0.5)),
        stamp.transform.transform_point2(vec2(0.5, 1.0)),
    );
    // Each piece keeps its own time, so that a row of them does not move as one. A map at rest is as in the editor.
    let phase = center.dot(vec2(0.37, 0.61));
    let begun = stage.seconds.min(1.0) as f32;
    let wave = |period: f32| (((stage.seconds / f64::from(period)).fract() as f32 + phase) * TAU).sin() * begun;
    let turn = |about: Vec2, degrees: f32| {
        Affine2::from_angle_translation(degrees.to_radians(), about) * Affine2::from_translation(-about)
    };
    let spun = (f64::from(motion.spin) * stage.seconds % 360.0) as f32;
    let moved = Affine2::from_translation(Vec2::Y * motion.bob * wave(BOB_PERIOD))
        * turn(base, motion.sway * wave(SWAY_PERIOD))
        * turn(center, spun);
    let color = Color::WHITE.faded(opacity * (1.0 - motion.pulse * (begun + wave(PULSE_PERIOD)) / 2.0));

    let (picture, placement) = (stage.picture(stamp.tile), stage.to_pixels * moved * stamp.transform);
    canvas.transform = Affine2::IDENTITY;
    if placement.matrix2.x_axis.y == 0.0 && placement.matrix2.y_axis.x == 0.0 {
        let cut = Cut {
            placement,
            floor: stage.floor,
            color,
        };
        picture.push_spans(canvas.quads(&picture.paint, Blend::Over), &cut, Vec2::ZERO, |_| true);
    } else {
        picture.draw(canvas, placement, color);
    }
}

fn draw_label(canvas: &mut Canvas, stage: &Stage, label: &Label) {
    canvas.transform = stage.to_pixels * label.place.transform();
    let style = TextStyle::centered(label.size, Color::from_straight(label.color)).aligned(label.align.x);
    let frame = Rect::centered(Vec2::ZERO, label.place.size);
    // This font is not the editor's, so a line that does not wrap is given all the room that it asks for.
    let width = if label.wrap {
        frame.size().x
    } else {
        canvas.text_width(&label.text, style) + label.size
    };
    let size = vec2(width, canvas.paragraph_size(&label.text, width, style).y);
    canvas.paragraph(
        &label.text,
        Rect::sized(frame.min + (frame.size() - size) * label.align, size),
        style,
    );
}
