//! Loose boxes.

use rapier2d::prelude::RigidBodyBuilder;

use super::scene::Spawner;
use crate::level::vocabulary;

/// Per second. It keeps a thrown crate from spinning like a top.
const SPIN_DAMPING: f32 = 1.5;

#[derive(Clone)]
struct Crate;

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::Crate) {
    let block = spawner.block().mass(tuning.mass);
    spawner.body(RigidBodyBuilder::dynamic().angular_damping(SPIN_DAMPING), block);
    spawner.loose();
    spawner.finish(Crate);
}
