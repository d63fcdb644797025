//! Input for menus: which widget has the focus, which one a pointer holds, and what has been done to them since the
//! last frame. A widget is known by its index, in the order in which the screen adds them.

use glam::Vec2;

use super::pointers::{Drag, WidgetPress};
use crate::app::controls::MenuAction;
use crate::app::host_events::{Pointer, PointerPhase};
use crate::audio::Cue;
use crate::geometry::Rect;

// In UI units.
/// A pointer may be released this far outside a widget, and still activate it.
const RELEASE_TOLERANCE: f32 = 10.0;
/// Widgets whose centres differ in height by no more than this are in the same row.
const SAME_ROW_TOLERANCE: f32 = 1.0;

/// A notch of any mouse wheel is more than this. A touchpad sends many small distances, which add up to it.
const POINTS_PER_WHEEL_STEP: f32 = 50.0;

/// How a widget answers to input.
#[derive(Clone, Copy, PartialEq)]
pub enum WidgetKind {
    /// It takes the focus, and Select activates it.
    Button,
    /// Like `Button`, but Left and Right change its value and do not move the focus.
    Adjustable,
    /// Like `Adjustable`, but a pointer that swipes across it makes a [`Drag`] and does not activate it.
    Stepper,
    /// A `Button` that a pointer can swipe across in that way.
    ListItem,
    /// Like `ListItem`, but Up and Down pass it by.
    ListItemAction,
    /// It never takes the focus, because keys and pads have another way to do its job.
    PointerOnly,
}

/// What has happened to a widget since the last frame.
#[derive(Clone, Copy)]
pub struct Response {
    pub is_focused: bool,
    /// It was clicked, tapped or selected.
    pub was_activated: bool,
    /// Presses of Right, less presses of Left.
    pub steps: i32,
    /// The pointer that holds it, or that has just activated it.
    pub press: Option<WidgetPress>,
}

#[derive(Clone, Copy)]
struct Widget {
    area: Rect,
    /// The part of it that a pointer can reach.
    exposed_area: Rect,
    kind: WidgetKind,
}

impl Widget {
    fn takes_focus(&self) -> bool {
        self.kind != WidgetKind::PointerOnly
    }

    fn is_swipeable(&self) -> bool {
        matches!(
            self.kind,
            WidgetKind::Stepper | WidgetKind::ListItem | WidgetKind::ListItemAction
        )
    }
}

#[derive(Clone, Copy)]
struct Activation {
    widget: usize,
    /// `None` for a key or a pad.
    press: Option<WidgetPress>,
}

#[derive(Default)]
pub struct MenuInput {
    pub back_pressed: bool,
    /// Steps of the mouse wheel since the last frame. Positive is down.
    pub wheel_steps: i32,
    pub drag: Option<Drag>,
    /// While it is set, the widgets that are added can be pressed only inside it.
    pub pointer_window: Option<Rect>,
    /// The sound to play for the last thing that the player did.
    pub sound: Option<Cue>,
    /// The last frame's widgets, which events are matched against.
    widgets: Vec<Widget>,
    /// The widgets that this frame has added so far.
    new_widgets: Vec<Widget>,
    focused: usize,
    press: Option<WidgetPress>,
    activation: Option<Activation>,
    /// Presses of Right, less presses of Left, on an adjustable widget.
    adjust_steps: i32,
    /// The distance scrolled since the last whole step.
    wheel_points: f32,
    /// Presses that came before the screen's first frame, when it had no widgets to match them against.
    early_actions: Vec<MenuAction>,
}

impl MenuInput {
    pub fn focused_on(widget: usize) -> Self {
        Self {
            focused: widget,
            ..Self::default()
        }
    }

    pub fn focused_index(&self) -> usize {
        self.focused
    }

    /// How many widgets this frame has added so far, which is the index of the next.
    pub fn widget_count(&self) -> usize {
        self.new_widgets.len()
    }

