//! What there is besides the game: its story, to see again, and the gallery of effects.

use super::story::StoryScreen;
use super::transition::{Destination, Transition};
use crate::app::context::Context;
use crate::app::ui::{Grid, Ui};

const BACKGROUND_DIMMING: f32 = 0.7;
const MAX_WIDTH: f32 = 340.0;

pub fn show(ui: &mut Ui, context: &Context) -> Option<Transition> {
    ui.dim_background(BACKGROUND_DIMMING);
    ui.page_title("Extras");

    let mut choices = vec![("The opening", Destination::Story(StoryScreen::opening_again()))];
    if context.campaign.is_won(&context.progress) {
        choices.push(("The ending", Destination::Story(StoryScreen::finale())));
    }
    choices.push(("Gallery of effects", Destination::Gallery));
    let chosen = ui.buttons(Grid::new(ui.first_row(MAX_WIDTH), 1), choices);

    let back = ui.back_button().then_some(Transition::Title);
    chosen.map(Transition::FadeTo).or(back)
}
