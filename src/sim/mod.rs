//! The rules: a hecs world and a rapier world, stepped at 120 Hz. [`Input`] goes in and [`Event`]s come out.
//!
//! Start at [`Sim::step`], which lists the systems in order, and at `classes`, which says what each class of the map is
//! made of. Each other file holds a few components and the systems that are about them.
//!
//! A system that works on two kinds of entity gathers the one, and then looks up the other. hecs can also nest shared
//! queries, but checks their borrows at run time, which costs more than most systems do.
//!
//! The same level and inputs give the same bits on every platform, and a clone carries on to the same bits as its
//! original. So nothing here may read a clock, walk a hash map, or call the platform's trigonometry.

mod attach;
mod black_hole;
mod blast;
mod body;
mod bomb;
mod cannon;
mod cargo;
mod checkpoint;
mod classes;
mod clock;
mod contacts;
mod contents;
mod copy;
mod cracked;
mod crates;
mod crawler;
mod creature;
mod current;
mod cycle;
mod death;
mod decor;
mod door;
mod drone;
mod event;
mod eye;
mod friend;
mod goal;
mod hash;
mod hazard;
mod heart;
mod hero;
mod hinge;
mod hitbox;
mod input;
mod joint;
mod launch;
mod life;
mod motion;
mod nearby;
mod outlines;
mod path;
mod physics;
mod platform;
mod portal;
mod progress;
mod range;
mod regrow;
mod relay;
pub mod replay;
mod rope;
mod rules;
mod scene;
mod seesaw;
mod sensor;
mod shard;
mod shot;
mod signal;
mod simulation;
mod spark;
mod spawner;
mod spin;
mod surface;
mod sweep;
mod switch;
mod terrain;
#[cfg(test)]
mod tests;
mod transform;
mod trigger;

pub use clock::{TICK, TICKS_PER_SECOND};
pub use cycle::RIBBON_HEIGHT;
pub use event::{Cause, Event, Events};
pub use hero::{HERO_HEIGHT, HeroState, Material, TOP_SPEED, WHEEL_RADIUS};
pub use input::{Input, InputSpan, Inputs};
pub use physics::GRAVITY;
pub use range::range_of;
pub use rules::Rules;
pub use shot::size_of as shot_size;
pub use simulation::Sim;

/// What the view and the solver may query [`Sim::world`] for.
pub mod components {
    pub use super::attach::Attached;
    pub use super::black_hole::{BlackHole, Pulled};
    pub use super::bomb::{Bomb, Fuse};
    pub use super::cannon::Cannon;
    pub use super::cargo::Cargo;
    pub use super::checkpoint::Checkpoint;
    pub use super::cracked::Cracked;
    pub use super::crates::Crate;
    pub use super::crawler::Crawler;
    pub use super::creature::Creature;
    pub use super::current::Current;
    pub use super::cycle::Cycle;
    pub use super::decor::{CameraArea, Monitor, Sign, SolidPicture, Zone};
    pub use super::door::Door;
    pub use super::drone::Drone;
    pub use super::eye::Eye;
    pub use super::friend::{Friend, FriendState};
    pub use super::goal::Goal;
    pub use super::hazard::Hazard;
    pub use super::heart::Heart;
    pub use super::hinge::Hinge;
    pub use super::life::Life;
    pub use super::path::FollowsPath;
    pub use super::platform::Platform;
    pub use super::portal::Portal;
    pub use super::regrow::Regrows;
    pub use super::relay::Relay;
    pub use super::rope::RopeLink;
    pub use super::seesaw::{Seesaw, Stroke};
    pub use super::shard::Shard;
    pub use super::signal::{Signal, SignalTargets};
    pub use super::spark::Spark;
    pub use super::spin::Spins;
    pub use super::surface::Surface;
    pub use super::switch::Switch;
    pub use super::transform::{MapId, PreviousTransform, Serial, Transform};
    pub use super::trigger::Trigger;
}
