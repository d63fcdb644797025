//! The title, over the first level playing itself.

use glam::{Vec2, vec2};

use super::own_maps::OwnMaps;
use super::settings::Page;
use super::{Destination, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::{self, GAP, INK, ROW, Ui};
use crate::draw::{Color, Sprite};
use crate::geometry::Rect;

const WIDEST_LOGO: f32 = 340.0;
const WIDEST_BUTTON: f32 = 132.0;

pub fn show(ui: &mut Ui, shared: &Shared) -> Option<Go> {
    let page = ui.page();
    let shade = Rect::new(ui.screen.at(0.0, 0.62), ui.screen.max);
    ui.canvas.gradient(shade, Color::CLEAR, INK.faded(0.75));
    let width = WIDEST_LOGO.min(page.size().x * 0.85).min(page.size().y * 0.85);
    let scale = width / ui.canvas.sprites.get(Sprite::Logo).frame.size().x;
    let logo = page.at(0.5, 0.17) + Vec2::Y * (ui.age * 1.3).sin() * 3.0;
    ui.canvas
        .sprite_at(Sprite::Logo, logo + vec2(0.0, 3.0), scale, INK.faded(0.4));
    ui.canvas.sprite_at(Sprite::Logo, logo, scale, Color::WHITE);

    let mut others = vec![
        ("Effects", Go::Away(Destination::Gallery)),
        ("Settings", Go::To(Screen::Settings(Page::default()))),
    ];
    others.extend(
        shared
            .own_maps
            .as_ref()
            .map(|_| ("My maps", Go::To(Screen::OwnMaps(OwnMaps::default())))),
    );
    others.extend(shared.can_quit.then_some(("Quit", Go::Quit)));
    let columns = if ui.is_portrait() { 2 } else { others.len() };
    let size = vec2(
        (columns as f32 * (WIDEST_BUTTON + GAP) - GAP).min(page.size().x),
        ui::rows(others.len().div_ceil(columns)),
    );
    let area = Rect::sized(
        page.at(0.5, if ui.is_portrait() { 0.95 } else { 1.0 }) - size * vec2(0.5, 1.0),
        size,
    );

    let play = Rect::centered(
        area.at(0.5, 0.0) - Vec2::Y * (GAP + ROW * 0.6),
        vec2(2.0 * WIDEST_BUTTON + GAP, ROW * 1.1),
    );
    let has_begun = shared
        .campaign
        .0
        .iter()
        .any(|entry| shared.progress.is_finished(&entry.key));
    let mut go = None;
    // A newcomer need not even find the button.
    let tapped_anywhere = !has_begun && ui.focus.drag.is_some_and(|drag| drag.ended);
    if ui.button(play, if has_begun { "Continue" } else { "Play" }) || tapped_anywhere {
        let to_map = Go::Away(Destination::Map(shared.campaign.frontier(&shared.progress)));
        go = if has_begun {
            Some(to_map)
        } else {
            shared.campaign.0.first().map(Go::play)
        };
    }
    for ((label, destination), cell) in others.into_iter().zip(ui::grid(area, columns)) {
        if ui.button(cell, label) {
            go = Some(destination);
        }
    }
    go
}
