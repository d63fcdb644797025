//! The list of what the gallery has on show.

use super::demo::{Demo, Particles};
use crate::draw::Color;
use crate::fx::presets::*;
use crate::view::palette::CYAN;

const SAND: Color = Color::hex(0xffdcb4);

pub struct Exhibit {
    pub name: &'static str,
    /// Its caption.
    pub about: &'static str,
    pub(super) demo: Demo,
}

/// The gallery opens on the first, which must not flash.
pub const EXHIBITS: &[Exhibit] = &[
    exhibit(
        "Black holes",
        "The arms show how far the pull reaches.",
        Demo::BlackHoles,
    ),
    exhibit(
        "Supernova",
        "A thousand particles, and none is stored. Scrub it backwards.",
        Demo::Burst(Particles::new(&SUPERNOVA, 1.0).with_shock_wave(9.0)),
    ),
    exhibit(
        "Lens",
        "One swells, one pinches and one swirls. Drag them about.",
        Demo::Lens,
    ),
    exhibit("Elastic", "The picture is jelly. Drag to stir it.", Demo::Elastic),
    exhibit("Shock wave", "A ring that spreads and weakens.", Demo::ShockWave),
    exhibit(
        "Ripple",
        "Waves reflect off the sides and pass through each other.",
        Demo::Ripple,
    ),
    exhibit("Daze", "A slow, drunken sway.", Demo::Daze),
    exhibit("Warp", "A twist into a point, and out again.", Demo::Warp),
    exhibit(
        "Blast",
        "Flash, fire, smoke and embers, with a shock wave.",
        Demo::Burst(Particles::new(&BLAST, 1.3).with_shock_wave(8.0)),
    ),
    exhibit(
        "Sparks",
        "Each streak points along its own motion.",
        Demo::Burst(Particles::new(&SPARKS, 2.6).lowered(1.5)),
    ),
    exhibit(
        "Wheel dust",
        "What the wheel kicks up, much enlarged.",
        Demo::Looping(Particles::new(&WHEEL_DUST, 4.0).tinted(SAND)),
    ),
    exhibit(
        "Landing",
        "Dust that spreads along the ground.",
        Demo::Burst(Particles::new(&LANDING, 3.2).tinted(SAND).lowered(1.0)),
    ),
    exhibit(
        "Smoke",
        "Paint that covers, in the same batch as light.",
        Demo::Burst(Particles::new(&SMOKE, 2.4).tinted(Color::hex(0xc8bce0)).lowered(2.0)),
    ),
    exhibit(
        "Rubble",
        "What is left of cracked rock.",
        Demo::Burst(Particles::new(&RUBBLE, 1.9).tinted(Color::hex(0xffb888))),
    ),
    exhibit(
        "Shard",
        "There are three in each level.",
        Demo::Burst(Particles::new(&SHARD, 2.0)),
    ),
    exhibit(
        "Twinkle",
        "For checkpoints and portals, in any colour.",
        Demo::Burst(Particles::new(&TWINKLE, 2.0).tinted(CYAN)),
    ),
    exhibit(
        "Motes",
        "They hang over things worth reaching.",
        Demo::Looping(Particles::new(&MOTES, 3.0).tinted(Color::GOLD)),
    ),
    exhibit(
        "Death",
        "It happens.",
        Demo::Burst(Particles::new(&DEATH, 1.5).with_shock_wave(6.0)),
    ),
    exhibit(
        "Gather",
        "And then you are back.",
        Demo::Burst(Particles::new(&GATHER, 2.0).tinted(Color::MINT)),
    ),
    exhibit(
        "Confetti",
        "Paper that turns over as it falls.",
        Demo::Burst(Particles::new(&CONFETTI, 1.3).lowered(3.5)),
    ),
    exhibit(
        "Infall",
        "Matter on its way into a black hole.",
        Demo::Looping(Particles::new(&INFALL, 6.5)),
    ),
    exhibit(
        "Ribbons",
        "No gap at any speed, and no spike at any turn. Drag to lead them.",
        Demo::Ribbons,
    ),
    exhibit(
        "Storm",
        "100,000 particles, 32 black holes, 64 ribbons and 16 shock waves.",
        Demo::Storm,
    ),
];

const fn exhibit(name: &'static str, about: &'static str, demo: Demo) -> Exhibit {
    Exhibit { name, about, demo }
}
