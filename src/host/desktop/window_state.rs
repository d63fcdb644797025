//! Whether the window can be seen, and whether it has the focus. Each system reports these in its own way.
//!
//! | System | A minimised window |
//! | --- | --- |
//! | macOS | Is occluded |
//! | Windows | Is resized to no pixels |
//! | X11 | Loses the focus, and says that it is minimised when asked |
//! | Wayland | Only loses the focus, and is no longer told to redraw |

use ggez::winit::event::WindowEvent;

use crate::app::HostEvent;

#[derive(Clone, Copy, PartialEq)]
pub struct WindowState {
    /// `None` until the system first says, which it may never do for a window that opens behind another.
    is_focused: Option<bool>,
    is_occluded: bool,
    is_minimized: bool,
    has_pixels: bool,
}

impl WindowState {
    /// On macOS a new window is occluded until the event loop has shown it, and the other systems may never say that
    /// a window is not.
    pub fn new(starts_occluded: bool) -> Self {
        Self {
            is_focused: None,
            is_occluded: starts_occluded,
            is_minimized: false,
            has_pixels: true,
        }
    }

    /// Only a visible window may be drawn to. With an occluded one, ggez's `begin_frame` spins and never returns.
    pub fn is_visible(&self) -> bool {
        self.has_pixels && !self.is_occluded && !self.is_minimized
    }

    /// The system sends keys only to the window in use, but it sends a pad's buttons to every program.
    pub fn is_in_use(&self) -> bool {
        self.is_visible() && self.is_focused == Some(true)
    }

    /// Takes note of an event, and returns what the game must be told of it.
    pub fn observe(&mut self, event: &WindowEvent) -> Option<HostEvent> {
        let before = *self;
        match event {
            WindowEvent::Focused(is_focused) => self.is_focused = Some(*is_focused),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = *is_occluded,
            WindowEvent::Resized(size) => self.has_pixels = size.width > 0 && size.height > 0,
            _ => {}
        }
        self.report_change(before)
    }

    /// X11 has no event for this. Asking takes a round trip to the server, so a window with the focus is not asked.
    pub fn check_minimized(&mut self, ask: impl FnOnce() -> bool) -> Option<HostEvent> {
        let before = *self;
        self.is_minimized = self.is_focused != Some(true) && ask();
        self.report_change(before)
    }

    /// To the game, a window that cannot be seen has lost the focus. It pauses, saves and goes quiet.
    fn report_change(&self, before: Self) -> Option<HostEvent> {
        if *self == before {
            return None;
        }
        let is_in_foreground = self.is_visible() && self.is_focused != Some(false);
        Some(HostEvent::Focus(is_in_foreground))
    }
}

#[cfg(test)]
mod tests {
    use ggez::winit::dpi::PhysicalSize;
    use ggez::winit::event::WindowEvent::{Focused, Occluded, RedrawRequested, Resized};

    use super::*;

    fn resized(width: u32, height: u32) -> WindowEvent {
        Resized(PhysicalSize::new(width, height))
    }

    fn focus_in(report: Option<HostEvent>) -> Option<bool> {
        match report? {
            HostEvent::Focus(is_focused) => Some(is_focused),
            other => panic!("{other:?}"),
        }
    }

    fn in_use() -> WindowState {
        let mut state = WindowState::new(false);
        state.observe(&Focused(true));
        assert!(state.is_in_use());
        state
    }

    #[test]
    fn on_macos_nothing_is_drawn_until_the_window_has_been_shown() {
        let mut state = WindowState::new(true);
        for event in [Focused(false), resized(1280, 720), RedrawRequested, Focused(true)] {
            state.observe(&event);
            assert!(!state.is_visible(), "after {event:?}");
        }
        assert_eq!(focus_in(state.observe(&Occluded(false))), Some(true));
        assert!(state.is_visible());
    }

    #[test]
    fn elsewhere_drawing_waits_for_no_event() {
        assert!(WindowState::new(false).is_visible());
    }

    #[test]
    fn a_hidden_window_is_in_the_background_even_if_it_keeps_the_focus() {
        let ways_to_hide_and_show = [(Occluded(true), Occluded(false)), (resized(0, 0), resized(640, 480))];
        for (hide, show) in ways_to_hide_and_show {
            let mut state = in_use();
            assert_eq!(focus_in(state.observe(&hide)), Some(false));
            assert!(!state.is_visible() && !state.is_in_use());
            assert_eq!(focus_in(state.observe(&show)), Some(true));
            assert!(state.is_in_use());
        }
    }

    #[test]
    fn on_x11_a_window_that_has_lost_the_focus_is_asked_if_it_is_minimised() {
        let mut state = in_use();
        assert_eq!(focus_in(state.check_minimized(|| panic!("it has the focus"))), None);
        state.observe(&Focused(false));
        assert_eq!(focus_in(state.check_minimized(|| true)), Some(false));
        assert!(!state.is_visible());
        assert_eq!(focus_in(state.check_minimized(|| true)), None);
        state.observe(&Focused(true));
        assert_eq!(focus_in(state.check_minimized(|| true)), Some(true));
    }

    #[test]
    fn pads_do_not_work_a_window_that_has_lost_the_focus_or_never_had_it() {
        assert!(!WindowState::new(false).is_in_use());
        let mut state = in_use();
        assert_eq!(focus_in(state.observe(&Focused(false))), Some(false));
        state.observe(&Occluded(true));
        assert_eq!(focus_in(state.observe(&Occluded(false))), Some(false));
        assert!(state.is_visible() && !state.is_in_use());
    }

    #[test]
    fn an_ordinary_resize_tells_the_game_nothing_about_the_focus() {
        assert_eq!(focus_in(in_use().observe(&resized(640, 480))), None);
    }
}
