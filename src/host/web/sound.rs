//! The game's sound, as samples. `page/speaker.js` asks for them and plays them.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::app::{SAMPLE_RATE, SOUND_CHANNELS};

/// The frames in a second of the mix.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

#[wasm_bindgen]
impl Game {
    /// The next frames of sound, each a left sample and then a right.
    #[wasm_bindgen(js_name = mixSound)]
    pub fn mix_sound(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; frames * usize::from(SOUND_CHANNELS)];
        self.app.mix_sound(&mut samples);
        samples
    }
}
