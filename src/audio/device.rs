//! A kira backend that plays on the system's default device, whenever there is one.
//!
//! kira's own gives up for good if there is no device at the start, or none at the moment when one is unplugged.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, ErrorKind};
use kira::backend::{Backend, Renderer};

/// How often a broken stream or a missing device is looked for.
const CHECK_PERIOD: Duration = Duration::from_millis(500);
/// The mixer's sample rate until a device gives its own.
const FIRST_SAMPLE_RATE: u32 = 48_000;

pub struct DefaultDevice {
    is_closed: Arc<AtomicBool>,
}

impl Backend for DefaultDevice {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        let device = Self {
            is_closed: Arc::default(),
        };
        Ok((device, FIRST_SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        let is_closed = self.is_closed.clone();
        // Opening a device can take a long time, so no frame waits for it.
        std::thread::spawn(move || {
            let mut connection = Connection::new(renderer, FIRST_SAMPLE_RATE);
            while !is_closed.load(Ordering::Relaxed) {
                connection.check(open_default_device);
                std::thread::sleep(CHECK_PERIOD);
            }
        });
        Ok(())
    }
}

impl Drop for DefaultDevice {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }
}

/// Keeps the mixer joined to a stream. `S` is cpal's stream, except in tests.
struct Connection<S> {
    mixer: SharedMixer,
    stream: Option<S>,
}

impl<S> Connection<S> {
    fn new(renderer: Renderer, sample_rate: u32) -> Self {
        let mixer = Mixer {
            renderer,
            sample_rate,
            health: StreamHealth::default(),
        };
        Self {
            mixer: SharedMixer(Arc::new(Mutex::new(mixer))),
            stream: None,
        }
    }

    /// Call it once in each `CHECK_PERIOD`. Unless there is a stream that works, it tries to open one.
    fn check(&mut self, open: impl FnOnce(SharedMixer) -> Option<S>) {
        let is_broken = self.mixer.lock().health.end_period();
        if self.stream.is_some() && !is_broken {
            return;
        }
        // The old stream goes first, so that none of its errors is blamed on the new one.
        self.stream = None;
        self.mixer.lock().health = StreamHealth::default();
        self.stream = open(self.mixer.clone());
        if self.stream.is_none() {
            // Sounds play on unheard, or they would pile up and all start when a device came.
            self.mixer.skip(CHECK_PERIOD);
        }
    }
}

/// What a stream's callbacks hold. It outlives each stream, so the music carries on from one device to the next.
#[derive(Clone)]
struct SharedMixer(Arc<Mutex<Mixer>>);

struct Mixer {
    renderer: Renderer,
    sample_rate: u32,
    health: StreamHealth,
}

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        let Self(mixer) = self;
        mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Mixes the next stretch of sound, with the channels interleaved.
    fn fill(&self, samples: &mut [f32], channels: u16, sample_rate: u32) {
        let mut mixer = self.lock();
        if mixer.sample_rate != sample_rate {
            mixer.sample_rate = sample_rate;
            mixer.renderer.on_change_sample_rate(sample_rate);
        }
        mixer.health.note_progress();
        mixer.renderer.on_start_processing();
        mixer.renderer.process(samples, channels);
    }

    fn report_error(&self, error: ErrorKind) {
        self.lock().health.note_error(error);
    }

    fn skip(&self, time: Duration) {
        let sample_rate = self.lock().sample_rate;
        let frames = time.as_secs_f64() * f64::from(sample_rate);
        self.fill(&mut vec![0.0; frames as usize], 1, sample_rate);
    }
}

/// Tells a broken stream from one that has stumbled. Under load, ALSA gives errors that it then recovers from, and they
/// are of the same kind as those that it gives when the sound server has gone.
#[derive(Default)]
struct StreamHealth {
    is_lost: bool,
    /// There has been an error, and the stream has not played since.
    has_recent_error: bool,
    has_played_this_period: bool,
}

impl StreamHealth {
    fn note_progress(&mut self) {
        self.has_recent_error = false;
        self.has_played_this_period = true;
    }

    fn note_error(&mut self, error: ErrorKind) {
        self.has_recent_error = true;
        if matches!(error, ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            self.is_lost = true;
        }
    }

