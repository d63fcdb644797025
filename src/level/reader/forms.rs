//! The elements that can be tidied by themselves, with no other file and no running total.

use super::grammar::is_sane;
use super::xml::Element;
use crate::level::limits;

pub fn tidy_map(map: &mut Element) -> Result<(), String> {
    match map.get("orientation") {
        Some("orthogonal") => {}
        Some(other) => return Err(format!("it is {other}, and only orthogonal maps can be played")),
        None => return Err("`orientation` is missing".into()),
    }
    let [tile_width, tile_height] = tile_size(map)?;
    let (width, height): (u32, u32) = (map.required("width")?, map.required("height")?);
    let longest = (width as f32 * tile_width as f32 / tile_height as f32).max(height as f32);
    if map.get("infinite") != Some("1") && (width.min(height) == 0 || longest > limits::DISTANCE) {
        return Err(format!(
            "it is {width}x{height} tiles; a side must be from 1 to the limit of {}",
            limits::DISTANCE
        ));
    }
    map.set("version", "1.8");
    Ok(())
}

/// With anything more, the crate would take it for an embedded tileset.
pub fn tidy_reference(tileset: &mut Element) -> Result<(), String> {
    tileset.required::<u32>("firstgid")?;
    tileset
        .attributes
        .retain(|(key, _)| key == "firstgid" || key == "source");
    (tileset.children, tileset.text) = Default::default();
    Ok(())
}

pub fn tile_size(owner: &Element) -> Result<[u32; 2], String> {
    let size: [u32; 2] = [owner.required("tilewidth")?, owner.required("tileheight")?];
    if size.iter().all(|side| (1..=limits::IMAGE_SIDE).contains(side)) {
        return Ok(size);
    }
    Err(format!(
        "its tile size is {}x{}, but must be from 1 to {} pixels",
        size[0],
        size[1],
        limits::IMAGE_SIDE
    ))
}

pub fn is_blank_image(image: &Element) -> bool {
    image.get("source").is_none_or(str::is_empty) && image.children.is_empty()
}

pub fn tidy_image(image: &mut Element) -> Result<(), String> {
    if image.get("source").is_none() {
        return Err("it names no file; an image embedded in a map is not supported".into());
    }
    // Zero stands for "as large as the file turns out to be".
    image.set("width", 0);
    image.set("height", 0);
    Ok(())
}

pub fn tidy_points(shape: &mut Element) -> Result<(), String> {
    let points: Vec<&str> = shape.get("points").unwrap_or_default().split_whitespace().collect();
    if points.is_empty() {
        return Err("it has no points".into());
    } else if points.len() > limits::POINTS_IN_A_SHAPE {
        return Err(format!("it passes the limit of {} points", limits::POINTS_IN_A_SHAPE));
    }
    let is_point = |pair: &str| pair.split_once(',').is_some_and(|(x, y)| is_sane(x) && is_sane(y));
    if let Some(odd) = points.iter().find(|pair| !is_point(pair)) {
        return Err(format!("\"{odd}\" is not a point"));
    }
    shape.set("points", points.join(" "));
    Ok(())
}
