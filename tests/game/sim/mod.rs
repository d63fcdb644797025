//! The rules, ticked with no window.

mod black_holes;
mod bombs;
mod cannons;
mod creatures;
mod currents;
mod determinism;
mod feel;
mod friends;
mod hearts;
mod inputs;
mod joints;
mod life;
mod mixtures;
mod momentum;
mod motion;
mod movers;
mod portals;
mod seesaws;
mod slam;
mod speed;
mod surfaces;
mod switches;
mod wiring;

use gyre::sim::components::{MapId, Serial, Transform};
use gyre::sim::{Cause, Event, Sim, replay};

use crate::support::play;

/// Where the entity of an object is.
#[track_caller]
fn transform_of(sim: &Sim, id: u32) -> Transform {
    *sim.world()
        .get::<&Transform>(sim.entity_of(id).expect("the object has an entity"))
        .unwrap()
}

/// Where each shot or link is that an object has made, oldest first.
fn made_by(sim: &Sim, id: u32) -> Vec<Transform> {
    let mut query = sim.world().query::<(&MapId, &Serial, &Transform)>();
    let mut made: Vec<_> = query.iter().filter(|(maker, ..)| maker.0 == id).collect();
    made.sort_by_key(|&(_, serial, _)| *serial);
    made.into_iter().map(|(.., &transform)| transform).collect()
}

/// Whether a trace would list the object: it has not been broken, swallowed or opened.
fn is_present(sim: &Sim, id: u32) -> bool {
    replay::trace_line(sim)["objects"].get(id.to_string()).is_some()
}

/// Holds some actions up to the tick of an event, and returns that event. It must come within ten seconds.
#[track_caller]
fn until(sim: &mut Sim, held: &str, name: &str) -> Event {
    for _ in 0..1200 {
        play(sim, &format!("1 {held}"));
        if let Some(&event) = sim.events().iter().find(|event| event.name() == name) {
            return event;
        }
    }
    panic!("no {name} came; the hero is at {}", sim.hero().foot);
}

#[track_caller]
fn cause_of_death(sim: &mut Sim, held: &str) -> Cause {
    let Event::Death { cause, .. } = until(sim, held, "death") else {
        unreachable!()
    };
    cause
}

/// The least y that a thing reaches in some ticks of no input.
fn peak_of(sim: &mut Sim, id: u32, ticks: u32) -> f32 {
    let heights = (0..ticks).map(|_| {
        play(sim, "1 -");
        transform_of(sim, id).center.y
    });
    heights.fold(f32::INFINITY, f32::min)
}
