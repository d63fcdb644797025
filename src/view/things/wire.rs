//! The string of running lights from a switch to what it works, and from a portal to its way out.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::drawable::is_hidden;
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::components::{MapId, Portal, Switch, Transform};
use crate::view::context::{DrawContext, Viewer};
use crate::view::motion::wave;

/// Tiles between the wire's lights, unless that would make too many.
const LIGHT_SPACING: f32 = 0.4;
const MAX_LIGHTS: f32 = 400.0;
/// How far the wire arches, as a share of its length, and at most in tiles.
const ARCH_SHARE: f32 = 0.15;
const HIGHEST_ARCH: f32 = 2.5;
const PULSE_HERTZ: f32 = 0.8;
/// Seconds that a pulse takes to run along one tile of wire.
const PULSE_SECONDS_PER_TILE: f32 = 0.12;
/// Tiles. Portals further apart are never seen together, and a wire would only clutter what lies between.
const LONGEST_BETWEEN_PORTALS: f32 = 32.0;
/// The search for what one switch works stops after this many targets and relays.
const MAX_FOLLOWED: usize = 64;

pub struct Wires {
    /// Where each switch's wires end, by the switch's id. An end is where the map put a target, which may since have
    /// moved or gone.
    ends: BTreeMap<u32, Vec<Vec2>>,
}

impl Wires {
    pub fn new(level: &Level) -> Self {
        let is_shown_switch = |thing: &&Thing| matches!(thing.kind, Kind::Switch(_)) && thing.visible;
        let switches = level.things.iter().filter(is_shown_switch);
        let ends_of = |switch| worked_by(level, switch).iter().map(|end| end.place.center).collect();
        Self {
            ends: switches.map(|switch| (switch.id, ends_of(switch))).collect(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &DrawContext) {
        for (switch, transform, MapId(id)) in context.sim.world().query::<(&Switch, &Transform, &MapId)>().iter() {
            for &end in self.ends.get(id).into_iter().flatten() {
                draw_wire(canvas, context, transform.center, end, switch.share_of_time_left());
            }
        }
        draw_between_portals(canvas, context);
    }
}

/// All that a switch works. Relays are unseen, so a wire goes on to what they work in turn.
pub fn worked_by<'a>(level: &'a Level, switch: &'a Thing) -> Vec<&'a Thing> {
    let mut ends = Vec::new();
    let mut reached = BTreeSet::new();
    let mut senders = vec![switch];
    while let Some(sender) = senders.pop()
        && reached.len() < MAX_FOLLOWED
    {
        let new_ids = sender.kind.signal_targets().filter(|&id| reached.insert(id));
        for target in new_ids.filter_map(|id| level.thing(id)) {
            match target.kind {
                Kind::Relay(_) => senders.push(target),
                _ => ends.push(target),
            }
        }
    }
    ends
}

fn draw_between_portals(canvas: &mut Canvas, context: &DrawContext) {
    let world = context.sim.world();
    for (portal, transform, &MapId(id)) in world.query::<(&Portal, &Transform, &MapId)>().iter() {
        let is_looked_out_of = matches!(context.viewer, Viewer::Portal { exit_id } if exit_id == id);
        if let Some(exit) = portal.exit
            && exit.place.center.distance(transform.center) < LONGEST_BETWEEN_PORTALS
            && !is_looked_out_of
            && !is_hidden(context, id)
        {
            draw_wire(canvas, context, transform.center, exit.place.center, 0.0);
        }
    }
}

/// `lit_share` is how much of it is on, counted from its far end. On a timed switch, that shows the time left.
fn draw_wire(canvas: &mut Canvas, context: &DrawContext, from: Vec2, to: Vec2, lit_share: f32) {
    let in_sight = context.area.grown(LIGHT_SPACING);
    if !Rect::around([from, to]).grown(HIGHEST_ARCH).overlaps(in_sight) {
        return;
    }
    let length = from.distance(to);
    let arch = (length * ARCH_SHARE).min(HIGHEST_ARCH);
    let count = (length / LIGHT_SPACING).clamp(1.0, MAX_LIGHTS).floor();
    for index in 0..count as u32 {
        let along = (index as f32 + 0.5) / count;
        let parabola = 4.0 * along * (1.0 - along);
        let position = from.lerp(to, along) - Vec2::Y * arch * parabola;
        if !in_sight.contains(position) {
            continue;
        }
        let pulse = wave(context.now - along * length * PULSE_SECONDS_PER_TILE, PULSE_HERTZ).max(0.0);
        if 1.0 - along < lit_share {
            canvas.sprite_at(Sprite::Dot, position, 0.14, Color::AMBER.faded(0.75 + 0.25 * pulse));
        } else {
            canvas.sprite_at(Sprite::Dot, position, 0.09, Color::AMBER.faded(0.3 + 0.3 * pulse));
        }
    }
}
