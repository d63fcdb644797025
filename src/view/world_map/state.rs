//! What the app tells the world map about one frame.

use crate::draw::Color;
use crate::level::vocabulary::{Role, Theme};
use crate::view::motion::smoothstep;
use crate::view::palette::Palette;
use crate::view::robot::Expression;

/// The way into one level.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub theme: Theme,
    pub role: Role,
    /// How many gates of the road come before it, or before the one that its side road leaves from.
    pub stop: usize,
    pub number: usize,
    pub open: bool,
    /// For a hard level.
    pub shards_needed: usize,
    pub finished: bool,
    pub shards: usize,
    pub total_shards: usize,
    pub medal: Option<Color>,
}

/// A friend that flies round the hero.
pub struct Companion {
    pub look: u32,
    /// From 0 beside the hero to 1 in the Gyre's core.
    pub in_gyre: f32,
    pub expression: Expression,
}

/// The Gyre, in the sky.
#[derive(Clone, Copy)]
pub enum Gyre {
    /// At a size of 1 it fills the sky.
    Open {
        size: f32,
    },
    /// `flashes` is the player's setting, from 0 to 1.
    Bursting {
        seconds: f32,
        flashes: f32,
    },
    Gone,
}

pub struct WorldMap<'a> {
    pub gates: &'a [Gate],
    /// The hero's, in gates: 2.5 is half way from the third on the road to the fourth.
    pub position: f32,
    /// The hero's, in gates a second.
    pub speed: f32,
    /// From 0 on the road to 1 at the end of a side road.
    pub detour: f32,
    /// Tiles by which the hero is off the ground.
    pub hop: f32,
    /// How many times their usual size the hero and its friends are drawn.
    pub cast_size: f32,
    pub expression: Expression,
    pub companions: Vec<Companion>,
    pub gyre: Gyre,
    /// The scenery and the colours of a scene that has no gates to take them from.
    pub fixed_look: Option<(Theme, Palette)>,
    /// The clock for animation.
    pub seconds: f32,
}

impl Gate {
    pub fn is_on_road(&self) -> bool {
        self.role.is_on_road()
    }
}

impl Gyre {
    /// Its size over the first level.
    pub const SMALLEST: f32 = 0.22;
}

impl<'a> WorldMap<'a> {
    /// The hero alone and still, under an empty sky.
    pub fn at_rest(gates: &'a [Gate], position: f32, seconds: f32) -> Self {
        Self {
            gates,
            position,
            speed: 0.0,
            detour: 0.0,
            hop: 0.0,
            cast_size: 1.0,
            expression: Expression::Calm,
            companions: Vec::new(),
            gyre: Gyre::Gone,
            fixed_look: None,
            seconds,
        }
    }

    /// The gate on the road that is nearest to `along`.
    pub(super) fn nearest_gate(&self, along: f32) -> Option<&Gate> {
        let stop = along.round() as usize;
        self.gates.iter().rfind(|gate| gate.is_on_road() && gate.stop <= stop)
    }

    /// The gate at the end of the side road that leaves nearest to here, if one leaves within half a gate.
    pub(super) fn side_gate_near(&self, along: f32) -> Option<&Gate> {
        let is_near = |gate: &&Gate| gate.stop as f32 == along.round();
        self.gates.iter().filter(is_near).find(|gate| !gate.is_on_road())
    }

    pub(super) fn theme_at(&self, along: f32) -> Theme {
        match self.fixed_look {
            Some((theme, _)) => theme,
            None => self.nearest_gate(along).map_or(Theme::Dawn, |gate| gate.theme),
        }
    }

    /// A blend of the palettes of the gates on either side.
    pub(super) fn palette_at(&self, along: f32) -> Palette {
        if let Some((_, palette)) = self.fixed_look {
            return palette;
        }
        let behind = Palette::of(self.theme_at(along.floor()));
        let ahead = Palette::of(self.theme_at(along.ceil()));
        behind.mix(ahead, smoothstep(0.0, 1.0, along - along.floor()))
    }

    /// The colours of the sky and the haze. They are those of the hero's world, even over the land of the next.
    pub(super) fn sky_palette(&self) -> Palette {
        self.palette_at(self.position)
    }
}
