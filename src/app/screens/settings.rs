//! Settings, in tabs short enough never to need scrolling. Every change takes effect at once.

use glam::{Vec2, vec2};

use super::{Go, Screen};
use crate::app::controls::{Action, Button, Device, TouchSettings, pad_label};
use crate::app::saves::Settings;
use crate::app::shared::Shared;
use crate::app::ui::{self, GAP, ROW, Ui};
use crate::geometry::Rect;

const TABS: [&str; 5] = ["Game", "Comfort", "Assists", "Buttons", "Touch"];
const WIDEST: f32 = 720.0;
/// Seconds for which a binding waits for its button.
const LISTEN_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct Page {
    tab: usize,
    /// The action that is waiting for a button, and for how much longer.
    listening: Option<(Action, f32)>,
}

impl Page {
    pub fn touch_tab() -> Self {
        Self {
            tab: TABS.len() - 1,
            listening: None,
        }
    }

    /// Returns whether the press was taken as a new binding.
    pub fn capture(&mut self, button: &Button, settings: &mut Settings) -> bool {
        let Some((action, _)) = self.listening.take() else {
            return false;
        };
        match button {
            // Escape always pauses, so here it is free to mean "never mind".
            Button::Key(code) if code == "Escape" && action != Action::Pause => {}
            Button::Key(code) => settings.keys.bind(action, code.clone()),
            Button::Pad(_, button) => settings.pad.bind(action, *button),
            Button::Stick(..) => {}
        }
        true
    }

    /// `back` is the screen that it was opened from.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, back: Screen) -> Option<Go> {
        ui.veil(0.7);
        let page = ui.page();
        ui.heading(
            "Settings",
            page.at(0.5, 0.0) + Vec2::Y * 18.0,
            page.size().x - 2.0 * ROW,
        );
        let width = page.size().x.min(WIDEST);
        let tabs = Rect::sized(page.at(0.5, 0.0) + vec2(-width / 2.0, ROW - 4.0), vec2(width, ROW));
        let tab = ui.tabs(tabs, &TABS, self.tab);
        let mut cells = ui::grid(tabs.moved(Vec2::Y * (ROW + GAP)), if ui.is_portrait() { 1 } else { 2 });
        let mut cell = || cells.next().unwrap_or(tabs);
        let (settings, mut go) = (&mut shared.settings, None);
        match TABS[self.tab] {
            "Game" => {
                ui.slider(cell(), "Music", &mut settings.music, Settings::SHARE);
                ui.slider(cell(), "Effects", &mut settings.effects, Settings::SHARE);
                ui.toggle(cell(), "Ghosts", &mut settings.ghosts);
                ui.toggle(cell(), "Timer", &mut settings.timer);
                ui.toggle(cell(), "Battery saver (30 fps)", &mut settings.battery_saver);
                if shared.can_fill_screen {
                    ui.toggle(cell(), "Full screen", &mut settings.fullscreen);
                }
            }
            "Comfort" => {
                ui.slider(cell(), "Shake", &mut settings.shake, Settings::SHARE);
                ui.slider(cell(), "Distortion", &mut settings.distortion, Settings::SHARE);
                ui.slider(cell(), "Flashes", &mut settings.flashes, Settings::SHARE);
            }
            "Assists" => {
                ui.slider(cell(), "Game speed", &mut settings.speed, Settings::SPEED);
                ui.toggle(cell(), "Hazards do not kill", &mut settings.harmless);
                ui.note(cell(), "Times set with an assist are marked as assisted.");
            }
            "Buttons" => self.bindings(ui, shared, &mut cell),
            _ => {
                ui.slider(cell(), "Size", &mut settings.touch.size, Settings::TOUCH_SIZE);
                ui.slider(cell(), "Opacity", &mut settings.touch.opacity, Settings::TOUCH_OPACITY);
                ui.toggle(cell(), "Left-handed", &mut settings.touch.left_handed);
                go = ui
                    .button(cell(), "Move the controls")
                    .then_some(Go::To(Screen::TouchEditor));
                if ui.button(cell(), "Reset") {
                    settings.touch = TouchSettings::default();
                }
            }
        }
        if std::mem::replace(&mut self.tab, tab) != tab {
            self.listening = None;
        }
        if ui.back_button() { Some(Go::To(back)) } else { go }
    }

    fn bindings(&mut self, ui: &mut Ui, shared: &mut Shared, cell: &mut impl FnMut() -> Rect) {
        self.listening = self
            .listening
            .map(|(action, left)| (action, left - ui.seconds))
            .filter(|it| it.1 > 0.0);
        let (settings, controls) = (&mut shared.settings, &shared.controls);
        for action in Action::ALL {
            let bound: Vec<String> = match self.listening {
                Some((waiting, left)) if waiting == action => {
                    vec![format!("Press a key or button ({:.0})", left.ceil())]
                }
                _ if controls.device == Device::Pad => settings
                    .pad
                    .buttons(action)
                    .iter()
                    .map(|&it| pad_label(it).into())
                    .collect(),
                _ => settings
                    .keys
                    .buttons(action)
                    .iter()
                    .map(|code| controls.key_label(code))
                    .collect(),
            };
            if ui.entry(cell(), action.name(), &bound.join(", ")) {
                self.listening = Some((action, LISTEN_SECONDS));
            }
        }
        if ui.button(cell(), "Reset keys and pad") {
            (settings.keys, settings.pad, self.listening) = Default::default();
        }
    }
}
