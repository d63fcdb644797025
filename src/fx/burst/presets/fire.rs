//! Things that explode.

use crate::draw::{Color, Sprite};
use crate::fx::burst::curve::Curve;
use crate::fx::burst::halo::{Flash, Ring};
use crate::fx::burst::preset::{Fan, Orientation, Preset, Spray};

const WHITE_HOT: Color = Color::hex(0xfff6dc);
const FLAME: [Color; 3] = [WHITE_HOT, Color::hex(0xffb53c), Color::hex(0xf0401c)];
const GREEN_TO_RED: [Color; 3] = [Color::hex(0x00ff90), Color::hex(0xffb020), Color::hex(0xff0838)];

const NOVA: Spray = Spray {
    population: Curve::Arch,
    life: [2.0, 2.0],
    end_radius: [0.3, 4.8],
    travel: Curve::Elastic,
    orbit: [0.25, 0.55],
    orbit_curve: Curve::Out,
    growth: Curve::Full,
    colors: GREEN_TO_RED,
    color_by_distance: 0.3,
    fade: Curve::Arch,
    cover: 0.2,
    ..Spray::DEFAULT
};

/// A thousand particles that fly out about 6 tiles and fall back.
pub static SUPERNOVA: Preset = Preset {
    flash: Some(Flash {
        radius: 7.0,
        life: 1.6,
        color: Color::hex(0x50ffb0),
    }),
    rings: &[
        Ring {
            radius: [0.0, 7.5],
            life: 1.0,
            wake: 0.35,
            squash: 1.0,
            color: Color::hex(0x80ffc8),
        },
        Ring {
            radius: [0.0, 12.0],
            life: 1.1,
            wake: 0.5,
            squash: 0.2,
            color: Color::hex(0x38d8ff),
        },
    ],
    sprays: &[
        Spray {
            sprites: &[Sprite::Glow],
            count: 24,
            end_radius: [0.3, 3.4],
            size: [3.0, 5.0],
            opacity: 0.22,
            cover: 0.0,
            ..NOVA
        },
        Spray {
            sprites: &[Sprite::Spark],
            count: 476,
            orientation: Orientation::Streak(0.12),
            size: [0.1, 0.26],
            ..NOVA
        },
        Spray {
            sprites: &[Sprite::Star, Sprite::Glow],
            count: 500,
            fan: Fan::Even,
            orientation: Orientation::Spin(1.5),
            size: [0.06, 0.32],
            ..NOVA
        },
    ],
};

/// A supernova of fire, for the end of a boss.
pub static DOWNFALL: Preset = Preset {
    flash: Some(Flash {
        radius: 8.0,
        life: 1.4,
        color: Color::AMBER,
    }),
    rings: &[
        Ring {
            radius: [0.0, 8.0],
            life: 1.0,
            wake: 0.35,
            squash: 1.0,
            color: Color::AMBER,
        },
        Ring {
            radius: [0.0, 14.0],
            life: 1.1,
            wake: 0.5,
            squash: 0.16,
            color: WHITE_HOT,
        },
    ],
    sprays: &[
        Spray {
            sprites: &[Sprite::Spark],
            count: 400,
            orientation: Orientation::Streak(0.12),
            size: [0.1, 0.24],
            colors: FLAME,
            cover: 0.5,
            ..NOVA
        },
        Spray {
            sprites: &[Sprite::Star, Sprite::Glow],
            count: 300,
            fan: Fan::Even,
            orientation: Orientation::Spin(1.5),
            size: [0.06, 0.3],
            colors: FLAME,
            ..NOVA
        },
    ],
};

