//! A tile layer's cells, from any of Tiled's encodings to plain base64 of exactly the right length.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::xml::Element;
use crate::level::limits;

/// Marks a turn of 120 degrees on hexagonal maps. It can linger on others, where it means nothing.
const HEXAGONAL_FLAG: u32 = 0x1000_0000;
const FLAGS: u32 = 0xf000_0000;
/// The crate keeps an infinite layer in squares of this many cells a side, however small its chunks are.
const CHUNK_SIDE: u32 = tiled::ChunkData::WIDTH;

/// The crate takes a gid that comes before every tileset for an empty cell, so that is refused here.
pub fn tidy_gid(gid: u32, first_gid: u32) -> Result<u32, String> {
    match gid & !FLAGS {
        tile if tile != 0 && tile < first_gid => Err(format!("tile {tile} is in none of the tilesets")),
        _ => Ok(gid & !HEXAGONAL_FLAG),
    }
}

pub fn tidy_layer(layer: &mut Element, infinite: bool, first_gid: u32, cells_so_far: &mut u64) -> Result<(), String> {
    let (width, height) = (layer.required("width")?, layer.required("height")?);
    let data = layer.child("data").ok_or("it has no cell data")?;
    let encoding = data.take("encoding").unwrap_or_default();
    let compression = data.take("compression").unwrap_or_default();
    data.set("encoding", "base64");
    let mut rewrite = |block: &mut Element, width: u32, height: u32| {
        let count = u64::from(width) * u64::from(height);
        let stored = |side: u32| {
            u64::from(if infinite {
                side.next_multiple_of(CHUNK_SIDE)
            } else {
                side
            })
        };
        *cells_so_far = cells_so_far.saturating_add(stored(width) * stored(height));
        if *cells_so_far > limits::CELLS {
            return Err(format!(
                "{width}x{height} cells take the map past the limit of {} cells",
                limits::CELLS
            ));
        }
        let gids = decode(block, &encoding, &compression, count)?;
        if gids.len() as u64 != count {
            let found = if gids.len() as u64 > count {
                "more".into()
            } else {
                gids.len().to_string()
            };
            return Err(format!(
                "it should hold {count} cells ({width}x{height}), but its data holds {found}"
            ));
        }
        let mut bytes = Vec::with_capacity(4 * gids.len());
        for gid in gids {
            bytes.extend(tidy_gid(gid, first_gid)?.to_le_bytes());
        }
        (block.text, block.children) = (BASE64_STANDARD.encode(bytes), Vec::new());
        Ok(())
    };
    if !infinite {
        return rewrite(data, width, height);
    }
    if !data.text.trim().is_empty() || data.children.iter().any(|child| child.name != "chunk") {
        return Err("the map is infinite, but these cells are not in chunks".into());
    }
    data.children.iter_mut().try_for_each(|chunk| {
        let corner: [i32; 2] = [chunk.required("x")?, chunk.required("y")?];
        let size: [u16; 2] = [chunk.required("width")?, chunk.required("height")?];
        if corner
            .iter()
            .any(|along| along.unsigned_abs() as f32 > limits::DISTANCE)
        {
            return Err(format!(
                "a chunk lies past the limit of {} tiles from the origin",
                limits::DISTANCE
            ));
        }
        rewrite(chunk, size[0].into(), size[1].into())
    })
}

fn decode(block: &Element, encoding: &str, compression: &str, count: u64) -> Result<Vec<u32>, String> {
    match encoding {
        "" => block
            .children
            .iter()
            .map(|tile| Ok(tile.number("gid")?.unwrap_or(0)))
            .collect(),
        "csv" => {
            let cells = block.text.trim().split_terminator(',').map(str::trim);
            cells
                .map(|cell| {
                    cell.parse()
                        .map_err(|_| format!("the cell \"{cell}\" is not a tile number"))
                })
                .collect()
        }
        "base64" => {
            let packed = BASE64_STANDARD.decode(block.text.split_whitespace().collect::<String>());
            let packed = packed.map_err(|error| format!("its base64 data is damaged: {error}"))?;
            // One cell too many is enough to know that the data is too long.
            let bytes = unpack(&packed, compression, (count + 1) * 4);
            let bytes = bytes.map_err(|error| format!("its {compression} data cannot be unpacked: {error}"))?;
            Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
        }
        other => Err(format!("the encoding \"{other}\" is unknown")),
    }
}

fn unpack(packed: &[u8], compression: &str, most_bytes: u64) -> std::io::Result<Vec<u8>> {
    let stream: Box<dyn Read + '_> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(std::io::Error::other)?),
        _ => return Err(std::io::Error::other("that compression is unknown")),
    };
    let mut bytes = Vec::new();
    stream.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
