//! Playing recorded inputs, and the JSON that describes the result.

use hecs::Satisfies;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::body::Body;
use super::input::Inputs;
use super::simulation::Sim;
use super::transform::{MapId, PreviousTransform, Serial, Transform};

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

/// Steps until the goal or the end of the inputs, and calls `after_tick` after each step. The caller chooses the rules,
/// which are usually [`Inputs::rules`].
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
    let hero = sim.hero();
    let events: Vec<&str> = sim.events().iter().map(|event| event.name()).collect();
    json!({
        "tick": sim.tick(),
        "x": widen(hero.foot.x),
        "y": widen(hero.foot.y),
        "vx": widen(hero.velocity.x),
        "vy": widen(hero.velocity.y),
        "grounded": hero.grounded,
        "events": events,
        "objects": objects(sim),
    })
}

/// The pose of each thing that can move or break and now exists, by its id, which for a shot or a link has its serial too.
fn objects(sim: &Sim) -> Map<String, Value> {
    let mut objects = Map::new();
    let mut query = sim.world().query::<(
        &MapId,
        Option<&Serial>,
        &Transform,
        Option<&Body>,
        Satisfies<&PreviousTransform>,
    )>();
    for (MapId(id), serial, transform, body, can_move) in query.iter() {
        let is_listed = match body {
            Some(body) => body.is_enabled(&sim.scene.physics),
            None => can_move,
        };
        if is_listed {
            let center = transform.center;
            let pose =
                json!({"x": widen(center.x), "y": widen(center.y), "angle": widen(transform.angle.to_degrees())});
            let name = match serial {
                Some(Serial(serial)) => format!("{id}.{serial}"),
                None => id.to_string(),
            };
            objects.insert(name, pose);
        }
    }
    objects
}

/// Goes through text, so that 0.1 is not printed as the 0.10000000149 that its 32 bits would become.
fn widen(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}
