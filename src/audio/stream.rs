//! A piece of music as a kira sound that decodes as it plays, and loops.
//!
//! kira cannot stream in a browser, and a piece decoded whole is 18 MB and a visible stall on a phone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use crate::files::OggDecoder;

const FADE_SECONDS: f32 = 1.2;

/// An Ogg Vorbis file. Played on a track, it fades in and then loops.
pub struct OggFile {
    pub bytes: Arc<[u8]>,
}

/// The piece fades out when this is dropped.
pub struct StreamHandle {
    is_stopping: Arc<AtomicBool>,
}

impl Drop for StreamHandle {
    fn drop(&mut self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }
}

impl SoundData for OggFile {
    type Error = ();
    type Handle = StreamHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, StreamHandle), ()> {
        let file = self.bytes;
        let is_stopping = Arc::new(AtomicBool::new(false));
        let stream = Stream {
            decoder: OggDecoder::open(file.clone()).ok_or(())?,
            file,
            nearby_frames: [Frame::ZERO; 4],
            fraction: 0.0,
            fade: 0.0,
            is_stopping: is_stopping.clone(),
        };
        Ok((Box::new(stream), StreamHandle { is_stopping }))
    }
}

/// The part that runs in the mixer. It resamples from the file's rate to the device's.
struct Stream {
    file: Arc<[u8]>,
    decoder: OggDecoder,
    /// The file's two frames before the moment being played, and its two after.
    nearby_frames: [Frame; 4],
    /// How far that moment lies between the middle two, from 0 to 1.
    fraction: f64,
    /// From 0, silent, to 1.
    fade: f32,
    is_stopping: Arc<AtomicBool>,
}

impl Stream {
    /// The file's next frame. After the last comes the first.
    fn next_frame(&mut self) -> Option<[f32; 2]> {
        if let Some(frame) = self.decoder.next() {
            return Some(frame);
        }
        self.decoder = OggDecoder::open(self.file.clone())?;
        self.decoder.next()
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let fade_direction = if self.is_stopping.load(Ordering::Relaxed) {
            -1.0
        } else {
            1.0
        };
        let fade_step = fade_direction * seconds_per_frame as f32 / FADE_SECONDS;
        for frame in out {
            self.fraction += seconds_per_frame * f64::from(self.decoder.sample_rate());
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.nearby_frames.rotate_left(1);
                let [left, right] = self.next_frame().unwrap_or_default();
                self.nearby_frames[3] = Frame::new(left, right);
            }
            let [before, current, next, after] = self.nearby_frames;
            let resampled = interpolate_frame(before, current, next, after, self.fraction as f32);

            self.fade = (self.fade + fade_step).clamp(0.0, 1.0);
            // By the square root, so that the loudness holds steady through a cross-fade.
            *frame = resampled * self.fade.sqrt();
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && self.is_stopping.load(Ordering::Relaxed)
    }
}
