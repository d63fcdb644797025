//! What the system does to the game: it takes the focus, turns the screen, unplugs a pad or goes Back.
//! Each pauses the level, or makes one that is loading start paused. `interrupt` has the one exception.

use super::App;
use super::controls::{Device, MenuAction};
use super::host_events::Display;
use super::saves::Orientation;
use super::screens::{Screen, Transition};

/// A thumb at the screen's edge can go Back by accident, and twice running. The second must not end the run.
const STRAY_BACK_SECONDS: f32 = 0.6;

impl App {
    pub(super) fn on_pad_unplugged(&mut self, pad: usize) {
        self.context.controls.release_pad(pad);
        let controls = &self.context.controls;
        let was_in_use = controls.last_device == Device::Pad && controls.last_pad == Some(pad);
        if was_in_use {
            self.pause();
        }
    }

    /// Pauses only if the orientation changes. A browser also resizes whenever its bars slide in or out.
    pub(super) fn on_resize(&mut self, display: Display) {
        let display = display.usable();
        let has_turned = Orientation::of(&display) != Orientation::of(&self.context.display);
        self.context.display = display;
        if has_turned {
            self.interrupt();
        }
    }

    pub(super) fn on_focus_lost(&mut self) {
        self.in_background = true;
        self.context.controls.release_all();
        self.interrupt();
        self.save();
    }

    /// The game never sees the Escape or the Back that leaves full screen, so leaving it pauses instead.
    pub(super) fn on_fullscreen_change(&mut self, is_fullscreen: bool) {
        let was_left_by_system = self.context.settings.fullscreen && !is_fullscreen;
        self.context.settings.fullscreen = is_fullscreen;
        if was_left_by_system {
            self.interrupt();
        }
    }

    /// The system's Back pauses in play, leaves the level from the pause menu, and otherwise goes back a menu.
    pub(super) fn on_system_back(&mut self) {
        if matches!(self.screen, Screen::Play(_) | Screen::Building) || self.fade.is_fading_out() {
            self.pause();
            return;
        }
        match (&mut self.screen, &self.session) {
            (Screen::Pause, _) if self.seconds_on_screen < STRAY_BACK_SECONDS => {}
            (Screen::Pause, Some(session)) => self.apply(Transition::leave_session(session)),
            (Screen::Settings(settings), _) if settings.is_waiting_for_button() => settings.cancel_rebinding(),
            _ => self.menu_input.handle_action(MenuAction::Back),
        }
    }

    /// Drops any press of a menu that is under way, and pauses.
    pub(super) fn interrupt(&mut self) {
        self.menu_input.cancel_presses();
        // Someone editing the map leaves and resizes the window all the time, and wants to see the level, not a menu.
        if !self.is_editing_map() {
            self.pause();
        }
    }

    fn pause(&mut self) {
        let is_loading = matches!(self.screen, Screen::Building | Screen::Loading(_));
        if self.fade.is_fading_out() || is_loading {
            self.pause_on_arrival = true;
        } else if self.screen.is_play() {
            self.apply(Transition::Pause);
        }
    }
}
