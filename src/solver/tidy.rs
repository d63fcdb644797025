//! Takes the fidgeting out of a winning route, so that it looks like play.

use std::time::Instant;

use super::Task;
use super::moves::LEAST_HOLD;
use crate::sim::{Input, Inputs, Sim};

/// Each hold in turn is replaced by something calmer, and the change is kept if the route still wins no later.
pub fn tidy(task: &Task, mut route: Inputs, deadline: Instant) -> Inputs {
    let mut index = 1;
    let (mut before, mut played) = (task.start.clone(), 0);
    while index < route.0.len() && Instant::now() < deadline {
        let start: u32 = route.0[..index].iter().map(|&(ticks, _)| ticks).sum();
        route
            .each_tick()
            .take(start as usize)
            .skip(played)
            .for_each(|input| before.step(input));
        played = start as usize;
        let (previous, held) = (route.0[index - 1].1, route.0[index].1);
        let calmer = [
            previous,
            Input {
                jump: false,
                slam: false,
                ..held
            },
        ]
        .into_iter()
        .filter(|&input| input != held);
        match calmer
            .into_iter()
            .find_map(|input| still_wins(task, &route, index, input, &before))
        {
            Some(tidier) => route = tidier,
            None => index += 1,
        }
    }
    route
}

/// `before` has played the holds before `index`.
fn still_wins(task: &Task, route: &Inputs, index: usize, input: Input, before: &Sim) -> Option<Inputs> {
    let mut sim = before.clone();
    let mut tidier = Inputs(route.0[..index].to_vec());
    for &(ticks, input) in [(route.0[index].0, input)].iter().chain(&route.0[index + 1..]) {
        let ended_after = (1..=ticks).find(|_| {
            sim.step(input);
            sim.deaths() > 0 || sim.won_at().is_some()
        });
        tidier.push(ended_after.map_or(ticks, |ticks| ticks.max(LEAST_HOLD)), input);
        if ended_after.is_some() {
            break;
        }
    }
    task.is_done(&sim).then_some(tidier)
}
