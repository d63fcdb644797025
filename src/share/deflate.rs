//! Raw deflate with a preset dictionary, so that what a level has in common with the starter costs almost nothing.
//!
//! The deflate crate takes no dictionary. Passing it through the stream first has the same effect.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// Common words of maps, and then a starter level. **It must never change:** every link of format 1 refers to its bytes.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.bin");

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    try_compress(bytes).expect("writing to memory cannot fail")
}

fn try_compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(DICTIONARY)?;
    // This ends the block on a whole byte, so that the dictionary's part can be cut off.
    encoder.flush()?;
    encoder.get_mut().clear();
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// Stops after `max_bytes`.
pub fn decompress(compressed: &[u8], max_bytes: usize) -> io::Result<Vec<u8>> {
    let header = stored_block_header(DICTIONARY.len() as u16);
    let stream = header.as_slice().chain(DICTIONARY).chain(compressed);
    let limit = DICTIONARY.len() + max_bytes;
    let mut bytes = Vec::new();
    DeflateDecoder::new(stream).take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes.split_off(DICTIONARY.len()))
}

/// Begins a block that is neither compressed nor the last. See section 3.2.4 of RFC 1951.
fn stored_block_header(length: u16) -> Vec<u8> {
    let mut header = vec![0];
    header.extend(length.to_le_bytes());
    header.extend((!length).to_le_bytes());
    header
}
