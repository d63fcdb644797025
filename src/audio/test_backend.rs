//! A kira backend with no device, from which a test takes the samples itself.

use kira::backend::{Backend, Renderer};

pub const SAMPLE_RATE: u32 = 48_000;

pub struct TestBackend {
    pub renderer: Option<Renderer>,
}

impl Backend for TestBackend {
    type Settings = ();
    type Error = ();

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), ()> {
        Ok((Self { renderer: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.renderer = Some(renderer);
        Ok(())
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}
