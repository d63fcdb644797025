//! What a run has done that changes where it should head next.

use crate::sim::Sim;
use crate::sim::components::{Door, MapId, Relay, SignalTargets, Switch, Trigger};

/// Each list is of ids, in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Milestones {
    /// Empty unless the task is to take them all.
    pub shards: Vec<u32>,
    pub open_doors: Vec<u32>,
    /// A heart for each hit.
    pub hits: Vec<u32>,
    /// The switches and triggers that are on and lead to a relay, where nothing else may yet show for it.
    pub senders_on: Vec<u32>,
}

impl Milestones {
    pub fn of(sim: &Sim, all_shards: bool) -> Self {
        let world = sim.world();
        let mut milestones = Self {
            hits: sim.hits().to_vec(),
            ..Self::default()
        };
        if all_shards {
            milestones.shards = sim.shards().to_vec();
        }
        for (door, &MapId(id)) in world.query::<(&Door, &MapId)>().iter() {
            if door.is_open {
                milestones.open_doors.push(id);
            }
        }
        let mut senders = world.query::<(&SignalTargets, Option<&Switch>, Option<&Trigger>, &MapId)>();
        for (targets, switch, trigger, &MapId(id)) in senders.iter() {
            let is_on = switch.is_some_and(Switch::is_on) || trigger.is_some_and(|trigger| trigger.has_fired);
            if is_on && targets.iter().any(|target| world.satisfies::<&Relay>(target)) {
                milestones.senders_on.push(id);
            }
        }
        milestones.shards.sort_unstable();
        milestones.open_doors.sort_unstable();
        milestones.hits.sort_unstable();
        milestones.senders_on.sort_unstable();
        milestones
    }
}
