//! Things that shine.

use crate::draw::{Color, Sprite};
use crate::fx::burst::curve::Curve;
use crate::fx::burst::halo::{Flash, Ring};
use crate::fx::burst::preset::{Fan, Orientation, Preset, Spray};

const GOLDS: [Color; 3] = [Color::WHITE, Color::GOLD, Color::hex(0xffa030)];

const STARS: Spray = Spray {
    sprites: &[Sprite::Star],
    count: 26,
    life: [0.5, 1.2],
    end_radius: [0.5, 2.4],
    travel: Curve::Snap,
    gravity: -1.2,
    size: [0.18, 0.52],
    growth: Curve::Twinkle,
    fade: Curve::Full,
    cover: 0.6,
    ..Spray::DEFAULT
};

const RAYS: Spray = Spray {
    sprites: &[Sprite::Spark],
    count: 16,
    life: [0.45, 0.45],
    fan: Fan::Even,
    start_radius: [0.2, 0.2],
    end_radius: [1.9, 2.8],
    orientation: Orientation::Streak(0.14),
    size: [0.3, 0.36],
    cover: 0.6,
    ..Spray::DEFAULT
};

/// A shard is taken.
pub static SHARD: Preset = Preset {
    flash: Some(Flash {
        radius: 3.0,
        life: 0.45,
        color: Color::GOLD,
    }),
    rings: &[Ring {
        radius: [0.2, 2.0],
        life: 0.5,
        wake: 0.35,
        squash: 1.0,
        color: Color::GOLD,
    }],
    sprays: &[
        Spray { colors: GOLDS, ..RAYS },
        Spray {
            count: 40,
            orbit: [0.1, 0.3],
            orbit_curve: Curve::Out,
            colors: GOLDS,
            ..STARS
        },
        Spray {
            count: 1,
            life: [0.4, 0.4],
            end_radius: [0.0, 0.0],
            size: [1.9, 1.9],
            growth: Curve::Puff,
            colors: GOLDS,
            ..STARS
        },
    ],
};

/// A white ring with stars, for a checkpoint, a switch or a portal.
pub static TWINKLE: Preset = Preset {
    flash: Some(Flash {
        radius: 2.4,
        life: 0.4,
        color: Color::WHITE,
    }),
    rings: &[
        Ring {
            radius: [0.2, 2.2],
            life: 0.55,
            wake: 0.35,
            squash: 1.0,
            color: Color::WHITE,
        },
        Ring {
            radius: [0.0, 1.4],
            life: 0.7,
            wake: 0.15,
            squash: 1.0,
            color: Color::WHITE,
        },
    ],
    sprays: &[RAYS, STARS],
};

/// White light that rushes together, for something that appears.
pub static GATHER: Preset = Preset {
    flash: Some(Flash {
        radius: 2.2,
        life: 0.5,
        color: Color::WHITE,
    }),
    rings: &[Ring {
        radius: [2.6, 0.1],
        life: 0.45,
        wake: 0.3,
        squash: 1.0,
        color: Color::WHITE,
    }],
    sprays: &[Spray {
        sprites: &[Sprite::Spark],
        count: 56,
        emission_seconds: 0.12,
        life: [0.22, 0.32],
        start_radius: [1.4, 3.2],
        end_radius: [0.1, 0.3],
        travel: Curve::In,
        orbit: [0.1, 0.2],
        orbit_curve: Curve::In,
        orientation: Orientation::Streak(0.06),
        size: [0.16, 0.3],
        growth: Curve::Full,
        fade: Curve::Arch,
        ..Spray::DEFAULT
    }],
};

/// White specks that drift up from a tile or so around. Loop it over something worth reaching.
pub static MOTES: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[Spray {
        sprites: &[Sprite::Star, Sprite::Glow],
        count: 12,
        life: [1.2, 2.2],
        start_radius: [0.2, 0.8],
        end_radius: [0.3, 1.0],
        gravity: -0.8,
        size: [0.12, 0.3],
        growth: Curve::Arch,
        fade: Curve::Arch,
        ..Spray::DEFAULT
    }],
};

const FALLING: Spray = Spray {
    life: [1.3, 2.6],
    start_radius: [0.5, 1.0],
    end_radius: [0.06, 0.08],
    travel: Curve::In,
    orbit: [0.5, 0.85],
    orbit_curve: Curve::In,
    growth: Curve::Full,
    fade: Curve::Arch,
    ..Spray::DEFAULT
};

/// Light that streams out of a hole 1 tile in radius that pushes. Scale it to the hole, tint it, and loop it.
pub static OUTFLOW: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[Spray {
        sprites: &[Sprite::Spark],
        count: 110,
        life: [0.9, 1.7],
        start_radius: [0.04, 0.12],
        end_radius: [0.75, 1.0],
        travel: Curve::Out,
        orbit: [0.02, 0.06],
        orbit_curve: Curve::Out,
        orientation: Orientation::Streak(0.11),
        size: [0.018, 0.042],
        ..FALLING
    }],
};

/// Matter that falls clockwise into a hole 1 tile in radius. Scale it to the hole, and loop it.
pub static INFALL: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[
        Spray {
            sprites: &[Sprite::Spark],
            count: 130,
            orientation: Orientation::Streak(0.11),
            size: [0.018, 0.042],
            colors: [Color::hex(0x9a70ff), Color::hex(0xff70b8), Color::WHITE],
            ..FALLING
        },
        Spray {
            sprites: &[Sprite::Chip, Sprite::Star],
            count: 28,
            orientation: Orientation::Spin(2.0),
            size: [0.012, 0.036],
            colors: [Color::hex(0xb9a0ff), Color::hex(0xffc0e0), Color::WHITE],
            ..FALLING
        },
    ],
};
