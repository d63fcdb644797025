//! The kinds of effect that an exhibit can show, and how each is set up. Lengths are in tiles.

use glam::{Vec2, vec2};

use crate::draw::Color;
use crate::fx::{Distortion, DistortionKind, Emitter, Preset, Vortex};
use crate::geometry::{Place, Rect};
use crate::view::palette::{CYAN, VIOLET};

const SHOCK_WAVE_SECONDS: f32 = 0.8;
const WARP_SECONDS: f32 = 1.8;
/// For the elastic and the ripple.
const WOBBLE_SECONDS: f32 = 3.0;
/// How much can be scrubbed through of an effect that never ends.
const ENDLESS_SECONDS: f32 = 6.0;

const ELASTIC: DistortionKind = DistortionKind::Elastic {
    radius: 6.5,
    push: vec2(0.45, 0.2),
    bulge: 0.45,
};
const SHOCK_WAVE: DistortionKind = DistortionKind::ShockWave { radius: 11.0 };
const WARP: DistortionKind = DistortionKind::Warp {
    radius: 6.5,
    seconds: WARP_SECONDS,
};
/// The strength of the wobble that follows a burst's shock wave.
const AFTERSHOCK_BULGE: f32 = 0.08;
/// From the middle of the stage to the pond's edge, as a share of the stage's size.
const POND_HALF_SIZE: f32 = 0.33;

const LARGE_LENS_RADIUS: f32 = 4.0;
const SMALL_LENS_RADIUS: f32 = 2.8;
const SWELL_STRENGTH: f32 = 2.6;
const PINCH_STRENGTH: f32 = -3.5;
const SWIRL_RADIANS: f32 = 2.2;
const LENS_ORBIT_RADII: Vec2 = vec2(6.5, 4.0);
/// In radians a second.
const LENS_ORBIT_SPEED: f32 = 0.5;

/// The backdrop's brightness. Distortion needs a bold pattern, and light needs the dark.
const BRIGHT: f32 = 1.0;
const DIM: f32 = 0.3;
const DARK: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Demo {
    Lens,
    Elastic,
    ShockWave,
    Ripple,
    Daze,
    Warp,
    /// A burst that plays once.
    Burst(Particles),
    /// A burst that never ends.
    Looping(Particles),
    Ribbons,
    BlackHoles,
    Storm,
}

/// How a preset is shown.
#[derive(Clone, Copy)]
pub struct Particles {
    pub preset: &'static Preset,
    scale: f32,
    tint: Color,
    /// How far below the finger it starts, for one that shoots upwards.
    lowered_by: f32,
    shock_wave_radius: Option<f32>,
}

impl Particles {
    pub const fn new(preset: &'static Preset, scale: f32) -> Self {
        Self {
            preset,
            scale,
            tint: Color::WHITE,
            lowered_by: 0.0,
            shock_wave_radius: None,
        }
    }

    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub const fn lowered(self, lowered_by: f32) -> Self {
        Self { lowered_by, ..self }
    }

    pub const fn with_shock_wave(self, radius: f32) -> Self {
        Self {
            shock_wave_radius: Some(radius),
            ..self
        }
    }

    pub fn emitter(self, focus: Vec2) -> Emitter {
        let position = focus + Vec2::Y * self.lowered_by;
        Emitter::at(position).scaled(self.scale).tinted(self.tint)
    }
}

impl Demo {
    /// The seconds that can be scrubbed through.
    pub fn duration(self) -> f32 {
        match self {
            Self::Burst(particles) => particles.preset.duration(),
            Self::ShockWave => SHOCK_WAVE_SECONDS,
            Self::Warp => WARP_SECONDS,
            Self::Elastic | Self::Ripple => WOBBLE_SECONDS,
            Self::Lens | Self::Daze | Self::Looping(_) | Self::Ribbons | Self::BlackHoles | Self::Storm => {
                ENDLESS_SECONDS
            }
        }
    }

    /// Whether dragging a finger moves it. If not, dragging stirs the picture.
    pub fn follows_finger(self) -> bool {
        matches!(self, Self::Lens | Self::Looping(_) | Self::Ribbons | Self::BlackHoles)
    }

    /// Calls `start` for each distortion that begins when it is set off.
    pub fn start_distortions(self, stage: Rect, mut start: impl FnMut(DistortionKind)) {
        match self {
            Self::Elastic => start(ELASTIC),
            Self::ShockWave => start(SHOCK_WAVE),
            Self::Ripple => start(DistortionKind::Ripple { area: pond(stage) }),
            Self::Warp => start(WARP),
            Self::Burst(particles) => {
                if let Some(radius) = particles.shock_wave_radius {
                    start(DistortionKind::ShockWave { radius });
                    start(DistortionKind::Elastic {
                        radius,
                        push: Vec2::ZERO,
                        bulge: AFTERSHOCK_BULGE,
                    });
                }
            }
            _ => {}
        }
    }

    pub fn backdrop_brightness(self) -> f32 {
        match self {
            Self::Lens | Self::Elastic | Self::ShockWave | Self::Ripple | Self::Daze | Self::Warp => BRIGHT,
            Self::Burst(_) | Self::Looping(_) | Self::Ribbons | Self::BlackHoles => DIM,
            Self::Storm => DARK,
        }
    }
}

/// The area that ripples reflect inside. Its edges are on the backdrop's lines.
pub fn pond(stage: Rect) -> Rect {
    let half_size = (stage.size() * POND_HALF_SIZE).round();
    Rect::centered(stage.center(), half_size * 2.0)
}

/// A large lens at the focus, and two that circle it.
pub fn lenses(focus: Vec2, now: f32) -> [Distortion; 3] {
    let orbit = Vec2::from_angle(now * LENS_ORBIT_SPEED) * LENS_ORBIT_RADII;
    [
        Distortion::lens(focus, LARGE_LENS_RADIUS, 0.0).with_strength(SWELL_STRENGTH),
        Distortion::lens(focus + orbit, SMALL_LENS_RADIUS, 0.0).with_strength(PINCH_STRENGTH),
        Distortion::lens(focus - orbit, SMALL_LENS_RADIUS, SWIRL_RADIANS),
    ]
}

/// An elliptical hole, a small one, and a large one at the focus.
pub fn black_holes(focus: Vec2, stage: Rect, now: f32) -> [Vortex; 3] {
    // The smaller its core, the faster it spins.
    let hole = |reach: Place, core: f32, color: Color| Vortex {
        reach,
        core,
        turned: now / core,
        clockwise: false,
        color,
    };
    let elliptical = Place {
        center: stage.at(0.16, 0.7),
        size: vec2(8.0, 4.2),
        angle: -0.5,
    };
    let small = Place {
        center: stage.at(0.84, 0.28),
        size: Vec2::splat(5.5),
        angle: 0.0,
    };
    let large = Place {
        center: focus,
        size: Vec2::splat(11.0),
        angle: 0.0,
    };
    [
        hole(elliptical, 0.38, VIOLET),
        hole(small, 0.42, CYAN),
        Vortex {
            clockwise: true,
            ..hole(large, 0.7, Color::MAGENTA)
        },
    ]
}
