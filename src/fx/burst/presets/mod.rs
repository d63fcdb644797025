//! Every kind of burst. Those that are white take their colour from the emitter's tint.

mod earth;
mod fire;
mod light;

pub use earth::{CONFETTI, LANDING, RUBBLE, SMOKE, WHEEL_DUST};
pub use fire::{BLAST, DEATH, SPARKS, SUPERNOVA};
pub use light::{GATHER, INFALL, MOTES, OUTFLOW, SHARD, TWINKLE};
