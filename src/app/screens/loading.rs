//! The screen that waits for a level's files, or says why the level cannot be played.

use glam::{Affine2, Vec2};

use super::transition::Transition;
use crate::app::session::{LevelRequest, LoadError};
use crate::app::ui::Ui;
use crate::app::ui::style::{DIM_COLOR, PANEL_COLOR, SMALL_TEXT_SIZE};
use crate::draw::{Color, Sprite, TextStyle};
use crate::files::file_name;
use crate::level::{Problem, Severity};

/// How often to check whether the files have arrived.
const RETRY_SECONDS: f32 = 0.15;
const MAX_ERRORS_SHOWN: usize = 5;
const DOWNLOAD_FAILED: &str = "This world could not be downloaded. Check your connection.";

const SPINNER_UNITS_PER_TILE: f32 = 70.0;
const SPINNER_RADIANS_PER_SECOND: f32 = 8.0;
/// From the middle of the spinner down to the middle of its label.
const LABEL_DROP: f32 = 56.0;
/// Extra space between letters, in ems.
const LABEL_TRACKING: f32 = 0.2;
const RETRY_BUTTON_WIDTH: f32 = 220.0;

pub struct LoadingScreen {
    pub request: LevelRequest,
    state: LoadError,
    seconds_since_try: f32,
}

impl LoadingScreen {
    pub fn new(request: LevelRequest, state: LoadError) -> Self {
        Self {
            request,
            state,
            seconds_since_try: 0.0,
        }
    }

    pub fn is_time_to_retry(&self) -> bool {
        matches!(self.state, LoadError::Downloading) && self.seconds_since_try >= RETRY_SECONDS
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Transition> {
        self.seconds_since_try += ui.frame_seconds;
        ui.clear_screen(PANEL_COLOR);
        ui.page_title(&self.request.info.title);
        match &self.state {
            LoadError::Downloading => draw_spinner(ui),
            LoadError::DownloadFailed => self.show_failure(ui, DOWNLOAD_FAILED),
            LoadError::BrokenMap(problems) => self.show_failure(ui, &describe_errors(problems)),
        }
        let back_pressed = ui.back_button();
        back_pressed.then(|| Transition::leave_level(&self.request.info))
    }

    fn show_failure(&mut self, ui: &mut Ui, message: &str) {
        ui.message_box(message, Color::MAGENTA);
        if ui.bottom_button(RETRY_BUTTON_WIDTH, "Try again") {
            self.state = LoadError::Downloading;
        }
    }
}

fn draw_spinner(ui: &mut Ui) {
    let center = ui.page().center();
    let angle = ui.seconds_on_screen * SPINNER_RADIANS_PER_SECOND;
    let placement = Affine2::from_scale_angle_translation(Vec2::splat(SPINNER_UNITS_PER_TILE), angle, center);
    ui.canvas.sprite(Sprite::HeroWheel, placement, Color::WHITE);
    let style = TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR).tracked(LABEL_TRACKING);
    ui.canvas.text("Loading", center + Vec2::Y * LABEL_DROP, style);
}

/// A line for each of the first few errors. Warnings are left out.
pub fn describe_errors(problems: &[Problem]) -> String {
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
    let mut lines = Vec::new();
    for error in errors.take(MAX_ERRORS_SHOWN) {
        lines.push(format!("{}: {}", file_name(&error.file), error.message));
    }
    lines.join("\n")
}
