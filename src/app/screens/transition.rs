//! How a screen asks for another one.

use super::remove_level::Removal;
use super::story::StoryScreen;
use crate::app::level_info::LevelInfo;
use crate::app::saves::RunResult;
use crate::app::session::{LevelRequest, Marathon, Mode, Session};
use crate::share::Parcel;

/// A change of screen. All but `FadeTo` happen at once, and keep the level that is behind the screen.
pub enum Transition {
    /// Fades to black, then shows the destination.
    FadeTo(Destination),
    /// Carries on with the level, after a short countdown.
    Resume,
    /// Plays the level again from its start.
    Restart,
    /// Carries on with the level, from its last checkpoint.
    Retry,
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
    MyLevels,
    /// Asks first.
    RemoveLevel(Removal),
    MakeLevels,
    Extras,
    /// Sends the run that has just been won.
    Share,
    /// From the world map to the page of the overview that has this level.
    Overview {
        level_index: usize,
    },
    /// From the overview to the world map, with this level selected.
    WorldMap {
        level_index: usize,
    },
    Quit,
}

/// A screen that has a different scene behind it, and so is reached by a fade.
pub enum Destination {
    Title,
    WorldMap {
        /// The level that is selected at first.
        level_index: usize,
    },
    Overview {
        /// A level on the page that is shown at first.
        level_index: usize,
    },
    Level(Box<LevelRequest>),
    MyLevels,
    Share(Parcel),
    Extras,
    Gallery,
    Story(StoryScreen),
    Ending,
}

impl From<LevelRequest> for Destination {
    fn from(request: LevelRequest) -> Self {
        Self::Level(Box::new(request))
    }
}

impl Destination {
    pub fn level(info: &LevelInfo, mode: Mode) -> Self {
        Self::from(LevelRequest {
            info: info.clone(),
            mode,
        })
    }
}

impl Transition {
    pub fn start_level(info: &LevelInfo) -> Self {
        Self::open_level(info, Mode::Play)
    }

    pub fn open_level(info: &LevelInfo, mode: Mode) -> Self {
        Self::FadeTo(Destination::level(info, mode))
    }

    /// To the level that the marathon has got to.
    pub fn run_marathon(marathon: Marathon) -> Self {
        let info = marathon.level().clone();
        Self::open_level(&info, Mode::Marathon(marathon))
    }

    /// Back to where the session was chosen. For a marathon that is the overview.
    pub fn leave_session(session: &Session) -> Self {
        match (session.info.campaign_index, session.marathon()) {
            (Some(level_index), Some(_)) => Self::FadeTo(Destination::Overview { level_index }),
            _ => Self::leave_level(&session.info),
        }
    }

    /// To the world map from a level of the campaign, to My levels from a custom one, and otherwise to the title.
    pub fn leave_level(info: &LevelInfo) -> Self {
        match info.campaign_index {
            Some(level_index) => Self::FadeTo(Destination::WorldMap { level_index }),
            None if info.is_custom() => Self::FadeTo(Destination::MyLevels),
            None => Self::FadeTo(Destination::Title),
        }
    }

    /// The label of the button for [`Self::leave_level`].
    pub fn leave_label(info: &LevelInfo) -> &'static str {
        match info.campaign_index {
            Some(_) => "World map",
            None if info.is_custom() => "My levels",
            None => "Title",
        }
    }
}
