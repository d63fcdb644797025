//! Export and Import, which keep a copy of the player's progress and carry it between devices.

use glam::Vec2;

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::platform::SystemRequest;
use crate::app::saves::export;
use crate::app::ui::style::{ROW_SPACING, TEXT_SIZE};
use crate::app::ui::{Grid, Ui};
use crate::draw::{Color, TextStyle};

const BACKGROUND_DIMMING: f32 = 0.7;
const MAX_WIDTH: f32 = 480.0;
// From the first row down to each note.
const FIRST_NOTE_DROP: f32 = 2.2 * ROW_SPACING;
const SECOND_NOTE_DROP: f32 = 3.4 * ROW_SPACING;

const EXPLANATION: &str = "Export puts your times, medals and shards in a file. Import adds such a file to what is \
                           here, and keeps the best of both.";
const BROWSER_WARNING: &str = "A browser can clear its storage after a week away, and an installed app can start \
                               with none. Export now and then.";

pub fn show(ui: &mut Ui, context: &mut Context) -> Option<Transition> {
    ui.dim_background(BACKGROUND_DIMMING);
    ui.page_title("Your progress");
    let row = ui.first_row(MAX_WIDTH);
    let style = TextStyle::centered(TEXT_SIZE, Color::WHITE);
    ui.canvas
        .fitted_text(&describe_levels_finished(context), row.center(), row.size().x, style);

    let mut grid = Grid::new(row.moved(Vec2::Y * ROW_SPACING), 2);
    if ui.button(grid.next_cell(), "Export") {
        // It takes in what another copy of the game has saved.
        context.save_progress();
        context.system_request = Some(SystemRequest::SaveFile {
            file_name: export::FILE_NAME.into(),
            bytes: export::encode(&context.progress),
        });
    }
    if ui.button(grid.next_cell(), "Import") {
        // One byte past the limit is enough to tell that a file is too large.
        let max_bytes = export::MAX_BYTES + 1;
        context.system_request = Some(SystemRequest::PickExport { max_bytes });
    }

    ui.note(row.moved(Vec2::Y * FIRST_NOTE_DROP), EXPLANATION);
    let is_in_browser = !context.has_disk();
    if is_in_browser {
        ui.note(row.moved(Vec2::Y * SECOND_NOTE_DROP), BROWSER_WARNING);
    }
    ui.back_button().then_some(Transition::Settings)
}

fn describe_levels_finished(context: &Context) -> String {
    let levels = &context.campaign.levels;
    let finished = levels
        .iter()
        .filter(|level| context.progress.is_finished(&level.save_key))
        .count();
    format!("Levels finished: {finished} of {}", levels.len())
}
