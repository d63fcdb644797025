//! The fade to black and back, which hides a change of scene.

use super::screens::Destination;
use super::ui::Ui;
use crate::draw::Color;

const FADE_OUT_SECONDS: f32 = 0.28;
const FADE_IN_SECONDS: f32 = 0.3;
/// Loading a level makes the next frame late. Without this limit, that frame would skip most of the fade in.
const MAX_STEP_SECONDS: f32 = 0.1;

/// It fades out while it has a destination, and fades in at all other times.
#[derive(Default)]
pub struct Fade {
    /// From 0 for clear to 1 for black.
    pub darkness: f32,
    destination: Option<Destination>,
}

impl Fade {
    pub fn fade_out_to(&mut self, destination: Destination) {
        self.destination = Some(destination);
    }

    pub fn is_fading_out(&self) -> bool {
        self.destination.is_some()
    }

    /// Returns the destination once a fully black frame has been drawn.
    pub fn advance(&mut self, seconds: f32) -> Option<Destination> {
        let was_black = self.darkness == 1.0;
        let seconds = seconds.min(MAX_STEP_SECONDS);
        if self.is_fading_out() {
            self.darkness = (self.darkness + seconds / FADE_OUT_SECONDS).min(1.0);
        } else {
            self.darkness = (self.darkness - seconds / FADE_IN_SECONDS).max(0.0);
        }
        if was_black { self.destination.take() } else { None }
    }

    pub fn draw(&self, ui: &mut Ui) {
        if self.darkness > 0.0 {
            // Squared, so that the level's warp can be seen before the black hides it.
            let opacity = self.darkness.powi(2);
            ui.canvas.rect(ui.screen, Color::BLACK.faded(opacity));
        }
    }
}
