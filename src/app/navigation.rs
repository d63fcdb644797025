//! Carries out the changes of screen that screens and events ask for.

use super::building::DemoMenu;
use super::context::Context;
use super::level_info::LevelInfo;
use super::platform::{Incoming, Start};
use super::saves::{RunResult, shelf};
use super::screens::make_levels::MakeLevelsScreen;
use super::screens::my_levels::MyLevelsScreen;
use super::screens::overview::OverviewScreen;
use super::screens::play::PlayScreen;
use super::screens::settings::{SettingsScreen, Tab};
use super::screens::share::ShareScreen;
use super::screens::touch_editor::TouchEditorScreen;
use super::screens::world_map::WorldMapScreen;
use super::screens::{Destination, Screen, Transition};
use super::session::{Mode, Session};
use super::ui::MenuInput;
use super::{App, opening};
use crate::share::{Location, Parcel};
use crate::sim::Inputs;

/// The screen darkens this much on a restart, to soften the cut.
const RESTART_FADE: f32 = 0.5;

impl App {
    pub(super) fn open_first_screen(&mut self, start: Start) {
        let destination = first_destination(start, &self.context).unwrap_or_else(|cause| {
            self.context.notices.push(cause);
            Destination::Title
        });
        self.open(destination);
    }

    /// Whatever the game is showing stays as it is, unless this is a level.
    pub(super) fn open_incoming(&mut self, incoming: Incoming) {
        match opening::request_for(incoming, &self.context) {
            Ok(request) => self.apply(Transition::FadeTo(request.into())),
            Err(cause) => self.context.notices.push(cause),
        }
    }

