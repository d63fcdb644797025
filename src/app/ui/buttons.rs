//! Widgets that are pressed: buttons, tabs and steppers. Lengths are in UI units.

use glam::{Vec2, vec2};

use super::Ui;
use super::input::WidgetKind;
use super::layout::Grid;
use super::style::{CORNER_RADIUS, DIM_COLOR, MARGIN, MEDIUM_TEXT_SIZE, PANEL_COLOR, ROW_HEIGHT, TEXT_SIZE};
use crate::draw::{Border, Color, Sprite, TextStyle};
use crate::geometry::Rect;

/// The halo round the focused button.
const HALO_WIDTH: f32 = 4.0;
const HALO_OPACITY: f32 = 0.18;
/// A button shrinks by this much on each side while a pointer holds it.
const PRESS_INSET: f32 = 2.0;
/// Extra space between a button's letters, in ems.
const LABEL_TRACKING: f32 = 0.04;

/// As a share of the side of the button's area.
const ICON_BUTTON_RADIUS: f32 = 0.41;
/// As a multiple of the button's radius.
const ICON_SCALE: f32 = 1.15;
const ICON_BUTTON_FILL_OPACITY: f32 = 0.5;
const ICON_BUTTON_BORDER_OPACITY: f32 = 0.45;
const ICON_BUTTON_BORDER_WIDTH: f32 = 1.2;
/// The back button's area reaches this far into the page's margin, as its circle is smaller than its area.
const BACK_BUTTON_OVERHANG: f32 = 6.0;
/// As a multiple of the button's radius.
const CROSS_TEXT_SIZE: f32 = 1.7;

const ACTION_SYMBOL_SIZE: f32 = 26.0;

const TAB_HIGHLIGHT_INSET: f32 = 4.0;
const TAB_HIGHLIGHT_RADIUS: f32 = 9.0;
const TAB_HIGHLIGHT_OPACITY: f32 = 0.92;
const TAB_LABEL_PADDING: f32 = 6.0;

struct RoundButton {
    radius: f32,
    symbol_color: Color,
    was_pressed: bool,
}

pub struct StepperResponse {
    /// Steps to the right, less steps to the left.
    pub steps: i32,
    /// The panel between the arrows was pressed.
    pub was_activated: bool,
}

