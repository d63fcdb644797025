//! Says how to make a level, and gives out the starter project as a zip file.

use glam::{Vec2, vec2};

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::platform::SystemRequest;
use crate::app::ui::style::{MEDIUM_TEXT_SIZE, ROW_SPACING, left_aligned};
use crate::app::ui::{self, Ui};
use crate::draw::Color;
use crate::files::FileError;
use crate::geometry::Rect;
use crate::share::{starter, zip};

const BACKGROUND_DIMMING: f32 = 0.8;
const MAX_WIDTH: f32 = 520.0;
const BUTTON_WIDTH: f32 = 280.0;
/// How often to check whether the project's files have arrived.
const RETRY_SECONDS: f32 = 0.3;
/// The zip file, and the folder inside it.
const PROJECT_NAME: &str = "gyre-levels";
const STEPS: &str = "1. Install Tiled, the free map editor, from mapeditor.org.\n\
                     2. Unzip the starter project, and open gyre.tiled-project in Tiled.\n\
                     3. Change level.tmx. The examples folder shows each idea.\n\
                     4. Open the map in My levels, or drop it on the game.\n\
                     5. Win it, and press Share.";

#[derive(Default)]
pub struct MakeLevelsScreen {
    /// Set from a press of the button until the project's files have all arrived.
    seconds_until_retry: Option<f32>,
}

impl MakeLevelsScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("Make levels");
        let row = ui.first_row(MAX_WIDTH).moved(Vec2::Y * ROW_SPACING / 3.0);
        let style = left_aligned(MEDIUM_TEXT_SIZE, Color::WHITE);
        let size = ui.canvas.paragraph_size(STEPS, row.size().x, style);
        let left = row.center().x - size.x / 2.0;
        let steps = Rect::sized(vec2(left, row.min.y), vec2(row.size().x, size.y));
        ui.canvas.paragraph(STEPS, steps, style);

        let button_top = vec2(row.center().x, steps.max.y + ROW_SPACING / 2.0);
        let button = ui::rect_below(button_top, row.size().with_x(BUTTON_WIDTH));
        let label = match self.seconds_until_retry {
            Some(_) => "Fetching its files",
            None => "Save the starter project",
        };
        if ui.button(button, label) {
            self.seconds_until_retry = Some(0.0);
        }
        if let Some(seconds) = &mut self.seconds_until_retry {
            *seconds -= ui.frame_seconds;
            if *seconds <= 0.0 {
                self.try_to_save(context);
            }
        }
        ui.back_button().then_some(Transition::MyLevels)
    }

    fn try_to_save(&mut self, context: &mut Context) {
        self.seconds_until_retry = None;
        match starter::project_files(&*context.files) {
            Ok(files) => {
                let in_folder = |file: &starter::ProjectFile| format!("{PROJECT_NAME}/{}", file.path);
                let paths: Vec<String> = files.iter().map(in_folder).collect();
                let entries = paths.iter().zip(&files);
                context.system_request = Some(SystemRequest::SaveFile {
                    file_name: format!("{PROJECT_NAME}.zip"),
                    bytes: zip::zip(entries.map(|(path, file)| (path.as_str(), &file.bytes[..]))),
                });
            }
            Err(FileError::Pending) => self.seconds_until_retry = Some(RETRY_SECONDS),
            Err(error) => context.notices.push(format!("The starter project {error}.")),
        }
    }
}
