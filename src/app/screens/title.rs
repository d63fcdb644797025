//! The title screen, which is drawn over a replay of the first level.

use glam::{Vec2, vec2};

use super::story::StoryScreen;
use super::transition::{Destination, Transition};
use crate::app::context::Context;
use crate::app::ui::style::{GAP, PANEL_COLOR, ROW_HEIGHT};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::{Color, Sprite};
use crate::geometry::Rect;

/// The level darkens from this share of the screen's height downwards, so that the buttons stand out.
const SHADE_TOP: f32 = 0.62;
const SHADE_OPACITY: f32 = 0.75;

const LOGO_MAX_WIDTH: f32 = 340.0;
/// As a share of the page's shorter side.
const LOGO_MAX_SHARE: f32 = 0.85;
/// As a share of the page's height.
const LOGO_Y: f32 = 0.17;
const LOGO_BOB_RADIANS_PER_SECOND: f32 = 1.3;
const LOGO_BOB_HEIGHT: f32 = 3.0;
const LOGO_SHADOW_OFFSET: Vec2 = vec2(0.0, 3.0);
const LOGO_SHADOW_OPACITY: f32 = 0.4;

const BUTTON_MAX_WIDTH: f32 = 132.0;
const MAX_IN_ONE_PORTRAIT_ROW: usize = 3;
const PORTRAIT_COLUMNS: usize = 2;
/// As a share of the page's height.
const PORTRAIT_MENU_BOTTOM: f32 = 0.95;
const PLAY_BUTTON_SIZE: Vec2 = vec2(2.0 * BUTTON_MAX_WIDTH + GAP, ROW_HEIGHT * 1.1);
/// From the top of the other buttons up to the middle of the Play button.
const PLAY_BUTTON_RISE: f32 = GAP + ROW_HEIGHT * 0.6;

pub fn show(ui: &mut Ui, context: &Context) -> Option<Transition> {
    let shade = Rect::new(ui.screen.at(0.0, SHADE_TOP), ui.screen.max);
    ui.canvas
        .gradient(shade, Color::CLEAR, PANEL_COLOR.faded(SHADE_OPACITY));
    draw_logo(ui);

    let mut choices = vec![
        ("Extras", Transition::Extras),
        ("Settings", Transition::Settings),
        ("My levels", Transition::MyLevels),
    ];
    if context.can_quit {
        choices.push(("Quit", Transition::Quit));
    }
    let columns = if ui.is_portrait() && choices.len() > MAX_IN_ONE_PORTRAIT_ROW {
        PORTRAIT_COLUMNS
    } else {
        choices.len()
    };
    let menu = menu_area(ui, columns, choices.len().div_ceil(columns));

    let play_area = Rect::centered(menu.at(0.5, 0.0) - Vec2::Y * PLAY_BUTTON_RISE, PLAY_BUTTON_SIZE);
    let play = play_button(ui, context, play_area);
    let other = ui.buttons(Grid::new(menu, columns), choices);
    other.or(play)
}

fn draw_logo(ui: &mut Ui) {
    let page = ui.page();
    let width = LOGO_MAX_WIDTH.min(page.size().min_element() * LOGO_MAX_SHARE);
    let scale = width / ui.canvas.sprites.get(Sprite::Logo).frame.size().x;
    let bob = (ui.seconds_on_screen * LOGO_BOB_RADIANS_PER_SECOND).sin() * LOGO_BOB_HEIGHT;
    let center = page.at(0.5, LOGO_Y) + Vec2::Y * bob;
    let shadow_color = PANEL_COLOR.faded(LOGO_SHADOW_OPACITY);
    ui.canvas
        .sprite_at(Sprite::Logo, center + LOGO_SHADOW_OFFSET, scale, shadow_color);
    ui.canvas.sprite_at(Sprite::Logo, center, scale, Color::WHITE);
}

/// The area of the buttons under Play.
fn menu_area(ui: &Ui, columns: usize, rows: usize) -> Rect {
    let page = ui.page();
    let full_width = columns as f32 * (BUTTON_MAX_WIDTH + GAP) - GAP;
    let size = vec2(full_width.min(page.size().x), ui::height_of_rows(rows));
    let bottom = if ui.is_portrait() { PORTRAIT_MENU_BOTTOM } else { 1.0 };
    ui::rect_above(page.at(0.5, bottom), size)
}

/// It leads to the world map once a level has been finished, and until then to the opening and the first level.
fn play_button(ui: &mut Ui, context: &Context, area: Rect) -> Option<Transition> {
    if let Some(level_index) = context.campaign.level_to_continue_from(&context.progress) {
        let was_pressed = ui.button(area, "Continue");
        return was_pressed.then_some(Transition::FadeTo(Destination::WorldMap { level_index }));
    }
    let was_pressed = ui.button(area, "Play");
    // A new player need not even find the button.
    let tapped_elsewhere = ui.input.drag.is_some_and(|drag| drag.just_ended);
    (was_pressed || tapped_elsewhere).then(|| Transition::FadeTo(Destination::Story(StoryScreen::opening())))
}
