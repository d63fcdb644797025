//! What Tiled's files may hold. The tiled crate skips what it does not know, and its errors do not say where they
//! are, so each element is checked against these tables first.

use super::xml::{Attribute, Element};
use crate::level::limits;

/// The attributes that hold the path of another file.
pub const PATH_ATTRIBUTES: [&str; 2] = ["source", "template"];
/// Elements that only the editor needs. They are taken out with no warning, so that a fault in one cannot stop a load.
const EDITOR_ONLY_ELEMENTS: [&str; 5] = ["wangsets", "terraintypes", "editorsettings", "transformations", "grid"];
/// A parent may have only one of each. Of two, the tiled crate would keep the second, and tidying would see the first.
const UNIQUE_ELEMENTS: [&str; 5] = ["data", "image", "properties", "animation", "tileoffset"];
/// The tiled crate would accept any float, even NaN and infinity.
const MAX_FLOAT: f32 = 1e8;

const OBJECT_ALIGNMENTS: &[&str] = &[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

fn may_contain(parent: &str, child: &str) -> bool {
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
        // An embedded image is refused later, and the members of a class or a list are the designer's own.
        "image" | "property" => return true,
        _ => &[],
    };
    children.contains(&child)
}

/// Takes out the children that mean nothing to the game. Returns their names, except for the editor's own elements.
pub fn remove_unsupported_children(element: &mut Element) -> Vec<String> {
    let is_unsupported = |child: &mut Element| !may_contain(&element.name, &child.name);
    let mut unknown_names = Vec::new();
    for removed in element.children.extract_if(.., is_unsupported) {
        if !EDITOR_ONLY_ELEMENTS.contains(&removed.name.as_str()) {
            unknown_names.push(removed.name);
        }
    }
    unknown_names
}

/// Checks the element's attributes, and that no child that must be unique is repeated.
pub fn check(element: &Element) -> Result<(), String> {
    if element.attributes.len() > limits::ATTRIBUTES {
        return Err(format!("it passes the limit of {} attributes", limits::ATTRIBUTES));
    }
    for name in UNIQUE_ELEMENTS {
        if element.count_children(name) > 1 {
            return Err(format!("it has more than one <{name}>"));
        }
    }
    for Attribute { key, value } in &element.attributes {
        if let Some(expected) = attribute_type(&element.name, key)
            && !expected.accepts(value)
        {
            return Err(format!("`{key}` is \"{value}\", but must be {}", expected.describe()));
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum AttributeType {
    SignedPixels,
    UnsignedPixels,
    Float,
    NonNegativeInteger,
    Color,
    OneOf(&'static [&'static str]),
}

/// `None` for an attribute that is not checked here.
fn attribute_type(element: &str, key: &str) -> Option<AttributeType> {
    let attribute_type = match key {
        "x" | "y" | "width" | "height" if matches!(element, "tile" | "tileoffset") => AttributeType::SignedPixels,
        "x" | "y" | "width" | "height" | "rotation" | "opacity" | "probability" | "offsetx" | "offsety" => {
            AttributeType::Float
        }
        "parallaxx" | "parallaxy" | "parallaxoriginx" | "parallaxoriginy" => AttributeType::Float,
        "id" | "firstgid" | "tileid" | "duration" => AttributeType::NonNegativeInteger,
        "pixelsize" => AttributeType::UnsignedPixels,
        "color" | "tintcolor" | "backgroundcolor" | "trans" => AttributeType::Color,
        "visible" | "infinite" | "repeatx" | "repeaty" | "wrap" => AttributeType::OneOf(&["0", "1"]),
        "objectalignment" => AttributeType::OneOf(OBJECT_ALIGNMENTS),
        "tilerendersize" => AttributeType::OneOf(&["tile", "grid"]),
        "fillmode" => AttributeType::OneOf(&["stretch", "preserve-aspect-fit"]),
        "draworder" => AttributeType::OneOf(&["topdown", "index"]),
        _ => return None,
    };
    Some(attribute_type)
}

impl AttributeType {
    fn accepts(self, value: &str) -> bool {
        match self {
            Self::SignedPixels => value.parse::<i16>().is_ok(),
            Self::UnsignedPixels => value.parse::<u16>().is_ok(),
            Self::Float => is_usable_number(value),
            Self::NonNegativeInteger => value.parse::<i32>().is_ok_and(|number| number >= 0),
            Self::Color => value.parse::<tiled::Color>().is_ok(),
            Self::OneOf(words) => words.contains(&value),
        }
    }

    /// What a value must be, for an error message.
    fn describe(self) -> String {
        match self {
            Self::SignedPixels | Self::UnsignedPixels => "a whole number of pixels".into(),
            Self::Float => "a number that a map can hold, such as 2.5".into(),
            Self::NonNegativeInteger => "a whole number, from 0".into(),
            Self::Color => "a colour, such as #ff8800".into(),
            Self::OneOf(words) => format!("one of {}", words.join(", ")),
        }
    }
}

/// Whether the text is a number that is finite and not absurdly large.
pub fn is_usable_number(text: &str) -> bool {
    text.parse::<f32>().is_ok_and(|number| number.abs() <= MAX_FLOAT)
}
