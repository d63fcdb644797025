//! The warnings that take more than the map to find: they need the simulation, or the font.

mod arrivals;
mod text;
mod trial;

use crate::level::{Problem, Report};
use crate::sim::Sim;

/// Any run of the level will do, since each place is tried from the level's start.
pub fn warnings(sim: &Sim, map_path: &str) -> Vec<Problem> {
    let mut report = Report::new(map_path);
    arrivals::check(sim, &mut report);
    text::check(sim.level(), &mut report);
    report.into_problems()
}
