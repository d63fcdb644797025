//! Which widget the keys are on, which one a pointer holds, and what has been done to them since the last frame.

use glam::Vec2;

use crate::app::controls::Nav;
use crate::app::{Phase, Pointer};
use crate::audio::Cue;
use crate::geometry::Rect;

/// A finger may stray this far off a button, in units, and still press it.
const SLOP: f32 = 10.0;
/// Points of scrolling that make one step. A notch of any wheel is more, and a touchpad sends many far smaller.
const WHEEL_STEP: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Keys and pads can move to it.
    Any,
    /// And left and right change it.
    Adjustable,
    /// Keys and pads have their own way to do the same.
    PointerOnly,
}

/// What has happened to a widget.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub focused: bool,
    pub fired: bool,
    /// Steps to the right, less those to the left.
    pub nudge: i32,
    /// Where a pointer that came down on it is now, or was let go.
    pub held_at: Option<Vec2>,
}

/// A pointer that came down on no widget.
#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Vec2,
    pub at: Vec2,
    /// Since the last frame.
    pub moved: Vec2,
    pub began: bool,
    pub ended: bool,
    pointer: Pointer,
}

#[derive(Default)]
pub struct Focus {
    /// The index of the focused widget.
    pub index: usize,
    /// Back was pressed.
    pub back: bool,
    /// Steps of the wheel, downwards.
    pub scroll: i32,
    pub drag: Option<Drag>,
    /// The sound that the last thing done should make.
    pub cue: Option<Cue>,
    /// Those of the last frame, and those so far of this one.
    widgets: Vec<(Rect, Reach)>,
    listed: Vec<(Rect, Reach)>,
    held: Option<(Pointer, usize, Vec2)>,
    fired: Option<(usize, Option<Vec2>)>,
    nudge: i32,
    /// Points scrolled since the last step.
    wheel: f32,
}

impl Focus {
    pub fn widget(&mut self, rect: Rect, reach: Reach) -> Response {
        let index = self.listed.len();
        self.listed.push((rect, reach));
        let (focused, fired) = (
            index == self.index && reach != Reach::PointerOnly,
            self.fired.filter(|it| it.0 == index),
        );
        let held_at = self
            .held
            .filter(|held| held.1 == index)
            .map(|held| held.2)
            .or(fired.and_then(|it| it.1));
        Response {
            focused,
            fired: fired.is_some(),
            nudge: if focused { self.nudge } else { 0 },
            held_at,
        }
    }

    pub fn end_frame(&mut self) {
        std::mem::swap(&mut self.widgets, &mut self.listed);
        self.listed.clear();
        (self.back, self.scroll, self.fired, self.nudge) = Default::default();
        self.drag = self.drag.filter(|drag| !drag.ended).map(|drag| Drag {
            moved: Vec2::ZERO,
            began: false,
            ..drag
        });
        if self
            .widgets
            .get(self.index)
            .is_none_or(|widget| widget.1 == Reach::PointerOnly)
        {
            self.index = self
                .widgets
                .iter()
                .position(|widget| widget.1 != Reach::PointerOnly)
                .unwrap_or(self.index);
        }
    }

    /// Where the widgets of the last frame were, in the order listed.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.widgets.iter().map(|widget| widget.0)
    }

    pub fn let_go(&mut self) {
        (self.held, self.drag) = (None, None);
    }

    pub fn turn_wheel(&mut self, points: f32) {
        self.wheel += points;
        if self.wheel.abs() >= WHEEL_STEP {
            self.scroll += std::mem::take(&mut self.wheel).signum() as i32;
        }
    }

    pub fn navigate(&mut self, nav: Nav) {
        let reach = self
            .widgets
            .get(self.index)
            .map(|widget| widget.1)
            .filter(|&reach| reach != Reach::PointerOnly);
        let direction = match nav {
            Nav::Back => return (self.back, self.cue) = (true, Some(Cue::BACK)),
            _ if reach.is_none() => return,
            Nav::Select => return (self.fired, self.cue) = (Some((self.index, None)), Some(Cue::SELECT)),
            Nav::Left => Vec2::NEG_X,
            Nav::Right => Vec2::X,
            Nav::Up => Vec2::NEG_Y,
            Nav::Down => Vec2::Y,
        };
        if reach == Some(Reach::Adjustable) && direction.x != 0.0 {
            (self.nudge, self.cue) = (self.nudge + direction.x as i32, Some(Cue::MOVE));
        } else if let Some(next) = self.neighbour(direction) {
            (self.index, self.cue) = (next, Some(Cue::MOVE));
        }
    }

    /// Up and down go through the widgets in the order listed, leaving out the rest of the row, and wrap round.
    /// That reaches a second column even where left and right belong to sliders. Left and right keep to the row.
    fn neighbour(&self, direction: Vec2) -> Option<usize> {
        let (count, here) = (self.widgets.len(), self.widgets[self.index].0.center());
        let step = if direction.element_sum() > 0.0 { 1 } else { count - 1 };
        let others = (1..count).map(|steps| (self.index + steps * step) % count);
        let mut others = others.filter(|&index| self.widgets[index].1 != Reach::PointerOnly);
        let offset = |index: usize| self.widgets[index].0.center() - here;
        if direction.x == 0.0 {
            return others.find(|&index| offset(index).y.abs() > 1.0);
        }
        let in_row = others.filter(|&index| offset(index).y.abs() <= 1.0 && offset(index).x * direction.x > 0.0);
        in_row.min_by(|&a, &b| offset(a).x.abs().total_cmp(&offset(b).x.abs()))
    }

    /// Returns whether it came down on a widget. A button fires once, when the pointer is let go over it.
    pub fn point(&mut self, pointer: Pointer, phase: Phase, at: Vec2) -> bool {
        let under = self.widgets.iter().rposition(|(rect, _)| rect.contains(at));
        if let Some(drag) = self
            .drag
            .as_mut()
            .filter(|drag| drag.pointer == pointer && !drag.ended && phase != Phase::Down)
        {
            (drag.moved, drag.at, drag.ended) = (drag.moved + at - drag.at, at, phase != Phase::Move);
            return false;
        }
        let held = self.held.take_if(|held| held.0 == pointer).map(|held| held.1);
        match (phase, held, under) {
            (Phase::Down, _, Some(index)) => self.held = Some((pointer, index, at)),
            (Phase::Down, _, None) => {
                self.drag = Some(Drag {
                    from: at,
                    at,
                    moved: Vec2::ZERO,
                    began: true,
                    ended: false,
                    pointer,
                });
            }
            (Phase::Move, Some(index), _) => self.held = Some((pointer, index, at)),
            (Phase::Up, Some(index), _) if self.widgets.get(index).is_some_and(|it| it.0.grown(SLOP).contains(at)) => {
                (self.fired, self.cue) = (Some((index, Some(at))), Some(Cue::SELECT));
            }
            _ => {}
        }
        let points_at = phase == Phase::Down || (pointer == Pointer::Mouse && held.is_none());
        if let Some(index) = under.filter(|&index| points_at && self.widgets[index].1 != Reach::PointerOnly) {
            self.index = index;
        }
        phase == Phase::Down && under.is_some()
    }
}