    pub(super) fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::FadeTo(destination) => self.fade.fade_out_to(destination),
            Transition::Resume => self.set_screen(Screen::Play(PlayScreen::resuming())),
            Transition::Pause => self.set_screen(Screen::Pause),
            Transition::Results(result) => self.set_screen(Screen::Results(result)),
            Transition::Title => self.set_screen(Screen::Title),
            Transition::Settings => self.set_screen(Screen::Settings(SettingsScreen::on_tab(Tab::Game))),
            Transition::TouchSettings => self.set_screen(Screen::Settings(SettingsScreen::on_tab(Tab::Touch))),
            Transition::TouchEditor => self.set_screen(Screen::TouchEditor(TouchEditorScreen::default())),
            Transition::Transfer => self.set_screen(Screen::Transfer),
            Transition::MyLevels => self.set_screen(Screen::MyLevels(MyLevelsScreen::default())),
            Transition::RemoveLevel(removal) => self.set_screen(Screen::RemoveLevel(removal)),
            Transition::MakeLevels => self.set_screen(Screen::MakeLevels(MakeLevelsScreen::default())),
            Transition::Extras => self.set_screen(Screen::Extras),
            Transition::Share => self.share_run(),
            Transition::Overview { level_index } => self.set_screen(Screen::Overview(OverviewScreen { level_index })),
            Transition::WorldMap { level_index } => {
                let map = WorldMapScreen::new(&self.context.campaign, level_index);
                self.set_screen(Screen::WorldMap(map));
            }
            Transition::Restart => self.restart_level(),
            Transition::Retry => self.retry_from_checkpoint(),
            Transition::Quit => {
                self.save();
                self.wants_to_quit = true;
            }
        }
    }

    /// Leaves the current level, if there is one, and shows the destination at once.
    pub(super) fn open(&mut self, destination: Destination) {
        self.save();
        self.session = None;
        self.building = None;
        if !matches!(destination, Destination::Level(_)) {
            self.pause_on_arrival = false;
        }
        match destination {
            Destination::Title => self.open_over_demo(DemoMenu::Title),
            Destination::Extras => self.open_over_demo(DemoMenu::Extras),
            Destination::MyLevels => self.open_over_demo(DemoMenu::MyLevels),
            Destination::Share(parcel) => self.open_over_demo(DemoMenu::Share(parcel)),
            Destination::WorldMap { level_index } => self.apply(Transition::WorldMap { level_index }),
            Destination::Overview { level_index } => self.apply(Transition::Overview { level_index }),
            Destination::Level(request) => self.open_level(*request),
            Destination::Gallery => self.set_screen(Screen::Gallery(Box::default())),
            Destination::Story(story) => self.set_screen(Screen::Story(story)),
            Destination::Ending => self.set_screen(Screen::Ending),
        }
    }

    pub(super) fn arrive_in(&mut self, session: Box<Session>) {
        self.add_to_my_levels(&session.info);
        self.session = Some(session);
        self.begin_run(PlayScreen::default());
        if self.pause_on_arrival {
            self.pause_on_arrival = false;
            self.apply(Transition::Pause);
        }
    }

    /// Stores the shards and deaths of the run so far, and any settings that have changed.
    pub(super) fn save(&mut self) {
        if let Some(session) = &mut self.session {
            session.save_shards_and_deaths(&mut self.context);
        }
        self.context.save_settings();
    }

    fn add_to_my_levels(&mut self, info: &LevelInfo) {
        let has_disk = self.context.has_disk();
        let store = self.context.save_files.store();
        let result = match &info.map.pack {
            Some(pack) => shelf::add_pack(store, pack),
            None if info.is_on_disk() && has_disk => shelf::add_path(store, &info.map.path),
            None => Ok(()),
        };
        if let Err(cause) = result {
            let notice = format!("This level can be played, but not kept in My levels. {cause}");
            self.context.notices.push(notice);
        }
    }

    fn share_run(&mut self) {
        let Some(session) = &self.session else { return };
        let result = session.result;
        match session.parcel(&*self.context.files) {
            Ok(parcel) => self.share(&parcel, result),
            Err(cause) => self.context.notices.push(cause),
        }
    }

    /// `result` is that of the parcel's run, if the player has just played it.
    pub(super) fn share(&mut self, parcel: &Parcel, result: Option<RunResult>) {
        match ShareScreen::new(parcel, result, &mut self.context) {
            Ok(screen) => self.set_screen(Screen::Share(Box::new(screen))),
            Err(cause) => self.context.notices.push(cause),
        }
    }

    fn restart_level(&mut self) {
        let Some(session) = &mut self.session else { return };
        if let Some(marathon) = session.marathon()
            && session.marathon_result.is_some()
        {
            let again = Transition::run_marathon(marathon.started_again());
            self.apply(again);
            return;
        }

        session.restart(&mut self.context);
        self.fade.darkness = RESTART_FADE;
        if self.screen.is_play() {
            self.begin_run(PlayScreen::default());
        } else {
            self.begin_run(PlayScreen::after_menu(self.context.controls.last_device));
        }
    }

    fn retry_from_checkpoint(&mut self) {
        if let Some(session) = &mut self.session {
            session.request_retry();
        }
        self.begin_run(PlayScreen::after_menu(self.context.controls.last_device));
    }

    fn begin_run(&mut self, play: PlayScreen) {
        self.context.controls.ignore_all_presses(&self.context.settings);
        self.set_screen(Screen::Play(play));
    }

    pub(super) fn set_screen(&mut self, screen: Screen) {
        let old_focus = self.menu_input.focused_index();
        let focus = self
            .focus_history
            .change_screen(self.screen.name(), old_focus, screen.name());
        self.screen = screen;
        self.seconds_on_screen = 0.0;
        self.opening_lift = self.last_lift.take();
        self.menu_input = MenuInput::focused_on(focus);
        if self.screen.is_play() {
            self.focus_history.clear();
            self.context.controls.ignore_new_presses(&self.context.settings);
        } else {
            self.save();
        }
    }
}

/// An error is a sentence for the player.
fn first_destination(start: Start, context: &Context) -> Result<Destination, String> {
    let destination = match start {
        Start::Title => Destination::Title,
        Start::Map { path, inputs } => {
            let run: Option<Inputs> = inputs.and_then(|text| text.parse().ok());
            let mode = run.map_or(Mode::Play, |run| Mode::Watch(run.into()));
            Destination::level(&LevelInfo::custom(Location::unpacked(&path)), mode)
        }
        Start::Level(name) => match context.campaign.level_named(&name) {
            Some(info) => Destination::level(info, Mode::Play),
            None => return Err(format!("There is no level called {name}")),
        },
        Start::Link(text) => opening::request_for(Incoming::Text(text), context)?.into(),
        Start::Parcel {
            parcel,
            level_index,
            watch,
        } => {
            let mut request = opening::request_for_parcel(&parcel, level_index, context)?;
            if let Some(run) = watch {
                request.mode = Mode::Watch(run.into());
            }
            request.into()
        }
        Start::Share(parcel) => Destination::Share(parcel),
    };
    Ok(destination)
}
