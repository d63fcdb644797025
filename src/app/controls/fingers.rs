//! Which touch control each finger holds. Lengths are in points.
//!
//! A finger belongs to the pair of buttons on whose side of the screen it came down, until it lifts. It keeps its
//! button however far it drifts, unless it slides onto the other button of the pair.

use std::collections::BTreeMap;

use glam::Vec2;

use super::touch_layout::TouchLayout;
use crate::app::bindings::Action;

/// A thumb rolls as it presses. Between jump and slam, a shorter move than this is that and not a slide.
const MIN_SLIDE_DISTANCE: f32 = 20.0;

struct Finger {
    action: Action,
    /// Where it came down on its button, or slid onto it.
    pressed_at: Vec2,
    /// It does not count as holding its button, though it can still slide to the other.
    is_ignored: bool,
}

impl Finger {
    fn pressing(action: Action, position: Vec2) -> Self {
        Self {
            action,
            pressed_at: position,
            is_ignored: false,
        }
    }

    /// The other button of its pair, if the finger is on that at `position`.
    fn slide_target(&self, position: Vec2, layout: &TouchLayout) -> Option<Action> {
        let has_slid = position.distance(self.pressed_at) >= MIN_SLIDE_DISTANCE;
        match self.action {
            Action::Left if position.x >= layout.right.picture().min.x => Some(Action::Right),
            Action::Right if position.x <= layout.left.picture().max.x => Some(Action::Left),
            Action::Jump if has_slid && layout.slam.picture().contains(position) => Some(Action::Slam),
            Action::Slam if has_slid && layout.jump.picture().contains(position) => Some(Action::Jump),
            _ => None,
        }
    }
}

/// The fingers that are on the screen. They are followed in menus too, so that a thumb which is already in place
/// counts when play begins.
#[derive(Default)]
pub struct Fingers {
    by_id: BTreeMap<u64, Finger>,
}

impl Fingers {
    /// Returns the action that the finger presses.
    pub fn put_down(&mut self, id: u64, position: Vec2, layout: &TouchLayout) -> Action {
        let action = layout.action_at(position);
        self.by_id.insert(id, Finger::pressing(action, position));
        action
    }

    /// Returns the action that the finger presses, if it has slid onto another button.
    pub fn slide(&mut self, id: u64, position: Vec2, layout: &TouchLayout) -> Option<Action> {
        let finger = self.by_id.get_mut(&id)?;
        let action = finger.slide_target(position, layout)?;
        *finger = Finger::pressing(action, position);
        Some(action)
    }

    /// Returns the action that the finger was on.
    pub fn lift(&mut self, id: u64) -> Option<Action> {
        self.by_id.remove(&id).map(|finger| finger.action)
    }

    pub fn is_holding(&self, action: Action) -> bool {
        self.by_id
            .values()
            .any(|finger| finger.action == action && !finger.is_ignored)
    }

    /// The fingers that are on this action's button stop counting.
    pub fn ignore(&mut self, action: Action) {
        for finger in self.by_id.values_mut() {
            if finger.action == action {
                finger.is_ignored = true;
            }
        }
    }

    pub fn release_all(&mut self) {
        self.by_id.clear();
    }
}
