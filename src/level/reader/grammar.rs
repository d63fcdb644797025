//! What Tiled's files may hold. The crate skips what it does not know, and its errors name no place, so each element
//! is held to these tables first.

use super::xml::Element;
use crate::level::limits;

/// Parts that only the editor needs, and that the crate would still refuse if they were odd.
const EDITOR_ONLY: [&str; 5] = ["wangsets", "terraintypes", "editorsettings", "transformations", "grid"];
/// With two of one of these, the crate would keep the second, and tidying would have seen only the first.
const ONE_OF_EACH: [&str; 5] = ["data", "image", "properties", "animation", "tileoffset"];
/// The crate would accept NaN and infinity.
const LARGEST_FLOAT: f32 = 1e8;

fn may_hold(parent: &str, child: &str) -> bool {
    let children: &[&str] = match parent {
        "map" => &["properties", "tileset", "layer", "objectgroup", "imagelayer", "group"],
        "group" => &["properties", "layer", "objectgroup", "imagelayer", "group"],
        "template" => &["tileset", "object"],
        "tileset" => &["properties", "image", "tileoffset", "tile"],
        "tile" => &["properties", "image", "objectgroup", "animation"],
        "layer" => &["properties", "data"],
        "data" => &["chunk", "tile"],
        "chunk" => &["tile"],
        "imagelayer" => &["properties", "image"],
        "objectgroup" => &["properties", "object"],
        "object" => &[
            "properties",
            "point",
            "ellipse",
            "capsule",
            "polygon",
            "polyline",
            "text",
        ],
        "animation" => &["frame"],
        "properties" => &["property"],
        // An image's own data is refused, and the members of a class or a list are the designer's own.
        "image" | "property" => return true,
        _ => &[],
    };
    children.contains(&child)
}

/// Takes out the children that mean nothing to the game, and returns the names of those that Tiled does not write.
pub fn prune(element: &mut Element) -> Vec<String> {
    let Element { name, children, .. } = element;
    let pruned = children.extract_if(.., |child| !may_hold(name, &child.name));
    pruned
        .map(|child| child.name)
        .filter(|name| !EDITOR_ONLY.contains(&name.as_str()))
        .collect()
}

pub fn check(element: &Element) -> Result<(), String> {
    if element.attributes.len() > limits::ATTRIBUTES {
        return Err(format!("it passes the limit of {} attributes", limits::ATTRIBUTES));
    }
    let is_repeated = |name: &&str| element.children.iter().filter(|child| child.name == *name).count() > 1;
    if let Some(name) = ONE_OF_EACH.into_iter().find(is_repeated) {
        return Err(format!("it has more than one <{name}>"));
    }
    element
        .attributes
        .iter()
        .try_for_each(|(key, value)| match unmet(&element.name, key, value) {
            Some(wanted) => Err(format!("`{key}` is \"{value}\", but must be {wanted}")),
            None => Ok(()),
        })
}

/// What the attribute should have been, if it is not.
fn unmet(element: &str, key: &str, value: &str) -> Option<String> {
    let unless = |fits: bool, wanted: &str| (!fits).then(|| wanted.to_owned());
    let one_of = |words: &str| unless(words.split(", ").any(|word| word == value), &format!("one of {words}"));
    match key {
        "x" | "y" | "width" | "height" if matches!(element, "tile" | "tileoffset") => {
            unless(value.parse::<i16>().is_ok(), "a whole number of pixels")
        }
        "x" | "y" | "width" | "height" | "rotation" | "opacity" | "probability" | "offsetx" | "offsety"
        | "parallaxx" | "parallaxy" | "parallaxoriginx" | "parallaxoriginy" => {
            unless(is_sane(value), "a number that a map can hold, such as 2.5")
        }
        "id" | "firstgid" | "tileid" | "duration" => unless(
            value.parse::<i32>().is_ok_and(|number| number >= 0),
            "a whole number, from 0",
        ),
        "pixelsize" => unless(value.parse::<u16>().is_ok(), "a whole number of pixels"),
        "visible" | "infinite" | "repeatx" | "repeaty" | "wrap" => one_of("0, 1"),
        "color" | "tintcolor" | "backgroundcolor" | "trans" => {
            unless(value.parse::<tiled::Color>().is_ok(), "a colour, such as #ff8800")
        }
        "objectalignment" => {
            one_of("unspecified, topleft, top, topright, left, center, right, bottomleft, bottom, bottomright")
        }
        "tilerendersize" => one_of("tile, grid"),
        "fillmode" => one_of("stretch, preserve-aspect-fit"),
        "draworder" => one_of("topdown, index"),
        _ => None,
    }
}

pub fn is_sane(number: &str) -> bool {
    number.parse::<f32>().is_ok_and(|number| number.abs() <= LARGEST_FLOAT)
}
