//! The pause menu.

use glam::{Vec2, vec2};

use super::settings::Page;
use super::{Go, Screen};
use crate::app::session::Session;
use crate::app::ui::{self, DIM, SMALL_TEXT, Ui};
use crate::draw::TextStyle;
use crate::geometry::Rect;

const WIDTH: f32 = 260.0;
const HEADER: f32 = 70.0;

pub fn show(ui: &mut Ui, session: &Session) -> Option<Go> {
    ui.veil(0.62);
    let choices = [
        ("Resume", Go::resume()),
        ("Restart", Go::Restart),
        ("Settings", Go::To(Screen::Settings(Page::default()))),
        (
            if session.entry.index.is_some() {
                "World map"
            } else {
                "Title"
            },
            Go::leave(&session.entry),
        ),
    ];
    let area = Rect::centered(
        ui.page().center() + Vec2::Y * HEADER / 2.0,
        vec2(WIDTH, ui::rows(choices.len())),
    );
    ui.heading("Paused", area.at(0.5, 0.0) - Vec2::Y * (HEADER - 16.0), WIDTH);
    let style = TextStyle::centered(SMALL_TEXT, DIM);
    ui.canvas.fitted_text(
        &session.entry.title,
        area.at(0.5, 0.0) - Vec2::Y * 24.0,
        ui.page().size().x,
        style,
    );
    let mut go = ui.focus.back.then(Go::resume);
    for ((label, choice), cell) in choices.into_iter().zip(ui::grid(area, 1)) {
        if ui.button(cell, label) {
            go = Some(choice);
        }
    }
    go
}
