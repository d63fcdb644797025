//! A level that is being built, and the screen that opens once it is ready.

use super::App;
use super::screens::loading::LoadingScreen;
use super::screens::{Screen, Transition};
use super::session::{BuiltLevel, LevelRequest, LoadError, Mode, Session};
use crate::share::Parcel;
use crate::slices::{Job, SLICE_SECONDS};

pub struct Building {
    job: Job<Result<BuiltLevel, LoadError>>,
    request: LevelRequest,
    /// The level is only the demo behind this menu.
    menu: Option<DemoMenu>,
}

/// The screens that have the title's demo behind them.
pub enum DemoMenu {
    Title,
    Extras,
    MyLevels,
    Share(Parcel),
}

impl App {
    /// Starts the level, or shows the loading screen if its files are broken or have yet to arrive.
    pub(super) fn open_level(&mut self, request: LevelRequest) {
        self.set_screen(Screen::Building);
        self.begin_building(request, None);
    }

    /// The loading screen stays up meanwhile, with its spinner.
    pub(super) fn retry_level(&mut self, request: LevelRequest) {
        self.begin_building(request, None);
    }

    /// The demo is the first level of the campaign, replaying its par run.
    pub(super) fn open_over_demo(&mut self, menu: DemoMenu) {
        let Some(info) = self.context.campaign.levels.first().cloned() else {
            self.show_menu(menu);
            return;
        };
        let run = self.context.par_run(&info).unwrap_or_default();
        let mode = Mode::Watch(run.into());
        self.set_screen(Screen::Building);
        self.begin_building(LevelRequest { info, mode }, Some(menu));
    }

    fn begin_building(&mut self, request: LevelRequest, menu: Option<DemoMenu>) {
        let work = BuiltLevel::load(request.info.map.clone(), self.context.files.clone());
        self.building = Some(Building {
            job: Job::new(work),
            request,
            menu,
        });
        while self.is_building() && !self.builds_between_frames {
            self.build_slice();
        }
    }

    /// Does a few milliseconds of the work of opening a level.
    pub fn build_slice(&mut self) {
        let Some(mut building) = self.building.take() else {
            return;
        };
        let Some(result) = building.job.work_for(SLICE_SECONDS, self.context.clock) else {
            self.building = Some(building);
            return;
        };

        let result = result.map(|built| Session::new(built, &building.request, &mut self.context));
        match (building.menu, result) {
            (None, Ok(session)) => self.arrive_in(session),
            (None, Err(error)) => self.show_loading(LoadingScreen::new(building.request, error)),
            (Some(menu), Ok(mut demo)) => {
                demo.is_title_demo = true;
                self.session = Some(demo);
                self.show_menu(menu);
            }
            (Some(menu), Err(_)) => self.show_menu(menu),
        }
        // The game's first frame is shown at once, and any other scene fades in.
        if self.session.is_some() && self.frame_count > 0 {
            self.fade.darkness = 1.0;
        }
    }

    pub fn is_building(&self) -> bool {
        self.building.is_some()
    }

    fn show_menu(&mut self, menu: DemoMenu) {
        self.pause_on_arrival = false;
        match menu {
            DemoMenu::Title => self.apply(Transition::Title),
            DemoMenu::Extras => self.apply(Transition::Extras),
            DemoMenu::MyLevels => self.apply(Transition::MyLevels),
            DemoMenu::Share(parcel) => {
                // If the parcel cannot be shared, the player is left on this screen.
                self.apply(Transition::MyLevels);
                self.share(&parcel, None);
            }
        }
    }

    fn show_loading(&mut self, loading: LoadingScreen) {
        if let Screen::Loading(current) = &mut self.screen {
            // After a retry the screen is the same one, so its spinner and its focus carry on.
            **current = loading;
        } else {
            self.set_screen(Screen::Loading(Box::new(loading)));
        }
    }
}
