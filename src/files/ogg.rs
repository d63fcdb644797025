//! Decodes an Ogg Vorbis file a little at a time. The loader tries a maker's music with it, and the mixer plays with it.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const CHANNEL_COUNTS: RangeInclusive<usize> = 1..=2;
/// In frames a second.
const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=192_000;

/// Yields every frame of a file once, as a left and a right sample.
pub struct OggDecoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    sample_rate: u32,
    channels: usize,
    /// The current packet, with its channels interleaved.
    samples: Vec<f32>,
    next_sample: usize,
}

impl OggDecoder {
    /// `None` unless the file is Ogg Vorbis, in mono or stereo, at a usual sample rate.
    pub fn open(file: Arc<[u8]>) -> Option<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), source, Default::default(), Default::default())
            .ok()?;
        let track = reader.default_track(TrackType::Audio)?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return None;
        };
        let sample_rate = parameters.sample_rate?;
        let channels = parameters.channels.as_ref()?.count();
        if !SAMPLE_RATES.contains(&sample_rate) || !CHANNEL_COUNTS.contains(&channels) {
            return None;
        }
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .ok()?;
        Some(Self {
            reader,
            codec,
            sample_rate,
            channels,
            samples: Vec::new(),
            next_sample: 0,
        })
    }

    /// In frames a second.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }
}

impl Iterator for OggDecoder {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        while self.next_sample + self.channels > self.samples.len() {
            let Ok(Some(packet)) = self.reader.next_packet() else {
                return None;
            };
            let decoded = self.codec.decode(&packet).ok()?;
            decoded.copy_to_vec_interleaved(&mut self.samples);
            self.next_sample = 0;
        }
        // In mono, these are the same sample.
        let left = self.samples[self.next_sample];
        let right = self.samples[self.next_sample + self.channels - 1];
        self.next_sample += self.channels;
        Some([left, right])
    }
}
