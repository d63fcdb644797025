//! The settings, in tabs that are short enough never to need scrolling. Every change takes effect at once.

use glam::Vec2;

use super::transition::Transition;
use crate::app::bindings::{Action, Bindings};
use crate::app::context::Context;
use crate::app::controls::{Button, Device, pad_label};
use crate::app::saves::{Settings, TouchSettings};
use crate::app::ui::style::ROW_SPACING;
use crate::app::ui::{Grid, Ui};

const BACKGROUND_DIMMING: f32 = 0.7;
const MAX_WIDTH: f32 = 720.0;
/// How long an action waits for its new button.
const REBIND_SECONDS: f32 = 5.0;
/// It can be bound only to Pause.
const PAUSE_KEY: &str = "Escape";

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Game,
    Comfort,
    Assists,
    Buttons,
    Touch,
}

impl Tab {
    /// In the order in which they are declared.
    const ALL: [Self; 5] = [Self::Game, Self::Comfort, Self::Assists, Self::Buttons, Self::Touch];

    fn label(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Comfort => "Comfort",
            Self::Assists => "Assists",
            Self::Buttons => "Buttons",
            Self::Touch => "Touch",
        }
    }
}

pub struct SettingsScreen {
    tab: Tab,
    rebinding: Option<Rebinding>,
}

/// An action that is waiting for the player to press its new button.
#[derive(Clone, Copy)]
struct Rebinding {
    action: Action,
    seconds_left: f32,
}

impl SettingsScreen {
    pub fn on_tab(tab: Tab) -> Self {
        Self { tab, rebinding: None }
    }

    /// While this is true, the next press must go to [`Self::finish_rebinding`] and nowhere else.
    pub fn is_waiting_for_button(&self) -> bool {
        self.rebinding.is_some()
    }

    pub fn cancel_rebinding(&mut self) {
        self.rebinding = None;
    }

    /// Binds the button to the action that was waiting, and says so if that changes another action. Escape, or a tilt
    /// of a stick, cancels.
    pub fn finish_rebinding(&mut self, button: &Button, context: &mut Context) {
        let Some(Rebinding { action, .. }) = self.rebinding.take() else {
            return;
        };
        let settings = &mut context.settings;
        let previous_owner = match button {
            Button::Key(code) if code == PAUSE_KEY && action != Action::Pause => None,
            Button::Key(code) => settings.keys.bind(action, code.clone(), &[PAUSE_KEY.to_owned()]),
            Button::Pad { button, .. } => settings.pad.bind(action, *button, &[]),
            Button::Stick { .. } => None,
        };
        if let Some(other) = previous_owner {
            let taken = describe_buttons(context, action);
            let remaining = describe_buttons(context, other);
            let notice = format!("{taken} was taken from {}, which now has {remaining}", other.label());
            context.notices.push(notice);
        }
    }

    /// Back leads to the pause menu in a level, and to the title otherwise.
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context, is_in_level: bool) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("Settings");
        let tabs_area = ui.first_row(MAX_WIDTH);
        let next_tab_index = ui.tabs(tabs_area, &Tab::ALL.map(Tab::label), self.tab as usize);

        let columns = if ui.is_portrait() { 1 } else { 2 };
        let grid = Grid::new(tabs_area.moved(Vec2::Y * ROW_SPACING), columns);
        let mut transition = None;
        match self.tab {
            Tab::Game => transition = show_game_tab(ui, grid, context),
            Tab::Comfort => show_comfort_tab(ui, grid, &mut context.settings),
            Tab::Assists => show_assists_tab(ui, grid, &mut context.settings),
            Tab::Buttons => self.show_buttons_tab(ui, grid, context),
            Tab::Touch => transition = show_touch_tab(ui, grid, &mut context.settings.touch),
        }

        let next_tab = Tab::ALL[next_tab_index];
        if next_tab != self.tab {
            self.tab = next_tab;
            self.rebinding = None;
        }
        if ui.back_button() {
            return Some(if is_in_level {
                Transition::Pause
            } else {
                Transition::Title
            });
        }
        transition
    }

    fn show_buttons_tab(&mut self, ui: &mut Ui, mut grid: Grid, context: &mut Context) {
        if let Some(rebinding) = &mut self.rebinding {
            rebinding.seconds_left -= ui.frame_seconds;
            if rebinding.seconds_left <= 0.0 {
                self.rebinding = None;
            }
        }

        for action in Action::ALL {
            let value = match self.rebinding {
                Some(rebinding) if rebinding.action == action => {
                    format!("Press a key or button ({:.0})", rebinding.seconds_left.ceil())
                }
                _ => describe_buttons(context, action),
            };
            if ui.value_button(grid.next_cell(), action.label(), &value) {
                self.rebinding = Some(Rebinding {
                    action,
                    seconds_left: REBIND_SECONDS,
                });
            }
        }
        if ui.button(grid.next_cell(), "Reset keys and pad") {
            context.settings.keys = Bindings::default();
            context.settings.pad = Bindings::default();
            self.rebinding = None;
        }
    }
}

