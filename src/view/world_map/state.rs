//! What the app tells the world map about one frame.

use crate::draw::Color;
use crate::level::vocabulary::Theme;
use crate::view::motion::smoothstep;
use crate::view::palette::Palette;

/// The way into one level.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub theme: Theme,
    pub number: usize,
    pub open: bool,
    pub finished: bool,
    pub shards: usize,
    pub total_shards: usize,
    pub medal: Option<Color>,
}

pub struct WorldMap<'a> {
    pub gates: &'a [Gate],
    /// The hero's, in gates: 2.5 is half way from the third to the fourth.
    pub position: f32,
    /// The hero's, in gates a second.
    pub speed: f32,
    /// The clock for animation.
    pub seconds: f32,
}

impl WorldMap<'_> {
    pub(super) fn nearest_gate(&self, along: f32) -> Option<&Gate> {
        self.gates.get(along.round() as usize).or(self.gates.last())
    }

    pub(super) fn theme_at(&self, along: f32) -> Theme {
        self.nearest_gate(along).map_or(Theme::Dawn, |gate| gate.theme)
    }

    /// A blend of the palettes of the gates on either side.
    pub(super) fn palette_at(&self, along: f32) -> Palette {
        let behind = Palette::of(self.theme_at(along.floor()));
        let ahead = Palette::of(self.theme_at(along.ceil()));
        behind.mix(ahead, smoothstep(0.0, 1.0, along - along.floor()))
    }

    /// The colours of the sky and the haze. They are those of the hero's world, even over the land of the next.
    pub(super) fn sky_palette(&self) -> Palette {
        self.palette_at(self.position)
    }
}
