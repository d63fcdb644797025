//! With `GYRE_FRAME_LOG` set, prints how soon the first frame came and how quickly the rest follow.

use std::time::{Duration, Instant};

use glam::UVec2;

const PERIOD: Duration = Duration::from_secs(1);

pub struct FrameLog {
    since: Instant,
    /// `None` until the first frame.
    frames: Option<u32>,
}

impl FrameLog {
    pub fn if_wanted() -> Option<Self> {
        std::env::var_os("GYRE_FRAME_LOG").map(|_| Self {
            since: Instant::now(),
            frames: None,
        })
    }

    pub fn count_frame(&mut self, pixels: UVec2) {
        let elapsed = self.since.elapsed();
        match self.frames.map(|frames| frames + 1) {
            None => eprintln!("first frame after {} ms", elapsed.as_millis()),
            Some(frames) if elapsed >= PERIOD => {
                eprintln!(
                    "{:.1} frames a second at {}x{}",
                    f64::from(frames) / elapsed.as_secs_f64(),
                    pixels.x,
                    pixels.y
                );
            }
            frames => {
                self.frames = frames;
                return;
            }
        }
        (self.since, self.frames) = (Instant::now(), Some(0));
    }
}
