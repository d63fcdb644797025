//! Rock that is solid until a blast reaches it.

use rapier2d::prelude::RigidBodyBuilder;

use super::scene::{Body, Spawner};
use super::{Event, Sim, ThingState};

#[derive(Clone)]
struct Cracked;

pub fn spawn(mut spawner: Spawner) {
    let block = spawner.block();
    spawner.body(RigidBodyBuilder::fixed(), block);
    spawner.finish(Cracked);
}

pub fn crumble(sim: &mut Sim) {
    for index in 0..sim.events.len() {
        let Event::Explosion { at, radius } = sim.events[index] else {
            continue;
        };
        for (state, body) in sim
            .scene
            .world
            .query_mut::<(&mut ThingState, &Body)>()
            .with::<&Cracked>()
        {
            if state.present && state.place().distance_to(at) <= radius {
                body.set_present(false, state, &mut sim.scene.physics);
                sim.events.push(Event::Crumble {
                    id: state.id,
                    at: state.center,
                });
            }
        }
    }
}
