//! The medals, and the times that earn them.

use serde::{Deserialize, Serialize};

use crate::draw::{Color, Sprite};
use crate::level::vocabulary::MapProperties;
use crate::sim::TICKS_PER_SECOND;

/// A silver medal allows this many times par.
const SILVER_PAR_MULTIPLE: f32 = 1.5;
const BRONZE_COLOR: Color = Color::hex(0xd9905a);
const SILVER_COLOR: Color = Color::hex(0xd5dcec);
const AUTHOR_COLOR: Color = Color::hex(0xc49bff);

/// In order, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// A record stores it as gold and a flag.
    #[serde(skip)]
    Author,
}

/// A level's times to beat. Each is 0 where the map does not give it.
#[derive(Clone, Copy, Debug, Default)]
pub struct MedalTimes {
    pub par_seconds: f32,
    pub author_seconds: f32,
}

/// A time to aim for, with its name.
pub struct Target {
    pub name: &'static str,
    pub seconds: f32,
}

impl Medal {
    pub fn color(self) -> Color {
        match self {
            Self::Bronze => BRONZE_COLOR,
            Self::Silver => SILVER_COLOR,
            Self::Gold => Color::GOLD,
            Self::Author => AUTHOR_COLOR,
        }
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Self::Bronze | Self::Silver | Self::Gold => Sprite::IconMedal,
            Self::Author => Sprite::IconAuthor,
        }
    }
}

impl MedalTimes {
    pub fn of(properties: &MapProperties) -> Self {
        Self {
            par_seconds: properties.par,
            author_seconds: properties.author_time,
        }
    }

    pub(super) fn medal_for(self, ticks: u32) -> Medal {
        // Dividing is exact for a time that lies on a tick, where multiplying by a tick's length is not.
        let seconds = ticks as f32 / TICKS_PER_SECOND as f32;
        if seconds <= self.author_seconds {
            Medal::Author
        } else if seconds <= self.par_seconds {
            Medal::Gold
        } else if seconds <= self.par_seconds * SILVER_PAR_MULTIPLE {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }

    /// Par until the player has gold, and then the author's time. `None` for a level that has neither.
    pub fn target(self, has_gold: bool) -> Option<Target> {
        let has_par = self.par_seconds > 0.0;
        if self.author_seconds > 0.0 && (has_gold || !has_par) {
            return Some(Target {
                name: "Author",
                seconds: self.author_seconds,
            });
        }
        has_par.then_some(Target {
            name: "Par",
            seconds: self.par_seconds,
        })
    }
}
