//! A kira backend with no device: the browser host asks it for samples, and plays them itself.
//!
//! cpal's own web backend never catches up after a long frame, so its buffers then overlap.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

/// Frames in a second.
pub const SAMPLE_RATE: u32 = 48_000;
pub const SOUND_CHANNELS: u16 = 2;

pub struct OnDemand {
    renderer: Option<Renderer>,
}

impl Backend for OnDemand {
    type Settings = ();
    type Error = Infallible;

    fn setup(_settings: (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self { renderer: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Some(renderer);
        Ok(())
    }
}

impl OnDemand {
    pub fn mix(&mut self, samples: &mut [f32]) {
        if let Some(renderer) = &mut self.renderer {
            renderer.on_start_processing();
            renderer.process(samples, SOUND_CHANNELS);
        }
    }
}