fn show_game_tab(ui: &mut Ui, mut grid: Grid, context: &mut Context) -> Option<Transition> {
    let settings = &mut context.settings;
    ui.slider(grid.next_cell(), "Music", &mut settings.music, Settings::VOLUME_RANGE);
    ui.slider(
        grid.next_cell(),
        "Effects",
        &mut settings.effects,
        Settings::VOLUME_RANGE,
    );
    ui.toggle(grid.next_cell(), "Ghosts", &mut settings.ghosts);
    ui.toggle(grid.next_cell(), "Timer", &mut settings.timer);
    ui.toggle(grid.next_cell(), "Battery saver (30 fps)", &mut settings.battery_saver);
    if context.can_go_fullscreen {
        ui.toggle(grid.next_cell(), "Full screen", &mut settings.fullscreen);
    }
    let transfer_pressed = ui.button(grid.next_cell(), "Export or import progress");
    transfer_pressed.then_some(Transition::Transfer)
}

fn show_comfort_tab(ui: &mut Ui, mut grid: Grid, settings: &mut Settings) {
    ui.slider(grid.next_cell(), "Shake", &mut settings.shake, Settings::STRENGTH_RANGE);
    ui.slider(
        grid.next_cell(),
        "Distortion",
        &mut settings.distortion,
        Settings::STRENGTH_RANGE,
    );
    ui.slider(
        grid.next_cell(),
        "Flashes",
        &mut settings.flashes,
        Settings::STRENGTH_RANGE,
    );
}

fn show_assists_tab(ui: &mut Ui, mut grid: Grid, settings: &mut Settings) {
    ui.slider(
        grid.next_cell(),
        "Game speed",
        &mut settings.speed,
        Settings::SPEED_RANGE,
    );
    ui.toggle(grid.next_cell(), "Hazards do not kill", &mut settings.harmless);
    ui.note(grid.next_cell(), "Times set with an assist are marked as assisted.");
}

fn show_touch_tab(ui: &mut Ui, mut grid: Grid, touch: &mut TouchSettings) -> Option<Transition> {
    ui.slider(grid.next_cell(), "Size", &mut touch.size, TouchSettings::SIZE_RANGE);
    ui.slider(
        grid.next_cell(),
        "Opacity",
        &mut touch.opacity,
        TouchSettings::OPACITY_RANGE,
    );
    ui.toggle(grid.next_cell(), "Left-handed", &mut touch.left_handed);
    let move_pressed = ui.button(grid.next_cell(), "Move the controls");
    if ui.button(grid.next_cell(), "Reset") {
        *touch = TouchSettings::default();
    }
    move_pressed.then_some(Transition::TouchEditor)
}

/// An action's buttons on the pad if that was used last, and on the keyboard otherwise.
fn describe_buttons(context: &Context, action: Action) -> String {
    let labels: Vec<String> = if context.controls.last_device == Device::Pad {
        let buttons = context.settings.pad.buttons(action);
        buttons.iter().map(|&button| pad_label(button).to_owned()).collect()
    } else {
        let codes = context.settings.keys.buttons(action);
        codes.iter().map(|code| context.controls.labels.key(code)).collect()
    };
    if labels.is_empty() {
        return "nothing".into();
    }
    labels.join(", ")
}
