//! Zip archives, in memory.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, ZipSliceEntry};

use super::limits;

/// How every zip archive begins.
pub const SIGNATURE: &[u8] = b"PK";

pub enum UnzipError {
    /// Also one that is cut short, since its index is at the end.
    Damaged,
    TooLarge,
    TooManyFiles,
}

/// No dates or permissions are stored, so the same files always give the same bytes.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    write_files(files).expect("writing to memory cannot fail")
}

fn write_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

/// The files by name, within the limits of a pack. A symbolic link comes out as a file that holds its target.
pub fn unzip(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, UnzipError> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| UnzipError::Damaged)?;
    let mut files = BTreeMap::new();
    let mut room = limits::PACK_UNPACKED_BYTES;
    // Entries that overlap could have the same bytes inflated over and over, to nothing.
    let mut unread = bytes.len();
    for (index, header) in archive.entries().enumerate() {
        let header = header.map_err(|_| UnzipError::Damaged)?;
        // One entry more than the limit is allowed, for the manifest.
        if index > limits::FILES {
            return Err(UnzipError::TooManyFiles);
        }
        if header.is_dir() {
            continue;
        }
        if header.uncompressed_size_hint() > room as u64 {
            return Err(UnzipError::TooLarge);
        }
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| UnzipError::Damaged)?;
        unread = unread.checked_sub(entry.data().len()).ok_or(UnzipError::Damaged)?;
        let contents = inflate(&entry, header.compression_method(), room)?;
        room -= contents.len();

        let name = String::from_utf8_lossy(header.file_path().as_ref()).into_owned();
        if files.insert(name, contents).is_some() {
            return Err(UnzipError::Damaged);
        }
    }
    Ok(files)
}

/// The size that an entry claims is not trusted.
fn inflate(entry: &ZipSliceEntry, method: CompressionMethod, max_bytes: usize) -> Result<Vec<u8>, UnzipError> {
    let stream: Box<dyn Read> = match method {
        CompressionMethod::STORE => Box::new(entry.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => return Err(UnzipError::Damaged),
    };
    let mut contents = Vec::new();
    let mut limited = entry.verifying_reader(stream).take(max_bytes as u64 + 1);
    limited.read_to_end(&mut contents).map_err(|_| UnzipError::Damaged)?;
    if contents.len() > max_bytes {
        return Err(UnzipError::TooLarge);
    }
    Ok(contents)
}
