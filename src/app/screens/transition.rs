//! How a screen asks for another one.

use crate::app::campaign::LevelInfo;
use crate::app::saves::RunResult;
use crate::sim::Inputs;

/// A change of screen. All but `FadeTo` happen at once, and keep the level that is behind the screen.
pub enum Transition {
    /// Fades to black, then shows the destination.
    FadeTo(Destination),
    /// Carries on with the level, after a short countdown.
    Play,
    /// Plays the level again from its start.
    Restart,
    Pause,
    Results(RunResult),
    /// Back to the title, from a menu that was opened over it.
    Title,
    Settings,
    /// The settings, on their Touch tab.
    TouchSettings,
    TouchEditor,
    /// Export and Import.
    Transfer,
    CustomMaps,
    Quit,
}

/// A screen that has a different scene behind it, and so is reached by a fade.
pub enum Destination {
    Title,
    WorldMap {
        /// The level that is selected at first.
        level_index: usize,
    },
    Level {
        info: LevelInfo,
        /// Inputs to drive the hero in place of the player.
        replay: Option<Inputs>,
    },
    Gallery,
    Ending,
}

impl Transition {
    pub fn start_level(info: &LevelInfo) -> Self {
        Self::FadeTo(Destination::Level {
            info: info.clone(),
            replay: None,
        })
    }

    /// To the world map from a level of the campaign, and to the title from a custom map.
    pub fn leave_level(info: &LevelInfo) -> Self {
        match info.campaign_index {
            Some(level_index) => Self::FadeTo(Destination::WorldMap { level_index }),
            None => Self::FadeTo(Destination::Title),
        }
    }
}
