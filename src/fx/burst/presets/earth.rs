//! Things that are thrown up and come down.

use crate::draw::{Color, Sprite};
use crate::fx::burst::curve::Curve;
use crate::fx::burst::halo::{Flash, Ring};
use crate::fx::burst::preset::{Fan, Orientation, Preset, Spray};

const GREYS: [Color; 3] = [Color::WHITE, Color::hex(0xd8d4dc), Color::hex(0xa8a0b4)];

const DUST: Spray = Spray {
    sprites: &[Sprite::Smoke],
    gravity: -2.0,
    growth: Curve::Puff,
    colors: GREYS,
    opacity: 0.6,
    cover: 0.9,
    ..Spray::DEFAULT
};

const GRIT: Spray = Spray {
    sprites: &[Sprite::Chip],
    life: [0.3, 0.55],
    gravity: 10.0,
    orientation: Orientation::Spin(1.5),
    size: [0.06, 0.14],
    fade: Curve::Full,
    cover: 1.0,
    ..Spray::DEFAULT
};

/// One small white puff. Point it the way that the wheel throws it.
pub static WHEEL_DUST: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[
        Spray {
            count: 4,
            life: [0.3, 0.55],
            fan: Fan::Spread(0.14),
            end_radius: [0.1, 0.8],
            size: [0.2, 0.44],
            ..DUST
        },
        Spray {
            count: 3,
            fan: Fan::Spread(0.16),
            end_radius: [0.5, 1.3],
            ..GRIT
        },
    ],
};

/// White dust that spreads along the ground. Point it along the ground's normal.
pub static LANDING: Preset = Preset {
    flash: None,
    rings: &[Ring {
        radius: [0.3, 1.7],
        life: 0.3,
        wake: 0.5,
        squash: 0.14,
        color: Color::WHITE,
    }],
    sprays: &[
        Spray {
            count: 18,
            life: [0.3, 0.65],
            fan: Fan::Spread(0.5),
            start_radius: [0.1, 0.3],
            end_radius: [0.5, 1.7],
            squash: 0.2,
            size: [0.25, 0.55],
            ..DUST
        },
        Spray {
            count: 12,
            fan: Fan::Spread(0.36),
            end_radius: [0.6, 1.8],
            squash: 0.8,
            ..GRIT
        },
    ],
};

/// A white cloud that rises, or a plume if it loops.
pub static SMOKE: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[Spray {
        count: 18,
        emission_seconds: 0.25,
        life: [0.8, 1.5],
        end_radius: [0.2, 1.0],
        size: [0.5, 1.1],
        opacity: 0.45,
        ..DUST
    }],
};

/// White rock, a tile or two across, that breaks.
pub static RUBBLE: Preset = Preset {
    flash: None,
    rings: &[],
    sprays: &[
        Spray {
            count: 12,
            life: [0.5, 1.0],
            start_radius: [0.1, 0.6],
            end_radius: [0.5, 1.6],
            size: [0.5, 1.1],
            ..DUST
        },
        Spray {
            count: 30,
            life: [0.6, 1.1],
            fan: Fan::Spread(0.75),
            start_radius: [0.1, 0.7],
            end_radius: [0.6, 3.0],
            gravity: 14.0,
            size: [0.1, 0.5],
            colors: [Color::WHITE, Color::hex(0xa098a8), Color::hex(0x585068)],
            color_by_distance: 0.6,
            ..GRIT
        },
    ],
};

/// Drops of water, and a ring on its surface.
pub static SPLASH: Preset = Preset {
    flash: None,
    rings: &[Ring {
        radius: [0.3, 2.2],
        life: 0.5,
        wake: 0.4,
        squash: 0.12,
        color: Color::WHITE,
    }],
    sprays: &[Spray {
        sprites: &[Sprite::Dot],
        count: 40,
        life: [0.4, 0.75],
        fan: Fan::Spread(0.24),
        end_radius: [1.0, 3.2],
        orientation: Orientation::Streak(0.03),
        size: [0.08, 0.2],
        colors: [Color::WHITE, Color::hex(0xbfefff), Color::hex(0x3cb8e8)],
        ..GRIT
    }],
};

const fn paper(one: Color, other: Color) -> Spray {
    Spray {
        sprites: &[Sprite::Square],
        count: 70,
        emission_seconds: 0.12,
        life: [1.6, 2.8],
        fan: Fan::Spread(0.26),
        end_radius: [1.5, 7.5],
        travel: Curve::Snap,
        orbit: [-0.04, 0.04],
        orbit_curve: Curve::In,
        gravity: 1.7,
        orientation: Orientation::Flutter(3.0),
        size: [0.16, 0.3],
        colors: [one, other, one],
        color_by_distance: 1.0,
        fade: Curve::Full,
        cover: 1.0,
        ..Spray::DEFAULT
    }
}

/// Shot about 7 tiles, to flutter down.
pub static CONFETTI: Preset = Preset {
    flash: Some(Flash {
        radius: 2.5,
        life: 0.3,
        color: Color::GOLD,
    }),
    rings: &[],
    sprays: &[
        Spray {
            sprites: &[Sprite::Spark],
            count: 36,
            life: [0.3, 0.6],
            fan: Fan::Spread(0.24),
            end_radius: [3.0, 8.0],
            orientation: Orientation::Streak(0.08),
            size: [0.14, 0.26],
            colors: [Color::WHITE, Color::GOLD, Color::AMBER],
            ..Spray::DEFAULT
        },
        paper(Color::MINT, Color::hex(0x4fc3ff)),
        paper(Color::GOLD, Color::hex(0xff8a4a)),
        paper(Color::hex(0xb080ff), Color::WHITE),
    ],
};
