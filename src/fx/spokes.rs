//! Fills the gap between two spokes of a round shape.

use crate::draw::{Quad, Vertex};

/// Each spoke has a vertex for each stop of a gradient, from the middle outwards.
#[inline]
pub fn join_spokes<const STOPS: usize>(quads: &mut Vec<Quad>, from: &[Vertex; STOPS], to: &[Vertex; STOPS]) {
    quads.extend((1..STOPS).map(|stop| [from[stop - 1], to[stop - 1], to[stop], from[stop]]));
}
