//! The results of a level or of a marathon, and where to go next.

mod card;
mod level;
mod marathon;

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::saves::RunResult;
use crate::app::session::Session;
use crate::app::ui::Ui;

pub fn show(ui: &mut Ui, context: &Context, session: &Session, result: RunResult) -> Option<Transition> {
    let card = match (session.marathon(), session.marathon_result) {
        (Some(marathon), Some(result)) => marathon::card(context, session, marathon, result),
        _ => level::card(context, session, result),
    };
    card.show(ui)
}
