//! Playing recorded inputs, and the JSON that describes the result.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Inputs, Sim};
use crate::level::vocabulary::Kind;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// `goal` or `stopped`.
    pub outcome: &'static str,
    pub ticks: u32,
    pub deaths: u32,
    pub shards: usize,
    pub hash: String,
}

impl Summary {
    pub fn is_clean_win(&self) -> bool {
        self.outcome == "goal" && self.deaths == 0
    }
}

/// Steps until the goal or the end of the inputs, and calls `after_tick` after each step.
pub fn play(sim: &mut Sim, inputs: &Inputs, mut after_tick: impl FnMut(&Sim)) -> Summary {
    for input in inputs.each_tick() {
        sim.step(input);
        after_tick(sim);
        if sim.won_at().is_some() {
            break;
        }
    }
    let outcome = if sim.won_at().is_some() { "goal" } else { "stopped" };
    Summary {
        outcome,
        ticks: sim.tick(),
        deaths: sim.deaths(),
        shards: sim.shards().len(),
        hash: sim.hash(),
    }
}

/// The state after a tick.
pub fn trace_line(sim: &Sim) -> Value {
    // Through text, so that 0.1 is not printed as the 0.10000000149 that its 32 bits widen to.
    let short = |number: f32| number.to_string().parse::<f64>().unwrap_or_default();
    let mut objects = Map::new();
    sim.things(|it| {
        if it.present && !matches!(sim.level().things[it.thing].kind, Kind::Switch(_) | Kind::Portal(_)) {
            let pose = json!({"x": short(it.center.x), "y": short(it.center.y), "angle": short(it.angle.to_degrees())});
            objects.insert(it.id.to_string(), pose);
        }
    });
    let hero = sim.hero();
    let events: Vec<&str> = sim.events().iter().map(|event| event.name()).collect();
    json!({
        "tick": sim.tick(),
        "x": short(hero.foot.x),
        "y": short(hero.foot.y),
        "vx": short(hero.velocity.x),
        "vy": short(hero.velocity.y),
        "grounded": hero.grounded,
        "events": events,
        "objects": objects,
    })
}
