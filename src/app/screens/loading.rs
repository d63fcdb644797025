//! Waiting for a level's files, or saying why it cannot be played.

use glam::{Affine2, Vec2, vec2};

use super::Go;
use crate::app::campaign::Entry;
use crate::app::ui::{self, DIM, INK, MARGIN, ROW, SMALL_TEXT, Ui};
use crate::draw::{Color, Sprite, Target, TextStyle};
use crate::geometry::Rect;
use crate::level::Problem;
use crate::sim::Inputs;

const RETRY_SECONDS: f32 = 0.15;

pub struct Loading {
    pub entry: Entry,
    pub script: Option<Inputs>,
    /// Empty while the files are still on their way.
    pub problems: Vec<Problem>,
    pub since_try: f32,
}

impl Loading {
    pub fn is_due(&self) -> bool {
        self.problems.is_empty() && self.since_try >= RETRY_SECONDS
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Go> {
        self.since_try += ui.seconds;
        ui.canvas.begin_pass(Target::SCREEN, ui.display.pixels, INK);
        ui.draw_in_units();
        let page = ui.page();
        ui.heading(
            &self.entry.title,
            page.at(0.5, 0.0) + Vec2::Y * 18.0,
            page.size().x - 2.0 * ROW,
        );
        if self.problems.is_empty() {
            let turning = Affine2::from_scale_angle_translation(Vec2::splat(70.0), ui.age * 8.0, page.center());
            ui.canvas.sprite(Sprite::HeroWheel, turning, Color::WHITE);
            ui.canvas.text(
                "Loading",
                page.center() + Vec2::Y * 56.0,
                TextStyle::centered(SMALL_TEXT, DIM).tracked(0.2),
            );
        } else {
            ui::message(ui, &describe(&self.problems), Color::MAGENTA);
            if ui.button(
                Rect::centered(page.at(0.5, 1.0) - Vec2::Y * (ROW / 2.0 + MARGIN), vec2(220.0, ROW)),
                "Try again",
            ) {
                self.problems.clear();
            }
        }
        ui.back_button().then(|| Go::leave(&self.entry))
    }
}

/// The errors, a line each, with files named briefly.
pub fn describe(problems: &[Problem]) -> String {
    let errors = problems
        .iter()
        .filter(|problem| problem.severity == crate::level::Severity::Error);
    let line = |problem: &Problem| {
        format!(
            "{}: {}",
            problem.file.rsplit('/').next().unwrap_or_default(),
            problem.message
        )
    };
    errors.take(5).map(line).collect::<Vec<_>>().join("\n")
}
