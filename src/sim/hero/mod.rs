//! The hero: a torso that cannot turn, and a wheel on a motorised joint. On the ground it moves by that motor and the
//! wheel's friction. Jumps, steering in the air and slams change the velocity of both bodies alike.
//!
//! `parts` has its components, `systems` what [`Sim::step`](super::Sim::step) calls, and each move has a file.

pub mod chain;
mod footing;
mod jump;
pub mod parts;
mod rebound;
mod roll;
mod slam;
mod spawn;
mod state;
mod systems;

pub use footing::STEEPEST_GROUND;
pub use parts::{
    Chain, Chassis, Crushable, Grounding, HERO_HEIGHT, HeldInput, Hero, Jump, Material, Roll, Slam, TOP_SPEED,
    WHEEL_RADIUS, get,
};
pub use slam::DIVE_SPEED;
pub use spawn::{HERO_MASS, spawn};
pub use state::{ActiveSlam, HeroState, WheelState, state, wheel_state};
pub use systems::{control, fall_or_be_crushed, feel_ground, put_down, read_pose, retry};
