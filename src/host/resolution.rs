//! Trades sharpness for speed when frames stay late. Filling pixels is what costs on a phone, or with no GPU.

use glam::{UVec2, Vec2};

/// Frames a second. A faster screen is welcome to more, but not at the cost of sharpness.
const WANTED_RATE: f32 = 60.0;
/// A frame is late when it takes this many times as long as it should.
const LATE_FACTOR: f32 = 1.3;
/// Frames are judged in rounds of at least this many seconds and this many frames, so one stall decides nothing.
const ROUND_SECONDS: f32 = 1.0;
const ROUND_FRAMES: usize = 10;
/// The share of the screen's own pixels along each side, from the sharpest picture to the coarsest.
const SCALES: [f32; 4] = [1.0, 0.8, 0.65, 0.5];
/// Pixels to a point. Small text cannot be read with fewer.
const MIN_DENSITY: f32 = 0.65;
/// The coarsest picture is kept only if its frames take at most this share of the time that the sharpest took.
const WORTHWHILE_TIME_SHARE: f32 = 0.9;
/// Good rounds before a sharper picture is tried. It doubles with each try, so that the picture does not keep changing.
const GOOD_ROUNDS_TO_SHARPEN: u32 = 10;

/// Chooses how many pixels to draw, from how long recent frames took.
#[derive(Default)]
pub struct Resolution {
    /// An index into `SCALES`.
    scale_index: usize,
    /// The seconds that each frame of the current round took.
    round: Vec<f32>,
    /// The seconds that a frame took when the picture was last at its sharpest.
    sharpest_frame_seconds: f32,
    /// The seconds that a frame takes however few its pixels, as on a phone that saves power by showing 30 a second.
    unavoidable_frame_seconds: f32,
    good_rounds: u32,
    times_sharpened: u32,
}

impl Resolution {
    /// The size to draw at, for a screen of this many pixels with `density` of them to a point.
    pub fn pixels(&self, screen: UVec2, density: f32) -> UVec2 {
        let readable_scale = MIN_DENSITY / density;
        let scale = SCALES[self.scale_index].max(readable_scale).min(1.0);
        let size = (screen.as_vec2() * scale).round();
        size.max(Vec2::ONE).as_uvec2()
    }

    /// Takes the seconds between two frames. Returns whether [`Self::pixels`] may have changed.
    pub fn record(&mut self, seconds: f32, frame_cap: Option<f32>) -> bool {
        self.round.push(seconds);
        let round_seconds: f32 = self.round.iter().sum();
        if self.round.len() < ROUND_FRAMES || round_seconds < ROUND_SECONDS {
            return false;
        }
        self.round.sort_by(f32::total_cmp);
        let median_seconds = self.round[self.round.len() / 2];
        self.round.clear();

        let wanted_rate = frame_cap.unwrap_or(WANTED_RATE).min(WANTED_RATE);
        let allowed_seconds = wanted_rate.recip().max(self.unavoidable_frame_seconds);
        self.unavoidable_frame_seconds = self.unavoidable_frame_seconds.min(median_seconds);

        let old_index = self.scale_index;
        if median_seconds > allowed_seconds * LATE_FACTOR {
            self.after_late_round(median_seconds);
        } else {
            self.after_good_round();
        }
        self.scale_index != old_index
    }

    fn after_late_round(&mut self, frame_seconds: f32) {
        self.good_rounds = 0;
        if self.scale_index == 0 {
            self.sharpest_frame_seconds = frame_seconds;
        }
        if self.scale_index + 1 < SCALES.len() {
            self.scale_index += 1;
        } else if frame_seconds > self.sharpest_frame_seconds * WORTHWHILE_TIME_SHARE {
            // Pixels are not what makes the frames late, so take them all back and accept this pace.
            self.scale_index = 0;
            self.unavoidable_frame_seconds = frame_seconds;
        }
    }

    fn after_good_round(&mut self) {
        self.good_rounds += 1;
        let rounds_needed = GOOD_ROUNDS_TO_SHARPEN << self.times_sharpened;
        if self.scale_index > 0 && self.good_rounds >= rounds_needed {
            self.scale_index -= 1;
            self.good_rounds = 0;
            self.times_sharpened += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: UVec2 = UVec2::splat(1000);

    /// Plays for a while on a machine whose frame time depends on the share of pixels. Returns each width used.
    fn widths(resolution: &mut Resolution, seconds: f32, cap: Option<f32>, cost: impl Fn(f32) -> f32) -> Vec<u32> {
        let mut widths = vec![resolution.pixels(SCREEN, 2.0).x];
        let mut time = 0.0;
        while time < seconds {
            let scale = resolution.pixels(SCREEN, 2.0).x as f32 / SCREEN.x as f32;
            let frame = cost(scale * scale).max(1.0 / 60.0);
            time += frame;
            if resolution.record(frame, cap) {
                widths.push(resolution.pixels(SCREEN, 2.0).x);
            }
        }
        widths
    }

    #[test]
    fn it_drops_until_frames_keep_up_and_climbs_back_when_it_can() {
        let mut resolution = Resolution::default();
        assert_eq!(
            widths(&mut resolution, 8.0, None, |share| share / 25.0),
            [1000, 800, 650]
        );
        assert_eq!(widths(&mut resolution, 40.0, None, |_| 0.0), [650, 800, 1000]);
    }

    #[test]
    fn a_stall_or_a_wanted_cap_costs_no_sharpness() {
        let mut resolution = Resolution::default();
        resolution.record(5.0, None);
        assert_eq!(widths(&mut resolution, 5.0, None, |_| 0.0), [1000]);
        assert_eq!(widths(&mut resolution, 5.0, Some(30.0), |_| 1.0 / 30.0), [1000]);
    }

    #[test]
    fn sharpness_returns_for_good_when_losing_it_did_not_help() {
        assert_eq!(
            widths(&mut Resolution::default(), 60.0, None, |_| 1.0 / 30.0),
            [1000, 800, 650, 500, 1000]
        );
    }

    #[test]
    fn a_coarse_screen_keeps_enough_pixels_to_read() {
        let mut resolution = Resolution::default();
        widths(&mut resolution, 20.0, None, |share| share / 5.0);
        assert_eq!(resolution.pixels(SCREEN, 2.0).x, 500);
        assert_eq!(resolution.pixels(SCREEN, 1.0).x, 650);
    }
}
