//! The types that a property can have, and how each is parsed from text.
//!
//! The type that Tiled saved is ignored, so a number typed into a string property works as well as a float.

use super::schema::ValueType;
use crate::level::color::{Rgba, to_rgba};

/// A type that a property can have.
pub trait Value: Default {
    const TYPE: ValueType;

    /// `None` if the text is not a value of this type.
    fn parse(text: &str) -> Option<Self>;

    /// What the text must be, for an error message.
    fn expected() -> String {
        Self::TYPE.describe()
    }
}

/// The path of a file, from wherever the map's own path starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FilePath(pub String);

/// The id of another object.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Link(pub u32);

/// How long a switch stays on after it is let go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hold {
    #[default]
    ForGood,
    Seconds(f32),
}

/// The picture whose opaque part is a monitor's screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Mask {
    /// The path of an image file.
    Image(String),
    TileObject(Link),
}

impl Default for Mask {
    fn default() -> Self {
        Self::Image(String::new())
    }
}

impl Value for bool {
    const TYPE: ValueType = ValueType::Bool;

    fn parse(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Value for f32 {
    const TYPE: ValueType = ValueType::Float;

    fn parse(text: &str) -> Option<Self> {
        let number: f32 = text.parse().ok()?;
        number.is_finite().then_some(number)
    }
}

impl Value for u32 {
    const TYPE: ValueType = ValueType::Int;

    /// It is parsed as a float, so that "5.0" is accepted too.
    fn parse(text: &str) -> Option<Self> {
        let number = f32::parse(text)?;
        let is_whole = number.fract() == 0.0;
        is_whole.then_some(number as u32)
    }
}

impl Value for String {
    const TYPE: ValueType = ValueType::Text;

    fn parse(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl Value for FilePath {
    const TYPE: ValueType = ValueType::File;

    fn parse(text: &str) -> Option<Self> {
        text.contains('.').then(|| Self(text.to_owned()))
    }

    fn expected() -> String {
        "the name of a file, with its extension".into()
    }
}

impl Value for Rgba {
    const TYPE: ValueType = ValueType::Color;

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(to_rgba)
    }
}

impl Value for Link {
    const TYPE: ValueType = ValueType::Object;

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Link)
    }
}

impl Value for Mask {
    const TYPE: ValueType = ValueType::File;

    fn parse(text: &str) -> Option<Self> {
        match Link::parse(text) {
            Some(link) => Some(Self::TileObject(link)),
            None => Some(Self::Image(text.to_owned())),
        }
    }
}

impl Value for Hold {
    const TYPE: ValueType = ValueType::Float;

    fn parse(text: &str) -> Option<Self> {
        if let Some(seconds) = f32::parse(text) {
            return match seconds {
                0.0 => Some(Self::ForGood),
                _ if seconds > 0.0 => Some(Self::Seconds(seconds)),
                _ => None,
            };
        }
        let only_while_pressed = bool::parse(text)?;
        if only_while_pressed {
            Some(Self::Seconds(0.0))
        } else {
            Some(Self::ForGood)
        }
    }
}

/// A property that may be left unset.
impl<T: Value> Value for Option<T> {
    const TYPE: ValueType = T::TYPE;

    fn parse(text: &str) -> Option<Self> {
        // Tiled writes a reference that points nowhere as 0.
        let is_null_reference = text == "0" && matches!(T::TYPE, ValueType::Object | ValueType::File);
        if text.is_empty() || is_null_reference {
            return Some(None);
        }
        let value = T::parse(text)?;
        Some(Some(value))
    }

    fn expected() -> String {
        T::expected()
    }
}
