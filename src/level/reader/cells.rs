//! A tile layer's cells, from any of Tiled's encodings to plain base64 of exactly the right length.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::xml::Element;
use crate::level::limits;

/// Marks a turn of 120 degrees on hexagonal maps. It can linger on others, where it means nothing.
pub const HEXAGONAL_FLAG: u32 = 0x1000_0000;

pub fn tidy_layer(layer: &mut Element, infinite: bool, cells_so_far: &mut u64) -> Result<(), String> {
    let (width, height) = (layer.required("width")?, layer.required("height")?);
    let data = layer.child("data").ok_or("it has no cell data")?;
    let encoding = data.take("encoding").unwrap_or_default();
    let compression = data.take("compression").unwrap_or_default();
    data.set("encoding", "base64");
    let mut rewrite = |block: &mut Element, width: u32, height: u32| {
        let count = u64::from(width) * u64::from(height);
        *cells_so_far = cells_so_far.saturating_add(count);
        if *cells_so_far > limits::CELLS {
            return Err(format!("{width}x{height} cells take the map past the limit of {} cells", limits::CELLS));
        }
        let gids = decode(block, &encoding, &compression, count)?;
        if gids.len() as u64 != count {
            let found = if gids.len() as u64 > count { "more".into() } else { gids.len().to_string() };
            return Err(format!("it should hold {count} cells ({width}x{height}), but its data holds {found}"));
        }
        let bytes: Vec<u8> = gids.iter().flat_map(|gid| (gid & !HEXAGONAL_FLAG).to_le_bytes()).collect();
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
        if corner.iter().any(|along| along.unsigned_abs() as f32 > limits::DISTANCE) {
            return Err(format!("a chunk lies past the limit of {} tiles from the origin", limits::DISTANCE));
        }
        rewrite(chunk, size[0].into(), size[1].into())
    })
}

fn decode(block: &Element, encoding: &str, compression: &str, count: u64) -> Result<Vec<u32>, String> {
    match encoding {
        "" => block.children.iter().map(|tile| Ok(tile.number("gid")?.unwrap_or(0))).collect(),
        "csv" => {
            let cells = block.text.trim().split_terminator(',').map(str::trim);
            cells.map(|cell| cell.parse().map_err(|_| format!("the cell \"{cell}\" is not a tile number"))).collect()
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
