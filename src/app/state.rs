//! The game's state as JSON, for the page's API and for tests.

use serde_json::{Value, json};

use super::screens::play;
use super::{App, ui};
use crate::geometry::Rect;
use crate::sim::replay;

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
        state
    }

    fn touch_controls_json(&self) -> Value {
        let layout = self.context.touch_layout();
        json!({
            "left": area_json(layout.left.area),
            "right": area_json(layout.right.area),
            "jump": area_json(layout.jump.area),
            "slam": area_json(layout.slam.area),
            "pause": area_json(play::pause_button_area(&self.context.display)),
        })
    }

    fn widgets_json(&self) -> Value {
        let scale = ui::points_per_unit(&self.context.display);
        let in_points = |area: Rect| Rect::new(area.min * scale, area.max * scale);
        self.menu_input.widget_areas().map(in_points).map(area_json).collect()
    }
}

fn area_json(area: Rect) -> Value {
    json!({"x": area.min.x, "y": area.min.y, "width": area.size().x, "height": area.size().y})
}
