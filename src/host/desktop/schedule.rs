//! Decides what the event loop does next.
//!
//! A frame has three steps: wait for the screen, read the events that came during that wait, and draw. Events that
//! were read only before the wait would be a frame old when they were used.

use std::time::{Duration, Instant};

/// While nothing is being drawn the game is still updated this often, because only an update can mute its sound.
const IDLE_PERIOD: Duration = Duration::from_millis(100);

pub struct Schedule {
    progress: Progress,
    next_frame: Instant,
    next_idle_update: Instant,
}

/// How far the next frame has got.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotBegun,
    ScreenReady,
    EventsRead,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    /// Asks the system for a redraw. Wayland never gives one to a minimised window, so the wait has an end.
    RequestRedraw {
        wait_until: Instant,
    },
    /// Goes round the event loop once more, without waiting.
    ReadEvents,
    Draw,
    /// Updates the game without drawing it.
    IdleUpdate,
    WaitUntil(Instant),
}

impl Schedule {
    pub fn new(now: Instant) -> Self {
        Self {
            progress: Progress::NotBegun,
            next_frame: now,
            next_idle_update: now + IDLE_PERIOD,
        }
    }

    /// Call it each time that the loop has run out of events.
    pub fn next_step(&mut self, now: Instant, is_visible: bool) -> Step {
        match self.progress {
            Progress::NotBegun => self.step_between_frames(now, is_visible),
            Progress::ScreenReady => {
                self.progress = Progress::EventsRead;
                Step::ReadEvents
            }
            // A frame that has begun must be ended, even if the window has been hidden since.
            Progress::EventsRead => Step::Draw,
        }
    }

    fn step_between_frames(&mut self, now: Instant, is_visible: bool) -> Step {
        if now >= self.next_idle_update {
            self.next_idle_update = now + IDLE_PERIOD;
            Step::IdleUpdate
        } else if !is_visible {
            Step::WaitUntil(self.next_idle_update)
        } else if now < self.next_frame {
            Step::WaitUntil(self.next_frame)
        } else {
            Step::RequestRedraw {
                wait_until: self.next_idle_update,
            }
        }
    }

    pub fn has_frame_begun(&self) -> bool {
        self.progress != Progress::NotBegun
    }

    /// Call it when the wait for the screen is over.
    pub fn begin_frame(&mut self) {
        self.progress = Progress::ScreenReady;
    }

    /// `frame_cap` is in frames a second.
    pub fn end_frame(&mut self, now: Instant, frame_cap: Option<f32>) {
        let interval = Duration::from_secs_f32(frame_cap.map_or(0.0, f32::recip));
        self.progress = Progress::NotBegun;
        self.next_frame = (self.next_frame + interval).max(now);
        self.next_idle_update = now + IDLE_PERIOD;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VISIBLE: bool = true;
    const HIDDEN: bool = false;

    #[test]
    fn events_are_read_between_the_wait_for_the_screen_and_the_drawing() {
        let mut now = Instant::now();
        let mut schedule = Schedule::new(now);
        // These frames add up to more than an idle period, and none of them is an idle update.
        for _ in 0..20 {
            assert!(matches!(schedule.next_step(now, VISIBLE), Step::RequestRedraw { .. }));
            now += Duration::from_millis(16);
            schedule.begin_frame();
            assert_eq!(schedule.next_step(now, VISIBLE), Step::ReadEvents);
            assert_eq!(schedule.next_step(now, VISIBLE), Step::Draw);
            schedule.end_frame(now, None);
        }
    }

    #[test]
    fn a_hidden_window_is_updated_slowly_and_never_drawn() {
        let mut now = Instant::now();
        let mut schedule = Schedule::new(now);
        for _ in 0..3 {
            assert_eq!(schedule.next_step(now, HIDDEN), Step::WaitUntil(now + IDLE_PERIOD));
            now += IDLE_PERIOD;
            assert_eq!(schedule.next_step(now, HIDDEN), Step::IdleUpdate);
        }
        assert!(matches!(schedule.next_step(now, VISIBLE), Step::RequestRedraw { .. }));
    }

    #[test]
    fn the_game_is_updated_when_a_redraw_never_comes() {
        let now = Instant::now();
        let mut schedule = Schedule::new(now);
        let wait_until = now + IDLE_PERIOD;
        assert_eq!(schedule.next_step(now, VISIBLE), Step::RequestRedraw { wait_until });
        assert_eq!(schedule.next_step(wait_until, VISIBLE), Step::IdleUpdate);
    }

    #[test]
    fn a_frame_that_has_begun_is_finished_though_the_window_is_hidden() {
        let now = Instant::now();
        let mut schedule = Schedule::new(now);
        schedule.begin_frame();
        assert_eq!(schedule.next_step(now, HIDDEN), Step::ReadEvents);
        assert_eq!(schedule.next_step(now, HIDDEN), Step::Draw);
    }

    #[test]
    fn a_frame_cap_spaces_the_frames() {
        let now = Instant::now();
        let mut schedule = Schedule::new(now);
        schedule.begin_frame();
        schedule.end_frame(now + Duration::from_millis(5), Some(32.0));
        let next_frame = now + Duration::from_secs(1) / 32;
        assert_eq!(schedule.next_step(now, VISIBLE), Step::WaitUntil(next_frame));
    }
}
