//! Takes the fidgeting out of a winning route, so that it looks like play.

use std::time::Instant;

use super::moves::MIN_HOLD;
use super::task::Task;
use crate::sim::{Input, InputSpan, Inputs, Sim};

/// Each hold in turn is replaced by something calmer, and the change is kept if the route still wins no later.
pub fn tidy(task: &Task, mut route: Inputs, deadline: Instant) -> Inputs {
    // It has played the holds before `index`.
    let mut before = task.start.clone();
    let mut index = 1;
    while index < route.spans.len() && Instant::now() < deadline {
        let ticks_before: u32 = route.spans[..index].iter().map(|span| span.ticks).sum();
        let inputs_before = route.each_tick().take(ticks_before as usize);
        for input in inputs_before.skip(before.tick() as usize) {
            before.step(input);
        }
        let held = route.spans[index].input;
        let as_before = route.spans[index - 1].input;
        let without_buttons = Input {
            jump: false,
            slam: false,
            ..held
        };
        let mut calmer = [as_before, without_buttons].into_iter().filter(|&input| input != held);
        match calmer.find_map(|input| with_hold_replaced(task, &route, index, input, &before)) {
            Some(tidier) => route = tidier,
            None => index += 1,
        }
    }
    route
}

/// The route with another input in one hold, cut off at the goal. `None` if that does not win.
fn with_hold_replaced(task: &Task, route: &Inputs, index: usize, input: Input, before: &Sim) -> Option<Inputs> {
    let mut sim = before.clone();
    let mut tidier = Inputs {
        rules: route.rules,
        spans: route.spans[..index].to_vec(),
    };
    let replaced = InputSpan {
        input,
        ..route.spans[index]
    };
    for span in [replaced].iter().chain(&route.spans[index + 1..]) {
        let mut ticks_played = 0;
        while ticks_played < span.ticks && !task.is_over(&sim) {
            sim.step(span.input);
            ticks_played += 1;
        }
        if task.is_over(&sim) {
            tidier.push(ticks_played.max(MIN_HOLD), span.input);
            break;
        }
        tidier.push(span.ticks, span.input);
    }
    task.is_won(&sim).then_some(tidier)
}
