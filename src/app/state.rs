//! The game's state as JSON, for the page's API and for tests.

use serde_json::{Value, json};

use super::screens::{Screen, gates, play};
use super::session::Session;
use super::{App, ui};
use crate::geometry::Rect;
use crate::sim::{Input, replay};
use crate::view::gallery::EXHIBITS;

impl App {
    /// What the page's `gyre.state()` returns. Areas are in points.
    pub fn state(&self) -> Value {
        let mut state = match self.chosen_session() {
            Some(session) => replay::trace_line(&session.sim),
            None => json!({}),
        };
        state["controls"] = self.touch_controls_json();
        state["screen"] = self.screen.name().into();
        state["frames"] = self.frame_count.into();
        state["held"] = self.context.controls.last_input.to_string().into();
        state["notices"] = json!(self.context.notices.queue);
        state["buttons"] = self.widgets_json();
        state["focused"] = self.menu_input.focused_index().into();
        self.add_screen_state(&mut state);
        state
    }

    /// The fields that only one screen has.
    fn add_screen_state(&self, state: &mut Value) {
        match (&self.screen, &self.session) {
            (Screen::Play(play), Some(session)) => {
                let hero = session.hero_on_screen(&self.context.display);
                state["hero_on_screen"] = json!({"x": hero.x, "y": hero.y});
                state["counting_down"] = play.is_counting_down().into();
                add_run_state(state, session);
            }
            (Screen::Results(_), Some(session)) => {
                state["ticks"] = session.sim.won_at().into();
                state["hash"] = session.winning_hash.clone().into();
                state["rival_ticks"] = session.rival_ticks().into();
            }
            (Screen::Share(screen), _) => state["link"] = screen.link().into(),
            (Screen::MyLevels(list), _) => state["levels"] = list.describe(&self.context),
            (Screen::Overview(overview), _) => state["selected"] = overview.level_index.into(),
            (Screen::WorldMap(map), _) => {
                state["selected"] = map.selected.into();
                state["card"] = gates::describe_progress(&self.context, map.selected).into();
                state["gates"] = json!({});
                for gate in &map.gates_on_screen {
                    state["gates"][gate.index.to_string()] = self.menu_area_json(gate.area);
                }
            }
            (Screen::Gallery(screen), _) => {
                state["exhibit"] = EXHIBITS[screen.gallery.exhibit].name.into();
                state["exhibit_progress"] = screen.gallery.age_share().into();
            }
            _ => {}
        }
    }

    fn touch_controls_json(&self) -> Value {
        let layout = self.context.touch_layout();
        json!({
            "left": area_json(layout.left.area),
            "right": area_json(layout.right.area),
            "jump": area_json(layout.jump.area),
            "slam": area_json(layout.slam.area),
            "restart": area_json(play::restart_button_area(&self.context.display)),
            "pause": area_json(play::pause_button_area(&self.context.display)),
        })
    }

    fn widgets_json(&self) -> Value {
        let areas = self.menu_input.widget_areas();
        areas.map(|area| self.menu_area_json(area)).collect()
    }

    /// `area` is in UI units.
    fn menu_area_json(&self, area: Rect) -> Value {
        let scale = ui::points_per_unit(&self.context.display);
        area_json(Rect::new(area.min * scale, area.max * scale))
    }
}

fn add_run_state(state: &mut Value, session: &Session) {
    let sim = &session.sim;
    let split = session.highlights.last_split(sim);
    state["waiting"] = session.is_waiting.into();
    state["replay"] = session.is_replay().into();
    state["timer"] = session.timer_seconds().into();
    state["split"] = split.map(|split| split.seconds_behind).into();
    state["title"] = session.info.title.clone().into();
    state["rival_ticks"] = session.rival_ticks().into();
    state["chain"] = sim.hero().chain_links.into();
    if session.is_waiting {
        // The hero feels the ground only during a tick, and none has run yet.
        let mut next = sim.clone();
        next.step(Input::default());
        state["grounded"] = next.hero().grounded.into();
    }
}

fn area_json(area: Rect) -> Value {
    json!({"x": area.min.x, "y": area.min.y, "width": area.size().x, "height": area.size().y})
}
