//! The maker's own music and font.

use std::sync::Arc;

use ab_glyph::FontVec;

use super::context::LoadContext;
use super::limits;
use super::problem::Problem;
use super::vocabulary::{FilePath, MapProperties, Soundtrack};
use crate::files::{MEGABYTE, OggDecoder};

/// `None` if the map names no file, or one that cannot be played, which is reported.
pub fn read_music(context: &mut LoadContext, properties: &MapProperties) -> Option<Arc<[u8]>> {
    let Some(Soundtrack::File(path)) = &properties.music else {
        return None;
    };
    read_file(context, "music", path, limits::MUSIC_MEGABYTES, parse_music)
}

/// `None` if the map names no file, or one that is not a font, which is reported.
pub fn read_font(context: &mut LoadContext, properties: &MapProperties) -> Option<Arc<FontVec>> {
    let FilePath(path) = properties.font.as_ref()?;
    read_file(context, "font", path, limits::FONT_MEGABYTES, parse_font)
}

fn read_file<T>(
    context: &mut LoadContext,
    property: &str,
    path: &str,
    max_megabytes: usize,
    parse: fn(Vec<u8>) -> Result<T, String>,
) -> Option<T> {
    let result = match context.reader.files.read(path) {
        Ok(bytes) if bytes.len() > max_megabytes * MEGABYTE => Err(format!("passes the limit of {max_megabytes} MB")),
        Ok(bytes) => parse(bytes),
        Err(unreadable) => Err(unreadable.message),
    };
    if let Err(cause) = &result {
        let message = format!("the map's `{property}` {cause}");
        context.report.add(Problem::error(path, message));
    }
    result.ok()
}

fn parse_music(bytes: Vec<u8>) -> Result<Arc<[u8]>, String> {
    let file: Arc<[u8]> = bytes.into();
    let Some(decoder) = OggDecoder::open(file.clone()) else {
        return Err("cannot be played; save it as Ogg Vorbis, in mono or stereo, at 8 to 192 kHz".into());
    };
    // Each time round the loop opens the file again, which is too slow to do many times a second.
    let frames_in_a_second = decoder.sample_rate() as usize;
    if decoder.take(frames_in_a_second).count() < frames_in_a_second {
        return Err("is damaged, or lasts under a second".into());
    }
    Ok(file)
}

fn parse_font(bytes: Vec<u8>) -> Result<Arc<FontVec>, String> {
    match FontVec::try_from_vec(bytes) {
        Ok(font) => Ok(Arc::new(font)),
        Err(_) => Err("is not a font that the game can read; use a .ttf or an .otf file".into()),
    }
}
