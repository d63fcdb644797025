//! The opening and the finale, which are played on the world map's landscape with no words. Times are in seconds.

use std::ops::Range;

use super::state::{Companion, Gyre, WorldMap};
use crate::level::vocabulary::Theme;
use crate::view::frame_options::Comfort;
use crate::view::friend::FRIEND_COUNT;
use crate::view::motion::{smoothstep_over, wave};
use crate::view::palette::Palette;
use crate::view::robot::Expression;

// The opening: the friends are at play, the Gyre takes them one by one and draws back, and the robot gives chase.
const GYRE_OPENS: Range<f32> = 1.8..3.0;
const FIRST_FRIEND_TAKEN: f32 = 3.0;
const GYRE_DRAWS_BACK: Range<f32> = 6.3..7.4;
const HERO_RESOLVES: f32 = 7.3;
const HERO_SETS_OFF: f32 = 7.8;
/// In gates a second, each second.
const CHASE_ACCELERATION: f32 = 1.6;
/// How far the Gyre's sky takes the place of the dawn's, from 0 to 1.
const GLOOM: f32 = 0.7;

// The finale: the Gyre falls in on itself and bursts, day breaks, and the friends that were found come home.
const GYRE_COLLAPSES: Range<f32> = 1.2..2.3;
const DAY_BREAKS: Range<f32> = 2.3..5.0;
const FIRST_FRIEND_RETURNS: f32 = 2.6;
const ALL_ARE_HOME: f32 = 5.8;
/// The share of its size by which the dying Gyre shudders.
const SHUDDER: f32 = 0.06;
const SHUDDER_HERTZ: f32 = 2.5;
/// In tiles.
const HOP_HEIGHT: f32 = 0.7;
const HOP_HERTZ: f32 = 0.9;

/// The robot is drawn large, so that its face can be read, and stands where the road crosses the middle, in gates.
const CAST_SIZE: f32 = 1.7;
const STAGE_POSITION: f32 = 0.65;
/// From one friend's flight to the next's, and the length of each.
const FLIGHT_GAP: f32 = 0.24;
const FLIGHT_SECONDS: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Story {
    Opening,
    Finale,
}

/// A moment that has a sound.
#[derive(Clone, Copy)]
pub enum Beat {
    FriendChirps,
    GyreOpens,
    GyreBursts,
    HeroFears,
    HeroCalls,
    HeroStrains,
    HeroDelights,
    FriendsAreHome,
}

const OPENING_BEATS: [(f32, Beat); 8] = [
    (0.5, Beat::FriendChirps),
    (0.8, Beat::HeroDelights),
    // Its sound swells for 0.8 s before it bursts.
    (GYRE_OPENS.start - 0.5, Beat::GyreOpens),
    (GYRE_OPENS.end, Beat::HeroFears),
    (3.8, Beat::FriendChirps),
    (4.7, Beat::FriendChirps),
    (GYRE_DRAWS_BACK.start, Beat::HeroCalls),
    (HERO_RESOLVES, Beat::HeroStrains),
];
const FINALE_BEATS: [(f32, Beat); 5] = [
    (GYRE_COLLAPSES.end, Beat::GyreBursts),
    (3.8, Beat::FriendChirps),
    (DAY_BREAKS.end, Beat::HeroDelights),
    (ALL_ARE_HOME, Beat::FriendsAreHome),
    (7.6, Beat::FriendChirps),
];

impl Story {
    /// The length of each.
    pub const SECONDS: f32 = 9.0;

    pub fn beats_in(self, span: Range<f32>) -> impl Iterator<Item = Beat> {
        let beats: &[(f32, Beat)] = match self {
            Self::Opening => &OPENING_BEATS,
            Self::Finale => &FINALE_BEATS,
        };
        let due = beats.iter().filter(move |(seconds, _)| span.contains(seconds));
        due.map(|&(_, beat)| beat)
    }