    /// Adds a widget to this frame, and returns what has happened to it.
    pub fn add_widget(&mut self, area: Rect, kind: WidgetKind) -> Response {
        let index = self.new_widgets.len();
        let widget = Widget {
            area,
            exposed_area: area.intersection(self.pointer_window.unwrap_or(area)),
            kind,
        };
        self.new_widgets.push(widget);

        let is_focused = index == self.focused && widget.takes_focus();
        let activation = self.activation.filter(|activation| activation.widget == index);
        let press = match self.press {
            Some(press) if press.widget == index => Some(press),
            _ => activation.and_then(|activation| activation.press),
        };
        Response {
            is_focused,
            was_activated: activation.is_some(),
            steps: if is_focused { self.adjust_steps } else { 0 },
            press,
        }
    }

    /// Call it once the screen has added all its widgets. It forgets the input that they have now seen.
    pub fn end_frame(&mut self) {
        std::mem::swap(&mut self.widgets, &mut self.new_widgets);
        self.new_widgets.clear();

        self.back_pressed = false;
        self.wheel_steps = 0;
        self.activation = None;
        self.adjust_steps = 0;
        self.drag = self.drag.filter(|drag| !drag.just_ended);
        if let Some(drag) = &mut self.drag {
            drag.delta = Vec2::ZERO;
            drag.just_began = false;
        }

        if self.focused_widget().is_none()
            && let Some(first) = self.widgets.iter().position(Widget::takes_focus)
        {
            self.focused = first;
        }
        for action in std::mem::take(&mut self.early_actions) {
            self.act_on_focused_widget(action);
        }
    }

    /// Where the last frame's widgets were, in the order in which they were added.
    pub fn widget_areas(&self) -> impl Iterator<Item = Rect> {
        self.widgets.iter().map(|widget| widget.area)
    }

    /// Forgets the pointers that are down, and a press that no widget has seen yet.
    pub fn cancel_presses(&mut self) {
        self.activation = None;
        self.early_actions.clear();
        self.back_pressed = false;
        self.press = None;
        self.drag = None;
    }

    pub fn handle_wheel(&mut self, points: f32) {
        self.wheel_points += points;
        if self.wheel_points.abs() >= POINTS_PER_WHEEL_STEP {
            self.wheel_steps += self.wheel_points.signum() as i32;
            self.wheel_points = 0.0;
        }
    }

    /// Takes a press of a key or of a pad's button.
    pub fn handle_action(&mut self, action: MenuAction) {
        if action == MenuAction::Back {
            self.back_pressed = true;
            self.sound = Some(Cue::BACK);
        } else if self.widgets.is_empty() {
            self.early_actions.push(action);
        } else {
            self.act_on_focused_widget(action);
        }
    }

    fn act_on_focused_widget(&mut self, action: MenuAction) {
        let Some(widget) = self.focused_widget() else { return };
        let is_adjustable = matches!(widget.kind, WidgetKind::Adjustable | WidgetKind::Stepper);
        match action {
            MenuAction::Select => self.activate(self.focused, None),
            MenuAction::Left if is_adjustable => self.adjust(-1),
            MenuAction::Right if is_adjustable => self.adjust(1),
            direction => {
                if let Some(neighbour) = self.neighbour(direction) {
                    self.focused = neighbour;
                    self.sound = Some(Cue::MOVE);
                }
            }
        }
    }

    /// Returns whether the pointer has just come down on a widget. The widget is activated when it is released.
    pub fn handle_pointer(&mut self, pointer: Pointer, phase: PointerPhase, position: Vec2) -> bool {
        if phase == PointerPhase::Down {
            return self.pointer_down(pointer, position);
        }

        let is_dragging = self
            .drag
            .is_some_and(|drag| drag.pointer == pointer && !drag.just_ended);
        if is_dragging {
            self.update_drag(phase, position);
        } else if let Some(press) = self.press
            && press.pointer == pointer
        {
            self.update_press(WidgetPress { position, ..press }, phase);
        } else if pointer == Pointer::Mouse {
            self.focus_widget_at(position);
        }
        false
    }