    /// Returns whether the stream is broken.
    fn end_period(&mut self) -> bool {
        let is_stuck = self.has_recent_error && !self.has_played_this_period;
        self.has_played_this_period = false;
        self.is_lost || is_stuck
    }
}

fn open_default_device(mixer: SharedMixer) -> Option<cpal::Stream> {
    // With no device, ALSA would print several lines to the terminal at every try.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let error_mixer = mixer.clone();
    let on_data = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        mixer.fill(samples, config.channels, config.sample_rate);
    };
    let on_error = move |error: cpal::Error| error_mixer.report_error(error.kind());
    let stream = device.build_output_stream(config, on_data, on_error, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

#[cfg(test)]
mod tests {
    use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
    use kira::{AudioManager, Frame};

    use super::*;
    use crate::audio::test_backend::{SAMPLE_RATE, TestBackend, peak};

    /// In these tests a stream is just the mixer that it was given.
    fn connect() -> (AudioManager<TestBackend>, Connection<SharedMixer>) {
        let mut manager = AudioManager::<TestBackend>::new(Default::default()).unwrap();
        let renderer = manager.backend_mut().renderer.take().unwrap();
        (manager, Connection::new(renderer, SAMPLE_RATE))
    }

    fn steady_sound(seconds: f32) -> StaticSoundData {
        let frames = (seconds * SAMPLE_RATE as f32) as usize;
        StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: vec![Frame::from_mono(0.5); frames].into(),
            settings: StaticSoundSettings::default(),
            slice: None,
        }
    }

    /// The peak of the next tenth of a second.
    fn listen(connection: &Connection<SharedMixer>, sample_rate: u32) -> f32 {
        let mut samples = vec![0.0; sample_rate as usize / 10];
        connection.stream.as_ref().unwrap().fill(&mut samples, 1, sample_rate);
        peak(&samples)
    }

    #[test]
    fn sound_returns_however_the_stream_broke_and_however_long_the_device_was_away() {
        let (mut manager, mut connection) = connect();
        manager.play(steady_sound(1.0).loop_region(..)).unwrap();
        connection.check(|_| None);
        connection.check(Some);
        for error in [
            ErrorKind::DeviceNotAvailable,
            ErrorKind::StreamInvalidated,
            ErrorKind::BackendError,
        ] {
            connection.mixer.report_error(error);
            for _ in 0..3 {
                connection.check(|_| None);
                assert!(connection.stream.is_none());
            }
            connection.check(Some);
            assert!(listen(&connection, SAMPLE_RATE) > 0.4, "{error:?}");
            connection.check(|_| panic!("the new stream works"));
        }
    }

    #[test]
    fn a_stream_that_recovers_by_itself_is_kept() {
        let (_manager, mut connection) = connect();
        connection.check(Some);
        for error in [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::BackendError] {
            listen(&connection, SAMPLE_RATE);
            connection.mixer.report_error(error);
            connection.check(|_| None);
            assert!(connection.stream.is_some(), "{error:?}");
        }
    }

    #[test]
    fn a_new_default_device_is_followed_though_the_old_one_plays_on() {
        let (_manager, mut connection) = connect();
        connection.check(Some);
        connection.mixer.report_error(ErrorKind::StreamInvalidated);
        listen(&connection, SAMPLE_RATE);
        connection.check(|_| None);
        assert!(connection.stream.is_none());
    }

    #[test]
    fn sounds_made_with_no_device_do_not_wait_for_one() {
        let (mut manager, mut connection) = connect();
        manager.play(steady_sound(0.3)).unwrap();
        connection.check(|_| None);
        connection.check(Some);
        assert_eq!(listen(&connection, SAMPLE_RATE), 0.0);
    }

    #[test]
    fn a_device_with_another_sample_rate_plays_at_the_right_speed() {
        let (mut manager, mut connection) = connect();
        connection.check(Some);
        manager.play(steady_sound(0.15)).unwrap();
        let half_rate = SAMPLE_RATE / 2;
        assert!(listen(&connection, half_rate) > 0.4);
        assert!(listen(&connection, half_rate) > 0.4);
        assert_eq!(listen(&connection, half_rate), 0.0);
    }
}
