//! Rewrites a tile layer's cells, from any of Tiled's encodings, as uncompressed base64 of exactly the right length.
//!
//! Each cell is a gid (global tile id): the number of a tile across all of the map's tilesets, or 0 for no tile, with
//! flip flags in its top four bits.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::xml::Element;
use crate::level::limits;

const EMPTY_GID: u32 = 0;
const BYTES_PER_GID: usize = 4;
const FLAG_BITS: u32 = 0xf000_0000;
/// Marks a turn of 120 degrees on hexagonal maps. It can be left set on other maps, where it means nothing.
const HEXAGONAL_FLAG: u32 = 0x1000_0000;
/// The tiled crate keeps an infinite layer in squares of this many cells a side, however small its chunks are.
const STORED_CHUNK_SIDE: u32 = tiled::ChunkData::WIDTH;

/// The tiled crate takes a gid that comes before every tileset for an empty cell, so that is refused here.
pub fn tidy_gid(gid: u32, first_gid: u32) -> Result<u32, String> {
    let tile = gid & !FLAG_BITS;
    if tile != EMPTY_GID && tile < first_gid {
        return Err(format!("tile {tile} is in none of the tilesets"));
    }
    Ok(gid & !HEXAGONAL_FLAG)
}

/// Adds the layer's cells to `total_cells`, and fails if that passes the limit.
pub fn tidy_layer(layer: &mut Element, infinite: bool, first_gid: u32, total_cells: &mut u64) -> Result<(), String> {
    let width = layer.required_number("width")?;
    let height = layer.required_number("height")?;
    let data = layer.child_mut("data").ok_or("it has no cell data")?;
    let encoding = data.remove("encoding").unwrap_or_default();
    let compression = data.remove("compression").unwrap_or_default();
    data.set("encoding", "base64");

    let mut rewriter = CellRewriter {
        encoding,
        compression,
        infinite,
        first_gid,
        total_cells,
    };
    if infinite {
        rewriter.rewrite_chunks(data)
    } else {
        rewriter.rewrite_block(data, width, height)
    }
}

struct CellRewriter<'a> {
    /// Empty when each cell is an element of its own.
    encoding: String,
    /// Empty for none.
    compression: String,
    infinite: bool,
    first_gid: u32,
    total_cells: &'a mut u64,
}

impl CellRewriter<'_> {
    fn rewrite_chunks(&mut self, data: &mut Element) -> Result<(), String> {
        let has_only_chunks = data.text.trim().is_empty() && data.children.iter().all(|child| child.name == "chunk");
        if !has_only_chunks {
            return Err("the map is infinite, but these cells are not in chunks".into());
        }
        for chunk in &mut data.children {
            let x: i32 = chunk.required_number("x")?;
            let y: i32 = chunk.required_number("y")?;
            let width: u16 = chunk.required_number("width")?;
            let height: u16 = chunk.required_number("height")?;
            let limit = limits::DISTANCE;
            let distance = x.unsigned_abs().max(y.unsigned_abs());
            if distance as f32 > limit {
                return Err(format!("a chunk lies past the limit of {limit} tiles from the origin"));
            }
            self.rewrite_block(chunk, width.into(), height.into())?;
        }
        Ok(())
    }

    /// A block is the element that holds the cells: a finite layer's `<data>`, or a `<chunk>`.
    fn rewrite_block(&mut self, block: &mut Element, width: u32, height: u32) -> Result<(), String> {
        self.count_cells(width, height)?;
        let expected = u64::from(width) * u64::from(height);
        let gids = self.decode(block, expected)?;
        let actual = gids.len() as u64;
        if actual != expected {
            // Data that is too long may not have been read to its end, so its length is not known.
            let found = if actual > expected {
                "more".to_owned()
            } else {
                actual.to_string()
            };
            return Err(format!(
                "it should hold {expected} cells ({width}x{height}), but its data holds {found}"
            ));
        }

        let mut bytes = Vec::with_capacity(BYTES_PER_GID * gids.len());
        for gid in gids {
            bytes.extend(tidy_gid(gid, self.first_gid)?.to_le_bytes());
        }
        block.text = BASE64_STANDARD.encode(bytes);
        block.children = Vec::new();
        Ok(())
    }

    fn count_cells(&mut self, width: u32, height: u32) -> Result<(), String> {
        let limit = limits::CELLS;
        let stored_cells = self.stored_length(width) * self.stored_length(height);
        *self.total_cells = self.total_cells.saturating_add(stored_cells);
        if *self.total_cells > limit {
            return Err(format!(
                "{width}x{height} cells take the map past the limit of {limit} cells"
            ));
        }
        Ok(())
    }

    /// How many cells the tiled crate will keep along a side of a block.
    fn stored_length(&self, side: u32) -> u64 {
        if self.infinite {
            side.next_multiple_of(STORED_CHUNK_SIDE).into()
        } else {
            side.into()
        }
    }

    fn decode(&self, block: &Element, expected_cells: u64) -> Result<Vec<u32>, String> {
        match self.encoding.as_str() {
            "" => decode_elements(&block.children),
            "csv" => decode_csv(&block.text),
            "base64" => decode_base64(&block.text, &self.compression, expected_cells),
            other => Err(format!("the encoding \"{other}\" is unknown")),
        }
    }
}

fn decode_elements(tiles: &[Element]) -> Result<Vec<u32>, String> {
    let mut gids = Vec::new();
    for tile in tiles {
        gids.push(tile.number("gid")?.unwrap_or(EMPTY_GID));
    }
    Ok(gids)
}

fn decode_csv(text: &str) -> Result<Vec<u32>, String> {
    let mut gids = Vec::new();
    for cell in text.trim().split_terminator(',').map(str::trim) {
        let Ok(gid) = cell.parse() else {
            return Err(format!("the cell \"{cell}\" is not a tile number"));
        };
        gids.push(gid);
    }
    Ok(gids)
}

fn decode_base64(text: &str, compression: &str, expected_cells: u64) -> Result<Vec<u32>, String> {
    let without_spaces: String = text.split_whitespace().collect();
    let compressed = BASE64_STANDARD
        .decode(without_spaces)
        .map_err(|error| format!("its base64 data is damaged: {error}"))?;
    // One cell too many is enough to know that the data is too long.
    let max_bytes = (expected_cells + 1) * BYTES_PER_GID as u64;
    let bytes = decompress(&compressed, compression, max_bytes)
        .map_err(|error| format!("its {compression} data cannot be unpacked: {error}"))?;
    let (gids, _remainder) = bytes.as_chunks::<BYTES_PER_GID>();
    Ok(gids.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}

fn decompress(compressed: &[u8], compression: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read + '_> = match compression {
        "" => Box::new(compressed),
        "zlib" => Box::new(ZlibDecoder::new(compressed)),
        "gzip" => Box::new(GzDecoder::new(compressed)),
        "zstd" => Box::new(StreamingDecoder::new(compressed).map_err(io::Error::other)?),
        _ => return Err(io::Error::other("that compression is unknown")),
    };
    let mut bytes = Vec::new();
    stream.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