    fn pointer_down(&mut self, pointer: Pointer, position: Vec2) -> bool {
        if let Some(widget) = self.widget_at(position) {
            self.press = Some(WidgetPress {
                start: position,
                position,
                pointer,
                widget,
            });
            self.focus_widget_at(position);
            return true;
        }
        self.press = self.press.filter(|press| press.pointer != pointer);
        self.drag = Some(Drag::new(pointer, position));
        false
    }

    fn update_drag(&mut self, phase: PointerPhase, position: Vec2) {
        if phase == PointerPhase::Cancel {
            self.drag = None;
        } else if let Some(drag) = &mut self.drag {
            drag.move_to(position);
            drag.just_ended = phase == PointerPhase::Up;
        }
    }

    fn update_press(&mut self, press: WidgetPress, phase: PointerPhase) {
        self.press = None;
        let Some(widget) = self.widgets.get(press.widget) else {
            return;
        };
        if widget.is_swipeable() && press.is_swipe() {
            self.drag = Some(Drag::new(press.pointer, press.start));
            self.update_drag(phase, press.position);
        } else if phase == PointerPhase::Move {
            self.press = Some(press);
        } else if phase == PointerPhase::Up && widget.area.grown(RELEASE_TOLERANCE).contains(press.position) {
            self.activate(press.widget, Some(press));
        }
    }

    fn activate(&mut self, widget: usize, press: Option<WidgetPress>) {
        self.activation = Some(Activation { widget, press });
        self.sound = Some(Cue::SELECT);
    }

    fn adjust(&mut self, steps: i32) {
        self.adjust_steps += steps;
        self.sound = Some(Cue::MOVE);
    }

    fn focused_widget(&self) -> Option<Widget> {
        self.widgets.get(self.focused).copied().filter(Widget::takes_focus)
    }

    /// Where widgets overlap, this is the one drawn on top.
    fn widget_at(&self, position: Vec2) -> Option<usize> {
        self.widgets
            .iter()
            .rposition(|widget| widget.exposed_area.contains(position))
    }

    fn focus_widget_at(&mut self, position: Vec2) {
        if let Some(index) = self.widget_at(position)
            && self.widgets[index].takes_focus()
        {
            self.focused = index;
        }
    }

    /// The widget that a direction moves the focus to.
    ///
    /// Left and Right go to the nearest widget that way in the same row. Up and Down go to the previous or the next
    /// widget that is in another row, and wrap round. From a slider, which keeps Left and Right for itself, they are
    /// also the way along its row.
    fn neighbour(&self, direction: MenuAction) -> Option<usize> {
        let mut others: Vec<usize> = (self.focused + 1..self.widgets.len()).chain(0..self.focused).collect();
        others.retain(|&index| self.widgets[index].takes_focus());
        if matches!(direction, MenuAction::Left | MenuAction::Up) {
            others.reverse();
        }

        let origin = self.widgets[self.focused].area.center();
        let offset = |index: usize| self.widgets[index].area.center() - origin;
        let is_in_same_row = |index: usize| offset(index).y.abs() <= SAME_ROW_TOLERANCE;
        if matches!(direction, MenuAction::Up | MenuAction::Down) {
            others.retain(|&index| self.widgets[index].kind != WidgetKind::ListItemAction);
            let may_stay_in_row = self.widgets[self.focused].kind == WidgetKind::Adjustable;
            return others
                .into_iter()
                .find(|&index| may_stay_in_row || !is_in_same_row(index));
        }

        let sign = if direction == MenuAction::Left { -1.0 } else { 1.0 };
        let distance_ahead = |index: usize| offset(index).x * sign;
        others.retain(|&index| is_in_same_row(index) && distance_ahead(index) > 0.0);
        others
            .into_iter()
            .min_by(|&a, &b| distance_ahead(a).total_cmp(&distance_ahead(b)))
    }
}
