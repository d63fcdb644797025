//! Reading the text of a custom property as the type that the vocabulary gives it.
//!
//! The type that Tiled saved is ignored, so a number typed into a string property works as well as a float.

use std::collections::BTreeMap;

use glam::Vec4;

use super::{Properties, Property};
use crate::level::Rgba;
use crate::level::problem::{Report, near_miss};

/// Properties as text, by lower-case name.
type RawProperties = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueType {
    Bool,
    Int,
    Float,
    Text,
    Color,
    Object,
    File,
    Choice {
        name: &'static str,
        words: &'static [&'static str],
    },
}

impl ValueType {
    fn expectation(self) -> String {
        match self {
            Self::Bool => "true or false".into(),
            Self::Int => "a whole number".into(),
            Self::Float => "a number, such as 2.5".into(),
            Self::Color => "a colour, such as #ff8800".into(),
            Self::Object => "a reference to an object".into(),
            Self::Text | Self::File => "text".into(),
            Self::Choice { words, .. } => format!("one of {}", words.join(", ")),
        }
    }
}

pub trait Value: Default {
    const TYPE: ValueType;

    fn parse(text: &str) -> Option<Self>;
}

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

#[derive(Clone, Debug, PartialEq)]
pub enum Mask {
    Image(String),
    TileObject(Link),
}

impl Default for Mask {
    fn default() -> Self {
        Self::Image(String::new())
    }
}

macro_rules! value {
    ($Type:ty, $value_type:ident, |$text:ident| $parse:expr) => {
        impl Value for $Type {
            const TYPE: ValueType = ValueType::$value_type;

            fn parse($text: &str) -> Option<Self> {
                $parse
            }
        }
    };
}

value!(bool, Bool, |text| match text.to_lowercase().as_str() {
    "true" | "1" => Some(true),
    "false" | "0" => Some(false),
    _ => None,
});
value!(f32, Float, |text| text
    .parse()
    .ok()
    .filter(|number: &f32| number.is_finite()));
value!(u32, Int, |text| f32::parse(text)
    .filter(|number| number.fract() == 0.0)
    .map(|number| number as u32));
value!(String, Text, |text| Some(text.into()));
value!(Rgba, Color, |text| text.parse().ok().map(rgba));
value!(Link, Object, |text| text.parse().ok().map(Link));
value!(Mask, File, |text| Some(
    Link::parse(text).map_or_else(|| Mask::Image(text.into()), Mask::TileObject)
));
value!(Hold, Float, |text| match (f32::parse(text), bool::parse(text)) {
    (Some(seconds), _) if seconds > 0.0 => Some(Hold::Seconds(seconds)),
    (_, Some(true)) => Some(Hold::Seconds(0.0)),
    (Some(0.0), _) | (_, Some(false)) => Some(Hold::ForGood),
    _ => None,
});

impl<T: Value> Value for Option<T> {
    const TYPE: ValueType = T::TYPE;

    fn parse(text: &str) -> Option<Self> {
        // Tiled writes a reference that points nowhere as 0.
        let unset = text.is_empty() || (text == "0" && matches!(T::TYPE, ValueType::Object | ValueType::File));
        if unset { Some(None) } else { T::parse(text).map(Some) }
    }
}

pub fn rgba(color: tiled::Color) -> Rgba {
    Vec4::from_array([color.red, color.green, color.blue, color.alpha].map(f32::from)) / 255.0
}

/// The properties of one map, layer, tile or object, on their way into typed structs.
pub struct Reading<'a> {
    raw: RawProperties,
    /// Names what the properties belong to, in messages.
    owner: &'a str,
    report: &'a mut Report,
    known: Vec<&'static str>,
}

impl<'a> Reading<'a> {
    /// Later sources override earlier ones.
    pub fn new(sources: &[&tiled::Properties], owner: &'a str, report: &'a mut Report) -> Self {
        // The reader has already turned every value into text and every name to lower case.
        let text_of = |(name, value): (&String, &tiled::PropertyValue)| match value {
            tiled::PropertyValue::StringValue(text) => Some((name.clone(), text.trim().to_owned())),
            _ => None,
        };
        Self {
            raw: sources.iter().copied().flatten().filter_map(text_of).collect(),
            owner,
            report,
            known: Vec::new(),
        }
    }

    pub fn read<P: Properties>(&mut self) -> P {
        P::read(self)
    }

    pub(super) fn value<T: Value>(&mut self, all: &[Property], name: &'static str) -> T {
        self.known.push(name);
        let Some(property) = all.iter().find(|property| property.name == name) else {
            return T::default();
        };
        let default = || T::parse(property.default).unwrap_or_default();
        let Some(text) = self.raw.remove(name).filter(|text| !text.is_empty()) else {
            return default();
        };
        let wanted = match (T::parse(&text), &property.range, f32::parse(&text)) {
            (None, ..) => property.value_type.expectation(),
            (_, Some(range), Some(number)) if !range.contains(&number) => {
                format!("from {} to {}", range.start(), range.end())
            }
            (Some(value), ..) => return value,
        };
        self.report
            .error(format!("{}: `{name}` is \"{text}\", but must be {wanted}", self.owner));
        default()
    }

    /// Warns of properties that nothing read, where they look like slips. Others are the designer's own.
    pub fn finish(self) {
        for name in self.raw.keys() {
            if let Some(meant) = near_miss(name, self.known.iter().copied()) {
                self.report.warn(format!(
                    "{}: unknown property `{name}`; did you mean `{meant}`?",
                    self.owner
                ));
            }
        }
    }
}
