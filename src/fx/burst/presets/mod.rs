//! Every kind of burst. Those that are white take their colour from the emitter's tint.

mod combat;
mod earth;
mod fire;
mod light;

pub use combat::{MUZZLE, PING, POP, PUFF, SHATTER, STOMP};
pub use earth::{CONFETTI, LANDING, RUBBLE, SMOKE, SPLASH, WHEEL_DUST};
pub use fire::{BLAST, DEATH, DOWNFALL, SPARKS, SUPERNOVA};
pub use light::{GATHER, INFALL, MOTES, OUTFLOW, SHARD, TWINKLE};
