//! The badge and the tint that linked things share: a portal and its way out, or a switch and its doors.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use hecs::Or;

use super::drawable::each_in_sight;
use super::wire;
use crate::draw::{Border, Canvas, Color};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::components::{Door, Portal, Switch};
use crate::view::context::DrawContext;
use crate::view::motion::clockwise_from_up;
use crate::view::palette::INK;

/// None of these is the hero's, a hazard's or a shard's.
const TINTS: [Color; 5] = [
    Color::hex(0x58b8ff),
    Color::hex(0xb6f05a),
    Color::hex(0xc59bff),
    Color::hex(0xffffff),
    Color::hex(0xff8a5c),
];
/// Each is a count of corners, and how far out every other one is. There are fewer than tints, so twenty marks differ.
const SHAPES: [(usize, f32); 4] = [(3, 1.0), (4, 1.0), (10, 0.45), (12, 1.0)];
const MAX_CORNERS: usize = 12;
/// In tiles.
const BADGE_RADIUS: f32 = 0.36;
const BADGE_BORDER: f32 = 0.04;
const SHAPE_RADIUS: f32 = 0.25;
const HEIGHT_OVER_SWITCH: f32 = 0.65;

pub struct LinkMarks {
    /// The number of each linked thing's mark, by the thing's id.
    marks: BTreeMap<u32, usize>,
}

impl LinkMarks {
    /// Marks are given out from left to right, so neighbours differ.
    pub fn new(level: &Level) -> Self {
        let mut senders: Vec<&Thing> = level.things.iter().filter(|thing| thing.visible).collect();
        senders.sort_by(|one, other| one.place.center.x.total_cmp(&other.place.center.x));
        let mut marks = BTreeMap::new();
        let mut marks_given = 0;
        for sender in senders {
            let partners = partners_of(level, sender);
            if partners.is_empty() {
                continue;
            }
            let group = || partners.iter().chain([&sender.id]);
            let mark = group().find_map(|id| marks.get(id).copied()).unwrap_or(marks_given);
            marks_given = marks_given.max(mark + 1);
            for &id in group() {
                marks.entry(id).or_insert(mark);
            }
        }
        Self { marks }
    }

    pub fn tint_of(&self, id: u32) -> Option<Color> {
        self.marks.get(&id).copied().map(tint_of_mark)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &DrawContext) {
        each_in_sight::<Or<&Portal, Or<&Switch, &Door>>>(context, |drawable, kind| {
            let Some(&mark) = self.marks.get(&drawable.id) else {
                return;
            };
            // A maker's own picture is left as it is.
            if drawable.custom_tile().is_some() {
                return;
            }
            let size = drawable.size();
            let offset = match kind {
                Or::Right(Or::Right(_door)) => Vec2::ZERO,
                Or::Right(_switch) => vec2(0.0, -HEIGHT_OVER_SWITCH),
                _portal => vec2(0.0, -size.y / 2.0),
            };
            draw_badge(canvas, drawable.world_point(offset), mark);
        });
    }
}

/// The ids of the portal that a portal leads to, or of the doors that a switch works.
fn partners_of(level: &Level, sender: &Thing) -> Vec<u32> {
    let targets = match sender.kind {
        Kind::Portal(_) => Vec::from_iter(sender.kind.target().and_then(|id| level.thing(id))),
        Kind::Switch(_) => wire::worked_by(level, sender),
        _ => Vec::new(),
    };
    let is_marked = |target: &&Thing| matches!(target.kind, Kind::Portal(_) | Kind::Door(_));
    targets.into_iter().filter(is_marked).map(|target| target.id).collect()
}

fn tint_of_mark(mark: usize) -> Color {
    TINTS[mark % TINTS.len()]
}

fn draw_badge(canvas: &mut Canvas, center: Vec2, mark: usize) {
    let tint = tint_of_mark(mark);
    let (corners, inner_share) = SHAPES[mark % SHAPES.len()];
    let outline: [Vec2; MAX_CORNERS] = std::array::from_fn(|index| {
        let share = if index % 2 == 0 { 1.0 } else { inner_share };
        let outwards = clockwise_from_up(TAU * index as f32 / corners as f32);
        center + outwards * SHAPE_RADIUS * share
    });
    canvas.circle(center, BADGE_RADIUS, INK, Border::new(BADGE_BORDER, tint));
    canvas.polygon(&outline[..corners], tint);
}
