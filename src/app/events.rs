//! Where each event from the host goes.

use glam::Vec2;

use super::campaign::Entry;
use super::controls::{Action, Button, Device};
use super::screens::{Go, Screen};
use super::{App, HostEvent, Phase, Pointer, ui};
use crate::files::is_map;

/// Seconds for which a mouse that has moved is still shown.
const MOUSE_SECONDS: f32 = 2.0;

impl App {
    pub fn handle(&mut self, event: HostEvent) {
        match event {
            HostEvent::Key { code, label, down } => {
                label.inspect(|label| self.shared.controls.learn_label(&code, label));
                self.button(&Button::Key(code), down);
            }
            HostEvent::PadButton { pad, button, down } => self.button(&Button::Pad(pad, button), down),
            HostEvent::PadStick { pad, tilt } => {
                self.shared
                    .controls
                    .stick_buttons(pad, tilt)
                    .iter()
                    .for_each(|(side, down)| self.button(side, *down));
            }
            HostEvent::PadGone { pad } => {
                self.shared.controls.unplug(pad);
                if self.shared.controls.device == Device::Pad {
                    self.pause();
                }
            }
            HostEvent::Pointer {
                pointer,
                phase,
                position,
            } => self.point(pointer, phase, position),
            HostEvent::Wheel(distance) => self.focus.turn_wheel(distance),
            HostEvent::Resized(display) => {
                // The controls have moved from under the fingers.
                if display.size != self.shared.display.size {
                    self.shared.controls.thumbs = Default::default();
                    self.focus.let_go();
                }
                self.shared.display = display.usable();
            }
            HostEvent::Focus(true) => self.in_background = false,
            HostEvent::Focus(false) => {
                self.in_background = true;
                self.shared.controls.let_go();
                self.focus.let_go();
                // Someone editing the map leaves the window all the time, and wants to see the level, not a menu.
                if !self.is_editing() {
                    self.pause();
                }
                self.save();
            }
            HostEvent::Fullscreen(filled) => self.shared.settings.fullscreen = filled,
            HostEvent::FilesChanged => self.reload(),
            HostEvent::MapDropped(path) => self.open_dropped(path),
        }
    }

    fn button(&mut self, button: &Button, down: bool) {
        if !self.shared.controls.set(button, down, &self.shared.settings) {
            return;
        }
        self.in_background = false;
        if let Screen::Settings(page) = &mut self.screen
            && page.capture(button, &mut self.shared.settings)
        {
            return self.shared.controls.let_go();
        }
        let key = if let Button::Key(code) = button {
            code.as_str()
        } else {
            ""
        };
        let action = button
            .action(&self.shared.settings)
            .or((key == "Escape").then_some(Action::Pause));
        let nav = button.nav(&self.shared.settings);
        match (&self.screen, action, key) {
            (_, None, "F3") => self.overlay.shown ^= true,
            (_, None, "F11") => self.shared.settings.fullscreen ^= self.shared.can_fill_screen,
            _ if self.curtain.is_closing() => {}
            (Screen::Play(_), Some(Action::Pause), _) => self.pause(),
            (Screen::Play(_), Some(Action::Restart), _) => self.go(Go::Restart),
            (Screen::Play(_), None, "KeyT") if self.is_editing() => self.put_hero_at_mouse(),
            (Screen::Play(_), ..) => {}
            (Screen::Pause, Some(Action::Pause), _) if nav.is_none() => self.go(Go::resume()),
            (Screen::Pause | Screen::Results(_), Some(Action::Restart), _) if nav.is_none() => self.go(Go::Restart),
            _ => nav.into_iter().for_each(|nav| self.focus.navigate(nav)),
        }
    }

    fn point(&mut self, pointer: Pointer, phase: Phase, position: Vec2) {
        self.in_background &= phase != Phase::Down;
        let on_widget = self
            .focus
            .point(pointer, phase, position / ui::points_per_unit(&self.shared.display));
        let Pointer::Finger(finger) = pointer else {
            (self.mouse, self.mouse_shown) = (position, MOUSE_SECONDS);
            return;
        };
        if phase == Phase::Down {
            self.shared.controls.device = Device::Touch;
        }
        if matches!(self.screen, Screen::Play(_)) && !on_widget {
            let layout = self.shared.touch_layout();
            self.shared.controls.touch(finger, phase, position, &layout);
        }
    }

    fn pause(&mut self) {
        if matches!(self.screen, Screen::Play(_)) && !self.curtain.is_closing() {
            self.go(Go::To(Screen::Pause));
        }
    }

    /// Whether the level in play is a file that its maker may be working on.
    fn is_editing(&self) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.entry.index.is_none())
            && self.shared.own_maps.is_some()
    }

    fn put_hero_at_mouse(&mut self) {
        let Some(session) = &mut self.session else { return };
        let display = self.shared.display;
        let foot = session
            .view
            .world_at(self.mouse / display.size * display.pixels.as_vec2());
        if !session.put_hero(foot) {
            self.shared.notices.show("There is no room for the hero there".into());
        }
    }

    fn reload(&mut self) {
        if let Some(session) = self.session.as_mut().filter(|session| session.entry.index.is_none()) {
            session.reload(&mut self.shared);
            if matches!(self.screen, Screen::Pause | Screen::Results(_)) {
                self.go(Go::resume());
            }
        }
    }

    fn open_dropped(&mut self, path: String) {
        if !is_map(&path) {
            return self
                .shared
                .notices
                .show("That is not a Tiled map: its name should end in .tmx or .tmj".into());
        }
        self.go(Go::play(&Entry::own(&path)));
        self.shared.dropped_maps.insert(path);
    }
}
