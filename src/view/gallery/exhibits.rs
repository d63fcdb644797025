//! What the gallery has on show.

use glam::{Vec2, vec2};

use crate::draw::Color;
use crate::fx::presets::*;
use crate::fx::{Controller, Distortion, Preset, Vortex};
use crate::geometry::{Place, Rect};

pub struct Exhibit {
    pub name: &'static str,
    pub about: &'static str,
    pub(super) show: Show,
}

#[derive(Clone, Copy)]
pub(super) enum Show {
    Lens,
    Elastic,
    ShockWave,
    Ripple,
    Daze,
    Warp,
    Burst {
        preset: &'static Preset,
        scale: f32,
        tint: Color,
        /// Tiles below the finger, for one that shoots upwards.
        drop: f32,
        /// The radius of its shock wave, if it has one.
        shock: Option<f32>,
    },
    /// A burst that loops, with its scale and its tint.
    Stream(&'static Preset, f32, Color),
    Ribbons,
    Spirals,
    Storm,
}

const SAND: Color = Color::hex(0xffdcb4);
const VIOLET: Color = Color::hex(0xa070ff);
const CYAN: Color = Color::hex(0x4fe3f5);

pub const EXHIBITS: &[Exhibit] = &[
    exhibit(
        "Supernova",
        "A thousand particles, and none is stored. Scrub it backwards.",
        bang(&SUPERNOVA, 1.0, 9.0),
    ),
    exhibit(
        "Lens",
        "One swells, one pinches and one swirls. Drag them about.",
        Show::Lens,
    ),
    exhibit("Elastic", "The picture is jelly. Drag to stir it.", Show::Elastic),
    exhibit("Shock wave", "A ring that spreads and weakens.", Show::ShockWave),
    exhibit(
        "Ripple",
        "Waves reflect off the sides and pass through each other.",
        Show::Ripple,
    ),
    exhibit("Daze", "A slow, drunken sway.", Show::Daze),
    exhibit("Warp", "A twist into a point, and out again.", Show::Warp),
    exhibit(
        "Blast",
        "Flash, fire, smoke and embers, with a shock wave.",
        bang(&BLAST, 1.3, 8.0),
    ),
    exhibit(
        "Sparks",
        "Each streak points along its own motion.",
        burst(&SPARKS, 2.6, Color::WHITE, 1.5),
    ),
    exhibit(
        "Wheel dust",
        "What the wheel kicks up, much enlarged.",
        Show::Stream(&WHEEL_DUST, 4.0, SAND),
    ),
    exhibit(
        "Landing",
        "Dust that spreads along the ground.",
        burst(&LANDING, 3.2, SAND, 1.0),
    ),
    exhibit(
        "Smoke",
        "Paint that covers, in the same batch as light.",
        burst(&SMOKE, 2.4, Color::hex(0xc8bce0), 2.0),
    ),
    exhibit(
        "Rubble",
        "What is left of cracked rock.",
        burst(&RUBBLE, 1.9, Color::hex(0xffb888), 0.0),
    ),
    exhibit(
        "Shard",
        "There are three in each level.",
        burst(&SHARD, 2.0, Color::WHITE, 0.0),
    ),
    exhibit(
        "Twinkle",
        "For checkpoints and portals, in any colour.",
        burst(&TWINKLE, 2.0, CYAN, 0.0),
    ),
    exhibit(
        "Motes",
        "They hang over things worth reaching.",
        Show::Stream(&MOTES, 3.0, Color::GOLD),
    ),
    exhibit("Death", "It happens.", bang(&DEATH, 1.5, 6.0)),
    exhibit(
        "Gather",
        "And then you are back.",
        burst(&GATHER, 2.0, Color::MINT, 0.0),
    ),
    exhibit(
        "Confetti",
        "Paper that turns over as it falls.",
        burst(&CONFETTI, 1.3, Color::WHITE, 3.5),
    ),
    exhibit(
        "Infall",
        "Matter on its way into a black hole.",
        Show::Stream(&INFALL, 6.5, Color::WHITE),
    ),
    exhibit(
        "Ribbons",
        "No gap at any speed, and no spike at any turn. Drag to lead them.",
        Show::Ribbons,
    ),
    exhibit("Black holes", "The arms show how far the pull reaches.", Show::Spirals),
    exhibit(
        "Storm",
        "100,000 particles, 32 black holes, 64 ribbons and 16 shock waves.",
        Show::Storm,
    ),
];

const fn exhibit(name: &'static str, about: &'static str, show: Show) -> Exhibit {
    Exhibit { name, about, show }
}

const fn burst(preset: &'static Preset, scale: f32, tint: Color, drop: f32) -> Show {
    Show::Burst {
        preset,
        scale,
        tint,
        drop,
        shock: None,
    }
}

const fn bang(preset: &'static Preset, scale: f32, shock: f32) -> Show {
    Show::Burst {
        preset,
        scale,
        tint: Color::WHITE,
        drop: 0.0,
        shock: Some(shock),
    }
}

const WARP_SECONDS: f32 = 1.8;

impl Exhibit {
    /// The stretch of time that can be scrubbed through.
    pub(super) fn seconds(&self) -> f32 {
        match self.show {
            Show::Burst { preset, .. } => preset.duration(),
            Show::ShockWave => 0.8,
            Show::Warp => WARP_SECONDS,
            Show::Elastic | Show::Ripple => 3.0,
            Show::Lens | Show::Daze | Show::Stream(..) | Show::Ribbons | Show::Spirals | Show::Storm => 6.0,
        }
    }
}

impl Show {
    /// The distortions that start when it is set off.
    pub fn controllers(self, stage: Rect) -> impl Iterator<Item = Controller> {
        let jelly = |radius, bulge| {
            Some(Controller::Elastic {
                radius,
                push: Vec2::ZERO,
                bulge,
            })
        };
        let controllers = match self {
            Self::Elastic => [
                Some(Controller::Elastic {
                    radius: 6.5,
                    push: vec2(0.45, 0.2),
                    bulge: 0.45,
                }),
                None,
            ],
            Self::ShockWave => [Some(Controller::ShockWave { radius: 11.0 }), None],
            Self::Ripple => [Some(Controller::Ripple { area: pool(stage) }), None],
            Self::Warp => [
                Some(Controller::Warp {
                    radius: 6.5,
                    seconds: WARP_SECONDS,
                }),
                None,
            ],
            Self::Burst {
                shock: Some(radius), ..
            } => [Some(Controller::ShockWave { radius }), jelly(radius, 0.08)],
            _ => [None, None],
        };
        controllers.into_iter().flatten()
    }

