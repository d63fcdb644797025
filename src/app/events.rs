//! Sends each event from the host to the controls, the menu or the level.

use glam::Vec2;

use super::bindings::Action;
use super::controls::{Button, Device, MenuAction, StickButton};
use super::host_events::{HostEvent, Pointer, PointerPhase};
use super::platform::SystemRequest;
use super::screens::{Screen, Transition};
use super::{App, ui};

/// In play, the cursor is shown for this long after the mouse has moved.
const CURSOR_SECONDS: f32 = 2.0;
/// The two taps of a double tap are within this many points of each other.
const DOUBLE_TAP_DISTANCE: f32 = 24.0;

/// A key with a fixed job, which it does unless the player has bound it to an action.
#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    Pause,
    ToggleProfiler,
    ToggleWorkings,
    ToggleFullscreen,
    TeleportHero,
}

impl Shortcut {
    fn of(button: &Button) -> Option<Self> {
        let Button::Key(code) = button else { return None };
        match code.as_str() {
            "Escape" => Some(Self::Pause),
            "F3" => Some(Self::ToggleProfiler),
            "F4" => Some(Self::ToggleWorkings),
            "F11" => Some(Self::ToggleFullscreen),
            "KeyT" => Some(Self::TeleportHero),
            _ => None,
        }
    }
}

impl App {
    /// Call it for each event, between frames.
    pub fn handle(&mut self, event: HostEvent) {
        match event {
            HostEvent::Key { code, label, down } => {
                if let Some(label) = label {
                    self.context.controls.labels.learn_key(&code, &label);
                }
                self.on_button(&Button::Key(code), down);
            }
            HostEvent::PadButton { pad, button, down } => self.on_button(&Button::Pad { pad, button }, down),
            HostEvent::PadStick { pad, tilt } => self.on_stick(pad, tilt),
            HostEvent::PadGone { pad } => self.on_pad_unplugged(pad),
            HostEvent::Pointer {
                pointer,
                phase,
                position,
            } => self.on_pointer(pointer, phase, position),
            HostEvent::Wheel(points) => self.menu_input.handle_wheel(points),
            HostEvent::Resized(display) => self.on_resize(display),
            HostEvent::Rotated => self.interrupt(),
            HostEvent::Back => self.on_system_back(),
            HostEvent::Focus(true) => {
                self.in_background = false;
                // The player may be coming from another copy of the game.
                self.context.save_progress();
            }
            HostEvent::Focus(false) => self.on_focus_lost(),
            HostEvent::Fullscreen(is_fullscreen) => self.on_fullscreen_change(is_fullscreen),
            HostEvent::FilesChanged => self.reload_custom_map(),
            HostEvent::StoreChanged => self.context.save_progress(),
            HostEvent::Opened(incoming) => self.open_incoming(incoming),
            HostEvent::PasteKeys => self.paste_link(),
        }
    }

    /// A stick acts as four buttons, one for each direction.
    fn on_stick(&mut self, pad: usize, tilt: Vec2) {
        for StickButton { button, is_down } in self.context.controls.stick_as_buttons(pad, tilt) {
            self.on_button(&button, is_down);
        }
    }

    fn on_button(&mut self, button: &Button, is_down: bool) {
        if !is_down {
            self.context.controls.release(button);
            return;
        }
        let is_new_press = self.context.controls.press(button, &self.context.settings);
        if !is_new_press {
            return;
        }
        self.in_background = false;
        self.last_lift = None;

        if let Screen::Settings(screen) = &mut self.screen
            && screen.is_waiting_for_button()
        {
            screen.finish_rebinding(button, &mut self.context);
            self.context.controls.release_all();
            return;
        }
        self.on_press(button);
    }

    fn on_press(&mut self, button: &Button) {
        let mut action = button.action(&self.context.settings);
        let shortcut = if action.is_none() { Shortcut::of(button) } else { None };
        match shortcut {
            Some(Shortcut::Pause) => action = Some(Action::Pause),
            Some(Shortcut::ToggleProfiler) => self.profiler.is_visible = !self.profiler.is_visible,
            Some(Shortcut::ToggleWorkings) => self.context.shows_workings = !self.context.shows_workings,
            Some(Shortcut::ToggleFullscreen) => self.toggle_fullscreen(),
            Some(Shortcut::TeleportHero) | None => {}
        }

        if self.fade.is_fading_out() {
            return;
        }
        if self.screen.is_play() {
            self.on_press_in_play(action, shortcut);
        } else {
            self.on_press_in_menu(action, button.menu_action(&self.context.settings));
        }
    }