    /// One moment of it. `found` has the look of each friend that the player has found.
    pub fn scene(self, seconds: f32, found: &[u32], comfort: Comfort) -> WorldMap<'static> {
        match self {
            Self::Opening => opening(seconds),
            Self::Finale => finale(seconds, found, comfort),
        }
    }
}

fn opening(seconds: f32) -> WorldMap<'static> {
    let opened = smoothstep_over(GYRE_OPENS, seconds);
    let drawn_back = smoothstep_over(GYRE_DRAWS_BACK, seconds);
    let taken = |look: u32| Companion {
        look,
        in_gyre: flown(FIRST_FRIEND_TAKEN, look - 1, seconds),
        expression: if opened > 0.5 {
            Expression::Fear
        } else {
            Expression::Delight
        },
    };
    let expression = if seconds < GYRE_OPENS.start {
        Expression::Delight
    } else if seconds < HERO_RESOLVES {
        Expression::Fear
    } else {
        Expression::Strain
    };
    let chase_seconds = (seconds - HERO_SETS_OFF).max(0.0);
    let gloom = GLOOM * opened * (1.0 - drawn_back);
    WorldMap {
        position: STAGE_POSITION + CHASE_ACCELERATION * chase_seconds * chase_seconds / 2.0,
        speed: CHASE_ACCELERATION * chase_seconds,
        expression,
        companions: (1..=FRIEND_COUNT).map(taken).collect(),
        gyre: Gyre::Open {
            size: opened * (1.0 - (1.0 - Gyre::SMALLEST) * drawn_back),
        },
        fixed_look: Some((Theme::Dawn, mixed_palette(Theme::Dawn, Theme::Gyre, gloom))),
        cast_size: CAST_SIZE,
        ..WorldMap::at_rest(&[], 0.0, seconds)
    }
}

fn finale(seconds: f32, found: &[u32], comfort: Comfort) -> WorldMap<'static> {
    let returning = |(turn, &look): (u32, &u32)| Companion {
        look,
        in_gyre: 1.0 - flown(FIRST_FRIEND_RETURNS, turn, seconds),
        expression: Expression::Delight,
    };
    let expression = if seconds < GYRE_COLLAPSES.end {
        Expression::Strain
    } else if seconds < DAY_BREAKS.end {
        Expression::Calm
    } else {
        Expression::Delight
    };
    let gyre = if seconds < GYRE_COLLAPSES.end {
        let shudder = SHUDDER * comfort.shake * wave(seconds, SHUDDER_HERTZ);
        Gyre::Open {
            size: (1.0 + shudder) * (1.0 - smoothstep_over(GYRE_COLLAPSES, seconds)),
        }
    } else {
        Gyre::Bursting {
            seconds: seconds - GYRE_COLLAPSES.end,
            flashes: comfort.flashes,
        }
    };
    let daylight = smoothstep_over(DAY_BREAKS, seconds);
    WorldMap {
        hop: HOP_HEIGHT * wave((seconds - ALL_ARE_HOME).max(0.0), HOP_HERTZ).abs(),
        expression,
        companions: (0..).zip(found).map(returning).collect(),
        gyre,
        fixed_look: Some((Theme::Gyre, mixed_palette(Theme::Gyre, Theme::Dawn, daylight))),
        cast_size: CAST_SIZE,
        ..WorldMap::at_rest(&[], STAGE_POSITION, seconds)
    }
}

/// How much of its flight a friend has made, from 0 to 1. `turn` is 0 for the first to fly.
fn flown(first_start: f32, turn: u32, seconds: f32) -> f32 {
    let start = first_start + turn as f32 * FLIGHT_GAP;
    smoothstep_over(start..start + FLIGHT_SECONDS, seconds)
}

fn mixed_palette(from: Theme, to: Theme, share: f32) -> Palette {
    Palette::of(from).mix(Palette::of(to), share)
}
