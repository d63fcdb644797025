//! A piece of music as a kira sound that decodes as it plays, and loops.
//!
//! kira cannot stream in a browser, and a piece decoded whole is 18 MB and a visible stall on a phone.

use std::io::Cursor;
use std::sync::Arc;

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const FADE_SECONDS: f32 = 1.2;

/// The bytes of a stereo Ogg Vorbis file.
pub struct Piece(pub Vec<u8>);

/// The piece fades out when this is dropped.
pub struct Playing {
    _lifeline: Arc<()>,
}

/// Every frame of a file, once.
pub struct Decoded {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    sample_rate: u32,
    /// The current packet, interleaved, and how much of it has been played.
    samples: Vec<f32>,
    played: usize,
}

struct Looping {
    file: Arc<[u8]>,
    decoded: Decoded,
    /// The four frames round the moment being played, and how far that lies between the middle two.
    window: [Frame; 4],
    between: f64,
    fade: f32,
    lifeline: Arc<()>,
}

impl Decoded {
    pub fn open(file: Arc<[u8]>) -> Option<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = probe
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .ok()?;
        let Some(CodecParameters::Audio(codec)) = &reader.default_track(TrackType::Audio)?.codec_params else {
            return None;
        };
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(codec, &Default::default())
            .ok()?;
        Some(Self {
            sample_rate: codec.sample_rate?,
            reader,
            decoder,
            samples: Vec::new(),
            played: 0,
        })
    }
}

impl Iterator for Decoded {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        while self.played + 2 > self.samples.len() {
            let packet = self.reader.next_packet().ok()??;
            self.decoder
                .decode(&packet)
                .ok()?
                .copy_to_vec_interleaved(&mut self.samples);
            self.played = 0;
        }
        self.played += 2;
        Some(Frame::new(self.samples[self.played - 2], self.samples[self.played - 1]))
    }
}

impl SoundData for Piece {
    type Error = ();
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), ()> {
        let (file, lifeline): (Arc<[u8]>, _) = (self.0.into(), Arc::new(()));
        let playing = Playing {
            _lifeline: lifeline.clone(),
        };
        let decoded = Decoded::open(file.clone()).ok_or(())?;
        Ok((
            Box::new(Looping {
                file,
                decoded,
                window: [Frame::ZERO; 4],
                between: 0.0,
                fade: 0.0,
                lifeline,
            }),
            playing,
        ))
    }
}

impl Looping {
    fn is_wanted(&self) -> bool {
        Arc::strong_count(&self.lifeline) > 1
    }

    fn next_frame(&mut self) -> Option<Frame> {
        self.decoded.next().or_else(|| {
            self.decoded = Decoded::open(self.file.clone())?;
            self.decoded.next()
        })
    }
}

impl Sound for Looping {
    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let fade_step = seconds_per_frame as f32 / FADE_SECONDS * if self.is_wanted() { 1.0 } else { -1.0 };
        for frame in out {
            self.between += seconds_per_frame * f64::from(self.decoded.sample_rate);
            while self.between >= 1.0 {
                self.between -= 1.0;
                self.window.rotate_left(1);
                self.window[3] = self.next_frame().unwrap_or_default();
            }
            self.fade = (self.fade + fade_step).clamp(0.0, 1.0);
            let [before, current, next, after] = self.window;
            // By the square root, so that the loudness holds steady through a cross-fade.
            *frame = interpolate_frame(before, current, next, after, self.between as f32) * self.fade.sqrt();
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && !self.is_wanted()
    }
}