    /// The hero's own actions are not handled here: each tick reads them from the controls.
    fn on_press_in_play(&mut self, action: Option<Action>, shortcut: Option<Shortcut>) {
        if action == Some(Action::Pause) {
            self.apply(Transition::Pause);
        } else if action == Some(Action::Restart) {
            self.apply(Transition::Restart);
        } else if shortcut == Some(Shortcut::TeleportHero) && self.is_editing_map() {
            self.teleport_hero_to_mouse();
        }
    }

    /// A button that means something to menus does only that, whatever it is bound to.
    fn on_press_in_menu(&mut self, action: Option<Action>, menu_action: Option<MenuAction>) {
        if let Some(menu_action) = menu_action {
            self.menu_input.handle_action(menu_action);
            return;
        }
        match (&self.screen, action) {
            (Screen::Pause, Some(Action::Pause)) => self.apply(Transition::Resume),
            (Screen::Pause, Some(Action::Retry)) => self.apply(Transition::Retry),
            (Screen::Pause | Screen::Results(_), Some(Action::Restart)) => self.apply(Transition::Restart),
            _ => {}
        }
    }

    /// `position` is in points.
    fn on_pointer(&mut self, pointer: Pointer, phase: PointerPhase, position: Vec2) {
        if phase == PointerPhase::Down {
            self.in_background = false;
        }
        let in_units = position / ui::points_per_unit(&self.context.display);
        let is_ignored = phase == PointerPhase::Down && self.is_second_tap_on_new_menu(position);
        let pressed_widget = !is_ignored && self.menu_input.handle_pointer(pointer, phase, in_units);
        if phase == PointerPhase::Up {
            self.last_lift = Some(position);
        }
        match pointer {
            Pointer::Mouse => {
                self.mouse_position = position;
                self.cursor_seconds_left = CURSOR_SECONDS;
            }
            Pointer::Finger(finger) => {
                if phase == PointerPhase::Down {
                    self.context.controls.last_device = Device::Touch;
                }
                let layout = self.context.touch_layout();
                if !self.screen.is_play() {
                    self.context.controls.touch_in_menu(finger, phase, position, &layout);
                } else if !pressed_widget {
                    self.context.controls.touch(finger, phase, position, &layout);
                }
            }
        }
    }

    /// The first tap of a double one has changed the screen, so the second would land on something that is yet to be seen.
    fn is_second_tap_on_new_menu(&self, position: Vec2) -> bool {
        let is_new_menu = !self.screen.is_play() && self.seconds_on_screen < ui::DOUBLE_TAP_SECONDS;
        let is_near = |lift: Vec2| lift.distance(position) < DOUBLE_TAP_DISTANCE;
        is_new_menu && self.opening_lift.is_some_and(is_near)
    }

    fn toggle_fullscreen(&mut self) {
        if self.context.can_go_fullscreen {
            self.context.settings.fullscreen = !self.context.settings.fullscreen;
        }
    }

    /// Whether the level in play is a file on the disk, which its maker may have open in Tiled.
    pub(super) fn is_editing_map(&self) -> bool {
        let is_on_disk = self.session.as_ref().is_some_and(|session| session.info.is_on_disk());
        is_on_disk && self.context.has_disk()
    }

    fn teleport_hero_to_mouse(&mut self) {
        let Some(session) = &mut self.session else { return };
        let display = self.context.display;
        let pixel = self.mouse_position / display.size * display.pixels.as_vec2();
        let had_room = session.teleport_hero(session.view.world_at(pixel));
        if !had_room {
            self.context.notices.push("There is no room for the hero there");
        }
    }

    fn reload_custom_map(&mut self) {
        let Some(session) = &mut self.session else { return };
        if !session.info.is_on_disk() {
            return;
        }
        session.reload(&mut self.context);
        if matches!(self.screen, Screen::Pause | Screen::Results(_) | Screen::Share(_)) {
            self.apply(Transition::Resume);
        }
    }

    /// In play the same keys may be the hero's.
    fn paste_link(&mut self) {
        if !self.screen.is_play() {
            self.context.system_request = Some(SystemRequest::PasteLink);
        }
    }
}
