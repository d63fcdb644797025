//! Loose boxes.

use rapier2d::prelude::RigidBodyBuilder;

use super::blast::Blastable;
use super::cargo::{self, CargoShape};
use super::spawner::Spawner;
use crate::level::vocabulary;

/// Per second. It keeps a thrown crate from spinning like a top.
const SPIN_DAMPING: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Crate;

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Crate) {
    let collider = spawner.box_collider().mass(properties.mass);
    spawner.add_body(RigidBodyBuilder::dynamic().angular_damping(SPIN_DAMPING), collider);
    spawner.add(Crate);
    spawner.add(Blastable::THING);
    cargo::make_cargo(spawner, CargoShape::Rectangle);
}
