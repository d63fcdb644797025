//! Asks before a level is taken off "My levels".

use glam::Vec2;

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::saves::shelf;
use crate::app::ui::style::ROW_SPACING;
use crate::app::ui::{DOUBLE_TAP_SECONDS, Grid, Ui};

const BACKGROUND_DIMMING: f32 = 0.8;
const MAX_WIDTH: f32 = 440.0;
const REASSURANCE: &str = "Your times are kept, and come back if you open it again. No file of yours is deleted.";

pub struct Removal {
    /// Its name on the shelf.
    pub file: String,
    pub question: String,
}

impl Removal {
    pub fn show(&self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("My levels");
        let first_row = ui.first_row(MAX_WIDTH);
        let row = |index: f32| first_row.moved(Vec2::Y * index * ROW_SPACING);
        ui.statement(row(1.0), &self.question);
        ui.note(row(2.0), REASSURANCE);

        let mut buttons = Grid::new(row(3.0), 2);
        let keep = ui.button(buttons.next_cell(), "Keep");
        let remove = ui.button(buttons.next_cell(), "Remove");
        let back = ui.back_button();
        // A double tap on the list must remove nothing.
        if ui.seconds_on_screen < DOUBLE_TAP_SECONDS {
            return None;
        }
        if remove && let Err(cause) = shelf::remove(context.save_files.store(), &self.file) {
            context.notices.push(cause);
        }
        (keep || remove || back).then_some(Transition::MyLevels)
    }
}
