//! What a run has done that changes where it should head next.

use crate::sim::Sim;
use crate::sim::components::{Door, MapId};

/// Both lists are of ids, in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Milestones {
    /// Empty unless the task is to take them all.
    pub shards: Vec<u32>,
    pub open_doors: Vec<u32>,
}

impl Milestones {
    pub fn of(sim: &Sim, all_shards: bool) -> Self {
        let mut milestones = Self::default();
        if all_shards {
            milestones.shards = sim.shards().to_vec();
            milestones.shards.sort_unstable();
        }
        for (door, &MapId(id)) in sim.world().query::<(&Door, &MapId)>().iter() {
            if door.is_open {
                milestones.open_doors.push(id);
            }
        }
        milestones.open_doors.sort_unstable();
        milestones
    }
}