impl Ui<'_> {
    /// Returns whether it was pressed.
    pub fn button(&mut self, area: Rect, label: &str) -> bool {
        let response = self.input.add_widget(area, WidgetKind::Button);
        if response.is_focused {
            let inset = if response.press.is_some() { PRESS_INSET } else { 0.0 };
            let halo = area.grown(HALO_WIDTH - inset);
            self.canvas.panel(
                halo,
                CORNER_RADIUS + HALO_WIDTH,
                Color::MINT.faded(HALO_OPACITY),
                Border::NONE,
            );
            self.canvas
                .panel(area.grown(-inset), CORNER_RADIUS, Color::MINT, Border::NONE);
        } else {
            self.widget_background(area, false);
        }
        let color = if response.is_focused { PANEL_COLOR } else { Color::WHITE };
        let style = TextStyle::centered(TEXT_SIZE, color).tracked(LABEL_TRACKING);
        self.canvas
            .fitted_text(label, area.center(), area.size().x - MARGIN, style);
        response.was_activated
    }

    /// A button by itself, in the middle of the bottom of the page. Returns whether it was pressed.
    pub fn bottom_button(&mut self, width: f32, label: &str) -> bool {
        let center = self.page().at(0.5, 1.0) - Vec2::Y * (ROW_HEIGHT / 2.0 + MARGIN);
        self.button(Rect::centered(center, vec2(width, ROW_HEIGHT)), label)
    }

    /// A button for each label and value, in the grid's next cells. The last fills its row. Returns the value of the one
    /// that was pressed.
    pub fn buttons<T>(&mut self, mut grid: Grid, choices: Vec<(&str, T)>) -> Option<T> {
        let mut chosen = None;
        let count = choices.len();
        for (index, (label, value)) in choices.into_iter().enumerate() {
            let is_last = index + 1 == count;
            let area = if is_last { grid.rest_of_row() } else { grid.next_cell() };
            if self.button(area, label) {
                chosen = Some(value);
            }
        }
        chosen
    }

    /// An empty panel for the caller to draw on, in a list that can be swiped. Returns whether it was pressed.
    pub fn list_item(&mut self, area: Rect) -> bool {
        let response = self.input.add_widget(area, WidgetKind::ListItem);
        self.widget_background(area, response.is_focused);
        response.was_activated
    }

    /// A small button beside a list item, which Left and Right reach from it. Returns whether it was pressed.
    pub fn list_item_action(&mut self, area: Rect, symbol: &str) -> bool {
        let response = self.input.add_widget(area, WidgetKind::ListItemAction);
        self.widget_background(area, response.is_focused);
        let style = TextStyle::centered(ACTION_SYMBOL_SIZE, DIM_COLOR);
        self.canvas.text(symbol, area.center(), style);
        response.was_activated
    }

    /// A round button that only a pointer can press. Returns whether it was pressed.
    pub fn icon_button(&mut self, area: Rect, icon: Sprite, opacity: f32) -> bool {
        let button = self.round_button(area, opacity);
        self.canvas
            .sprite_at(icon, area.center(), button.radius * ICON_SCALE, button.symbol_color);
        button.was_pressed
    }

    /// An arrow in the top left corner. Returns whether it, or the key for Back, was pressed.
    pub fn back_button(&mut self) -> bool {
        let was_pressed = self.icon_button(self.back_button_area(), Sprite::IconLeft, 1.0);
        was_pressed || self.input.back_pressed
    }

    /// The back button as a cross, for a screen that has other arrows near that corner.
    pub fn close_button(&mut self) -> bool {
        let area = self.back_button_area();
        let button = self.round_button(area, 1.0);
        let style = TextStyle::centered(button.radius * CROSS_TEXT_SIZE, button.symbol_color);
        self.canvas.text("×", area.center(), style);
        button.was_pressed || self.input.back_pressed
    }

    fn back_button_area(&self) -> Rect {
        Rect::sized(self.page().min - BACK_BUTTON_OVERHANG, Vec2::splat(ROW_HEIGHT))
    }

    /// Adds the widget and draws its circle. The caller draws a symbol on it.
    fn round_button(&mut self, area: Rect, opacity: f32) -> RoundButton {
        let response = self.input.add_widget(area, WidgetKind::PointerOnly);
        let color = if response.press.is_some() {
            Color::MINT
        } else {
            Color::WHITE
        };
        let radius = area.size().min_element() * ICON_BUTTON_RADIUS;
        let fill = PANEL_COLOR.faded(ICON_BUTTON_FILL_OPACITY * opacity);
        let border = Border::new(
            ICON_BUTTON_BORDER_WIDTH,
            color.faded(ICON_BUTTON_BORDER_OPACITY * opacity),
        );
        self.canvas.circle(area.center(), radius, fill, border);
        RoundButton {
            radius,
            symbol_color: color.faded(opacity),
            was_pressed: response.was_activated,
        }
    }

    /// A row of tabs. It is one widget, which Left and Right step through. Returns the index of the tab to show next.
    pub fn tabs(&mut self, area: Rect, labels: &[&str], current: usize) -> usize {
        let response = self.input.add_widget(area, WidgetKind::Adjustable);
        self.widget_background(area, response.is_focused);
        let tab_width = area.size().x / labels.len() as f32;
        for (index, label) in labels.iter().enumerate() {
            let corner = area.min + Vec2::X * tab_width * index as f32;
            let tab = Rect::sized(corner, vec2(tab_width, area.size().y));
            if index == current {
                let fill = Color::WHITE.faded(TAB_HIGHLIGHT_OPACITY);
                self.canvas.panel(
                    tab.grown(-TAB_HIGHLIGHT_INSET),
                    TAB_HIGHLIGHT_RADIUS,
                    fill,
                    Border::NONE,
                );
            }
            let color = if index == current { PANEL_COLOR } else { DIM_COLOR };
            let style = TextStyle::centered(MEDIUM_TEXT_SIZE, color);
            self.canvas
                .fitted_text(label, tab.center(), tab_width - 2.0 * TAB_LABEL_PADDING, style);
        }

        if response.was_activated
            && let Some(press) = response.press
        {
            let clicked = ((press.position.x - area.min.x) / tab_width) as usize;
            return clicked.min(labels.len() - 1);
        }
        // Select moves on to the next tab, as Right does.
        let steps = response.steps + i32::from(response.was_activated);
        (current as i32 + steps).rem_euclid(labels.len() as i32) as usize
    }

    /// An empty panel for the caller to draw on, which Left and Right step through. Pointers have an arrow at each side.
    pub fn stepper(&mut self, area: Rect) -> StepperResponse {
        let response = self.input.add_widget(area, WidgetKind::Stepper);
        self.widget_background(area, response.is_focused);

        let arrow_size = Vec2::splat(ROW_HEIGHT);
        let arrow_offset = Vec2::X * ROW_HEIGHT / 2.0;
        let left_arrow = Rect::centered(area.at(0.0, 0.5) - arrow_offset, arrow_size);
        let right_arrow = Rect::centered(area.at(1.0, 0.5) + arrow_offset, arrow_size);
        let mut steps = response.steps;
        if self.icon_button(left_arrow, Sprite::IconLeft, 1.0) {
            steps -= 1;
        }
        if self.icon_button(right_arrow, Sprite::IconRight, 1.0) {
            steps += 1;
        }
        StepperResponse {
            steps,
            was_activated: response.was_activated,
        }
    }
}
