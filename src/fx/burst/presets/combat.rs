//! Creatures, cannons and hearts.

use crate::draw::{Color, Sprite};
use crate::fx::burst::curve::Curve;
use crate::fx::burst::halo::{Flash, Ring};
use crate::fx::burst::preset::{Fan, Orientation, Preset, Spray};

const AMBERS: [Color; 3] = [Color::hex(0xfff6dc), Color::AMBER, Color::hex(0xd9772e)];

const SPIKES: Spray = Spray {
    sprites: &[Sprite::Spark],
    count: 12,
    life: [0.28, 0.28],
    fan: Fan::Even,
    start_radius: [0.2, 0.2],
    end_radius: [1.1, 1.6],
    orientation: Orientation::Streak(0.08),
    size: [0.36, 0.46],
    cover: 0.9,
    ..Spray::DEFAULT
};

const SPLINTERS: Spray = Spray {
    sprites: &[Sprite::Chip],
    count: 10,
    life: [0.35, 0.6],
    end_radius: [0.6, 1.7],
    gravity: 9.0,
    orientation: Orientation::Spin(2.0),
    size: [0.12, 0.26],
    fade: Curve::Full,
    cover: 1.0,
    ..Spray::DEFAULT
};

const CLOUD: Spray = Spray {
    sprites: &[Sprite::Smoke],
    count: 10,
    life: [0.3, 0.55],
    end_radius: [0.3, 0.8],
    travel: Curve::Snap,
    gravity: -2.0,
    size: [0.45, 0.8],
    growth: Curve::Puff,
    colors: [Color::WHITE, Color::hex(0xd8d4dc), Color::hex(0xa8a0b4)],
    opacity: 0.8,
    cover: 0.9,
    ..Spray::DEFAULT
};

const fn ring(radius: f32, life: f32, color: Color) -> Ring {
    Ring {
        radius: [0.2, radius],
        life,
        wake: 0.3,
        squash: 1.0,
        color,
    }
}

/// Something white, one tile across, that bursts.
pub static POP: Preset = Preset {
    flash: Some(Flash {
        radius: 1.8,
        life: 0.2,
        color: Color::WHITE,
    }),
    rings: &[ring(1.3, 0.3, Color::WHITE)],
    sprays: &[SPIKES, SPLINTERS],
};

/// Something one tile across that vanishes in smoke.
pub static PUFF: Preset = Preset {
    flash: None,
    rings: &[ring(1.0, 0.25, Color::WHITE)],
    sprays: &[CLOUD],
};

/// A white ring and nothing more, for something that wakes.
pub static PING: Preset = Preset {
    flash: None,
    rings: &[ring(1.3, 0.35, Color::WHITE)],
    sprays: &[],
};

/// White stars that fly from a blow on the head.
pub static STOMP: Preset = Preset {
    flash: Some(Flash {
        radius: 1.5,
        life: 0.2,
        color: Color::WHITE,
    }),
    rings: &[Ring {
        squash: 0.25,
        ..ring(1.6, 0.3, Color::WHITE)
    }],
    sprays: &[Spray {
        sprites: &[Sprite::Star],
        count: 9,
        fan: Fan::Spread(0.55),
        end_radius: [1.0, 1.9],
        gravity: 5.0,
        size: [0.35, 0.6],
        ..SPLINTERS
    }],
};

/// Flame and smoke from a cannon. Point it along the barrel.
pub static MUZZLE: Preset = Preset {
    flash: Some(Flash {
        radius: 2.0,
        life: 0.18,
        color: Color::AMBER,
    }),
    rings: &[Ring {
        squash: 0.25,
        ..ring(1.3, 0.3, Color::WHITE)
    }],
    sprays: &[
        Spray {
            fan: Fan::Spread(0.4),
            end_radius: [0.3, 1.2],
            size: [0.3, 0.65],
            opacity: 0.55,
            ..CLOUD
        },
        Spray {
            count: 20,
            life: [0.15, 0.32],
            fan: Fan::Spread(0.17),
            end_radius: [1.0, 2.8],
            size: [0.16, 0.3],
            colors: AMBERS,
            cover: 0.5,
            ..SPIKES
        },
    ],
};

/// A heart cracks.
pub static SHATTER: Preset = Preset {
    flash: Some(Flash {
        radius: 5.5,
        life: 0.45,
        color: Color::AMBER,
    }),
    rings: &[ring(5.0, 0.55, Color::AMBER), ring(3.0, 0.7, Color::WHITE)],
    sprays: &[
        Spray {
            count: 24,
            life: [0.45, 0.45],
            end_radius: [3.2, 5.5],
            orientation: Orientation::Streak(0.12),
            colors: AMBERS,
            cover: 0.6,
            ..SPIKES
        },
        Spray {
            count: 44,
            life: [0.7, 1.3],
            end_radius: [1.5, 5.0],
            size: [0.16, 0.5],
            colors: AMBERS,
            color_by_distance: 0.7,
            ..SPLINTERS
        },
    ],
};
