//! The pause menu.

use glam::{Vec2, vec2};

use super::transition::Transition;
use crate::app::session::{Mode, Session};
use crate::app::ui::style::{DIM_COLOR, SMALL_TEXT_SIZE};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::TextStyle;
use crate::geometry::Rect;

const BACKGROUND_DIMMING: f32 = 0.62;
const MENU_WIDTH: f32 = 280.0;
const MENU_ROWS: usize = 4;
/// The room above the buttons, for the heading and the level's title.
const HEADER_HEIGHT: f32 = 70.0;
// From the top of the buttons up to the middle of each line.
const HEADING_RISE: f32 = 54.0;
const LEVEL_TITLE_RISE: f32 = 24.0;

pub fn show(ui: &mut Ui, session: &Session) -> Option<Transition> {
    let page = ui.page();
    let menu_size = vec2(MENU_WIDTH, ui::height_of_rows(MENU_ROWS));
    let menu = Rect::centered(page.center() + Vec2::Y * HEADER_HEIGHT / 2.0, menu_size);
    let menu_top = menu.at(0.5, 0.0);

    ui.dim_background(BACKGROUND_DIMMING);
    ui.heading("Paused", menu_top - Vec2::Y * HEADING_RISE, MENU_WIDTH);
    let title_center = menu_top - Vec2::Y * LEVEL_TITLE_RISE;
    let style = TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR);
    ui.canvas
        .fitted_text(&title_and_author(session), title_center, page.size().x, style);

    let mut rows = Grid::new(menu, 1);
    let mut chosen = None;
    for choices in choices(session) {
        let pressed = ui.buttons(Grid::new(rows.next_cell(), choices.len()), choices);
        chosen = chosen.or(pressed);
    }
    let back = ui.input.back_pressed.then_some(Transition::Resume);
    chosen.or(back)
}

fn title_and_author(session: &Session) -> String {
    let title = &session.info.title;
    match session.sim.level().properties.author.as_str() {
        "" => title.clone(),
        author => format!("{title}, by {author}"),
    }
}

/// For each row, the label of each button and where it leads.
fn choices(session: &Session) -> [Vec<(&'static str, Transition)>; MENU_ROWS] {
    let mut ways_back = vec![("Restart", Transition::Restart)];
    if !session.is_replay() {
        ways_back.push(("Checkpoint", Transition::Retry));
    }
    let leave_label = if session.marathon().is_some() {
        "Leave the marathon"
    } else {
        Transition::leave_label(&session.info)
    };
    let mut others = vec![("Settings", Transition::Settings)];
    if let Some(run) = session.rival_run() {
        let watch = Transition::open_level(&session.info, Mode::Watch(run.clone()));
        others.push(("Watch theirs", watch));
    }
    [
        vec![("Resume", Transition::Resume)],
        ways_back,
        others,
        vec![(leave_label, Transition::leave_session(session))],
    ]
}