/// A bomb that reaches 4 tiles.
pub static BLAST: Preset = Preset {
    flash: Some(Flash {
        radius: 6.5,
        life: 0.7,
        color: Color::hex(0xff9a3c),
    }),
    rings: &[Ring {
        radius: [0.4, 4.2],
        life: 0.5,
        wake: 0.2,
        squash: 1.0,
        color: Color::hex(0xffb070),
    }],
    sprays: &[
        Spray {
            sprites: &[Sprite::Smoke],
            count: 22,
            life: [0.9, 1.6],
            end_radius: [0.8, 2.6],
            travel: Curve::Snap,
            gravity: -2.0,
            size: [0.8, 1.6],
            growth: Curve::Puff,
            colors: [Color::hex(0xe0561e), Color::hex(0x46222e), Color::hex(0x2a1c2c)],
            opacity: 0.75,
            cover: 1.0,
            ..Spray::DEFAULT
        },
        Spray {
            sprites: &[Sprite::Smoke, Sprite::Glow],
            count: 28,
            life: [0.35, 0.75],
            end_radius: [0.1, 2.2],
            travel: Curve::Snap,
            gravity: -3.0,
            size: [0.9, 1.8],
            colors: FLAME,
            color_by_distance: 0.35,
            cover: 0.5,
            ..Spray::DEFAULT
        },
        Spray {
            sprites: &[Sprite::Spark],
            count: 260,
            life: [0.45, 1.1],
            end_radius: [1.0, 5.0],
            gravity: 3.0,
            orientation: Orientation::Streak(0.08),
            size: [0.16, 0.36],
            colors: FLAME,
            color_by_distance: 0.45,
            ..Spray::DEFAULT
        },
        Spray {
            sprites: &[Sprite::Dot, Sprite::Star],
            count: 90,
            life: [1.1, 2.0],
            end_radius: [1.0, 4.6],
            travel: Curve::Snap,
            gravity: 2.0,
            size: [0.08, 0.24],
            colors: FLAME,
            fade: Curve::Twinkle,
            ..Spray::DEFAULT
        },
    ],
};

/// Metal on stone, or a fuse if it loops.
pub static SPARKS: Preset = Preset {
    flash: Some(Flash {
        radius: 1.0,
        life: 0.18,
        color: Color::AMBER,
    }),
    rings: &[],
    sprays: &[Spray {
        sprites: &[Sprite::Spark],
        count: 28,
        life: [0.2, 0.6],
        fan: Fan::Spread(0.42),
        end_radius: [0.6, 2.6],
        gravity: 9.0,
        orientation: Orientation::Streak(0.06),
        size: [0.14, 0.28],
        colors: FLAME,
        ..Spray::DEFAULT
    }],
};

/// The hero flies apart.
pub static DEATH: Preset = Preset {
    flash: Some(Flash {
        radius: 4.0,
        life: 0.35,
        color: Color::MAGENTA,
    }),
    rings: &[
        Ring {
            radius: [0.3, 3.2],
            life: 0.5,
            wake: 0.3,
            squash: 1.0,
            color: Color::MAGENTA,
        },
        Ring {
            radius: [0.0, 2.0],
            life: 0.6,
            wake: 0.2,
            squash: 1.0,
            color: Color::MINT,
        },
    ],
    sprays: &[
        Spray {
            sprites: &[Sprite::Spark],
            count: 110,
            life: [0.4, 0.9],
            end_radius: [1.0, 4.2],
            orientation: Orientation::Streak(0.08),
            size: [0.16, 0.32],
            colors: [Color::WHITE, Color::MINT, Color::MAGENTA],
            color_by_distance: 0.5,
            ..Spray::DEFAULT
        },
        Spray {
            sprites: &[Sprite::Chip],
            count: 18,
            life: [0.6, 1.0],
            fan: Fan::Spread(0.7),
            end_radius: [1.2, 3.6],
            gravity: 11.0,
            orientation: Orientation::Spin(2.0),
            size: [0.16, 0.38],
            colors: [Color::WHITE, Color::WHITE, Color::MINT],
            color_by_distance: 0.8,
            fade: Curve::Full,
            cover: 1.0,
            ..Spray::DEFAULT
        },
        Spray {
            count: 10,
            life: [0.8, 0.8],
            fan: Fan::Even,
            end_radius: [2.5, 2.5],
            orbit: [0.14, 0.14],
            orbit_curve: Curve::Out,
            size: [0.46, 0.46],
            colors: [Color::WHITE, Color::MINT, Color::MINT],
            fade: Curve::Full,
            cover: 0.8,
            ..Spray::DEFAULT
        },
    ],
};
