//! A piece of music as a kira sound that decodes as it plays, and loops.
//!
//! kira cannot stream in a browser, and a piece decoded whole is 18 MB and a visible stall on a phone.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const FADE_SECONDS: f32 = 1.2;
const CHANNELS: usize = 2;

/// A stereo Ogg Vorbis file. Played on a track, it fades in and then loops.
pub struct OggFile {
    pub bytes: Vec<u8>,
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
        let file: Arc<[u8]> = self.bytes.into();
        let is_stopping = Arc::new(AtomicBool::new(false));
        let stream = Stream {
            decoder: Decoder::open(file.clone()).ok_or(())?,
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
    decoder: Decoder,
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
    fn next_frame(&mut self) -> Option<Frame> {
        if let Some(frame) = self.decoder.next() {
            return Some(frame);
        }
        self.decoder = Decoder::open(self.file.clone())?;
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
            self.fraction += seconds_per_frame * f64::from(self.decoder.sample_rate);
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.nearby_frames.rotate_left(1);
                self.nearby_frames[3] = self.next_frame().unwrap_or_default();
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

/// Yields every frame of a file, once.
pub struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    sample_rate: u32,
    /// The current packet, with left and right interleaved.
    samples: Vec<f32>,
    next_sample: usize,
}

impl Decoder {
    /// `None` if the file is not Ogg Vorbis.
    pub fn open(file: Arc<[u8]>) -> Option<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), source, Default::default(), Default::default())
            .ok()?;
        let track = reader.default_track(TrackType::Audio)?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return None;
        };
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .ok()?;
        Some(Self {
            sample_rate: parameters.sample_rate?,
            reader,
            codec,
            samples: Vec::new(),
            next_sample: 0,
        })
    }
}

impl Iterator for Decoder {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        while self.next_sample + CHANNELS > self.samples.len() {
            let Ok(Some(packet)) = self.reader.next_packet() else {
                return None;
            };
            let decoded = self.codec.decode(&packet).ok()?;
            decoded.copy_to_vec_interleaved(&mut self.samples);
            self.next_sample = 0;
        }
        let left = self.samples[self.next_sample];
        let right = self.samples[self.next_sample + 1];
        self.next_sample += CHANNELS;
        Some(Frame::new(left, right))
    }
}
