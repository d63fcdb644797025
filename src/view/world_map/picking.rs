//! Where the gates are on the screen, for a finger or the mouse to choose one.

use glam::Vec2;

use super::gate;
use super::projection::{Projection, gate_row, row_along};
use super::state::Gate;
use crate::geometry::Rect;

/// A gate that has faded further than this, on passing the hero, cannot be chosen.
const MIN_OPACITY: f32 = 0.5;

pub struct GateOnScreen {
    /// Into the map's gates.
    pub index: usize,
    pub area: Rect,
}

/// The gates that [`draw`](super::draw) shows when the hero is at `position`.
pub fn gates_on_screen(size: Vec2, position: f32, all_gates: &[Gate]) -> Vec<GateOnScreen> {
    let projection = Projection::new(size, position);
    let rows = projection.visible_rows();
    let mut gates = Vec::new();
    for (index, gate) in all_gates.iter().enumerate() {
        let row = gate_row(gate.stop);
        let along = row_along(row);
        // A gate is drawn with the row in front of it.
        if rows.contains(&(row - 1)) && projection.opacity(along) >= MIN_OPACITY {
            let area = gate::area(&projection, gate);
            gates.push(GateOnScreen { index, area });
        }
    }
    gates
}

/// The index of the gate at a point. One that is drawn smaller than `min_side` is taken to be that large.
pub fn gate_at(gates: &[GateOnScreen], point: Vec2, min_side: f32) -> Option<usize> {
    let is_hit = |gate: &&GateOnScreen| {
        let size = gate.area.size().max(Vec2::splat(min_side));
        Rect::centered(gate.area.center(), size).contains(point)
    };
    // Where areas overlap, distances count in each gate's own widths, so that a small gate takes none of a large one.
    let distance = |gate: &GateOnScreen| point.distance(gate.area.center()) / gate.area.size().x;
    let nearest = gates
        .iter()
        .filter(is_hit)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(nearest.index)
}