    /// How bright the backdrop is: distortion needs a bold pattern, and light needs the dark.
    pub fn lighting(self) -> f32 {
        match self {
            Self::Lens | Self::Elastic | Self::ShockWave | Self::Ripple | Self::Daze | Self::Warp => 1.0,
            Self::Burst { .. } | Self::Stream(..) | Self::Ribbons | Self::Spirals => 0.3,
            Self::Storm => 0.2,
        }
    }
}

pub fn pool(stage: Rect) -> Rect {
    Rect::centered(stage.center(), (stage.size() * 0.33).round() * 2.0)
}

/// A large lens at the focus, and two that circle it.
pub fn lenses(focus: Vec2, now: f32) -> [Distortion; 3] {
    let moon = Vec2::from_angle(now * 0.5) * vec2(6.5, 4.0);
    [
        Distortion::lens(focus, 4.0, 0.0).with_strength(2.6),
        Distortion::lens(focus + moon, 2.8, 0.0).with_strength(-3.5),
        Distortion::lens(focus - moon, 2.8, 2.2),
    ]
}

/// A large hole at the focus, a small one and an elliptical one.
pub fn holes(focus: Vec2, stage: Rect, now: f32) -> [Vortex; 3] {
    let hole = |center, size, angle, core, clockwise, color| Vortex {
        reach: Place { center, size, angle },
        core,
        turned: now / core,
        clockwise,
        color,
    };
    [
        hole(stage.at(0.16, 0.7), vec2(8.0, 4.2), -0.5, 0.38, false, VIOLET),
        hole(stage.at(0.84, 0.28), Vec2::splat(5.5), 0.0, 0.42, false, CYAN),
        hole(focus, Vec2::splat(11.0), 0.0, 0.7, true, Color::MAGENTA),
    ]
}
