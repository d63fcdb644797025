//! Trades sharpness for speed when frames stay late. Filling pixels is what costs on a phone, or with no GPU.

use glam::{UVec2, Vec2};

/// Frames a second. A faster screen is welcome to more, but not at the cost of sharpness.
const WANTED_RATE: f32 = 60.0;
/// A frame is late when it takes this many times as long as it should.
const LATENESS: f32 = 1.3;
/// Frames are judged in rounds of at least this many seconds and this many frames, so one stall decides nothing.
const ROUND_SECONDS: f32 = 1.0;
const ROUND_FRAMES: usize = 10;
/// The share of the screen's own pixels along each side, step by step.
const SCALES: [f32; 4] = [1.0, 0.8, 0.65, 0.5];
/// Pixels to a point. Small text cannot be read with fewer.
const LEAST_DENSITY: f32 = 0.65;
/// Fewer pixels are worth keeping only if frames then take at most this share of the time.
const WORTHWHILE: f32 = 0.9;
/// Good rounds before a step up is tried. It doubles with each try, so that the picture does not pump.
const FIRST_PATIENCE: u32 = 10;

#[derive(Default)]
pub struct Resolution {
    step: usize,
    round: Vec<f32>,
    /// Seconds a frame took when last there were all the pixels.
    sharp_seconds: f32,
    /// Seconds a frame takes however few its pixels, as on a phone that saves power by showing 30 a second.
    least_seconds: f32,
    good_rounds: u32,
    tries: u32,
}

impl Resolution {
    /// The size to draw at, for a screen of this many pixels with `density` of them to a point.
    pub fn pixels(&self, screen: UVec2, density: f32) -> UVec2 {
        let scale = SCALES[self.step].max(LEAST_DENSITY / density).min(1.0);
        (screen.as_vec2() * scale).round().max(Vec2::ONE).as_uvec2()
    }

    /// Takes the seconds between two frames. Returns whether [`Self::pixels`] may have changed.
    pub fn record(&mut self, seconds: f32, frame_cap: Option<f32>) -> bool {
        self.round.push(seconds);
        if self.round.len() < ROUND_FRAMES || self.round.iter().sum::<f32>() < ROUND_SECONDS {
            return false;
        }
        let middle = self.round.len() / 2;
        let typical = *self.round.select_nth_unstable_by(middle, f32::total_cmp).1;
        self.round.clear();

        let before = self.step;
        let allowed = frame_cap
            .unwrap_or(WANTED_RATE)
            .min(WANTED_RATE)
            .recip()
            .max(self.least_seconds);
        self.least_seconds = self.least_seconds.min(typical);
        if typical > allowed * LATENESS {
            self.after_late_round(typical);
        } else {
            self.after_good_round();
        }
        self.step != before
    }

    fn after_late_round(&mut self, typical: f32) {
        self.good_rounds = 0;
        if self.step == 0 {
            self.sharp_seconds = typical;
        }
        if self.step + 1 < SCALES.len() {
            self.step += 1;
        } else if typical > self.sharp_seconds * WORTHWHILE {
            (self.step, self.least_seconds) = (0, typical);
        }
    }

    fn after_good_round(&mut self) {
        self.good_rounds += 1;
        if self.step > 0 && self.good_rounds >= FIRST_PATIENCE << self.tries {
            (self.step, self.good_rounds, self.tries) = (self.step - 1, 0, self.tries + 1);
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
            let frame = cost((resolution.pixels(SCREEN, 2.0).x as f32 / 1000.0).powi(2)).max(1.0 / 60.0);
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
        assert_eq!(
            (resolution.pixels(SCREEN, 2.0).x, resolution.pixels(SCREEN, 1.0).x),
            (500, 650)
        );
    }
}
