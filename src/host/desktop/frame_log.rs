//! With `GYRE_FRAME_LOG` set, prints how soon the first frame came and how quickly the rest follow.

use std::time::{Duration, Instant};

use glam::UVec2;

const REPORT_PERIOD: Duration = Duration::from_secs(1);

pub struct FrameLog {
    /// The launch, and then the latest report.
    counting_since: Instant,
    frames: u32,
    has_had_first_frame: bool,
}

impl FrameLog {
    /// Call it at launch, because the wait for the first frame is counted from here.
    pub fn if_wanted() -> Option<Self> {
        std::env::var_os("GYRE_FRAME_LOG")?;
        Some(Self {
            counting_since: Instant::now(),
            frames: 0,
            has_had_first_frame: false,
        })
    }

    pub fn count_frame(&mut self, pixels: UVec2) {
        self.frames += 1;
        let elapsed = self.counting_since.elapsed();
        if !self.has_had_first_frame {
            self.has_had_first_frame = true;
            eprintln!("first frame after {} ms", elapsed.as_millis());
            self.restart_count();
        } else if elapsed >= REPORT_PERIOD {
            let rate = f64::from(self.frames) / elapsed.as_secs_f64();
            eprintln!("{rate:.1} frames a second at {}x{}", pixels.x, pixels.y);
            self.restart_count();
        }
    }

    fn restart_count(&mut self) {
        self.counting_since = Instant::now();
        self.frames = 0;
    }
}
