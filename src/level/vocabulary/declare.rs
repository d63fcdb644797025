//! The macros that turn one declaration into both a typed struct and a description of it.

use std::ops::RangeInclusive;

use super::values::{Reading, ValueType};

#[derive(Debug)]
pub struct Class {
    pub name: &'static str,
    pub shape: Shape,
    /// In the editor.
    pub color: &'static str,
    pub doc: &'static str,
    pub properties: &'static [Property],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Point,
    Rectangle,
    Ellipse,
    Any,
}

#[derive(Debug)]
pub struct Property {
    pub name: &'static str,
    pub value_type: ValueType,
    /// As it would be written in a map. Empty means unset.
    pub default: &'static str,
    pub range: Option<RangeInclusive<f32>>,
    pub doc: &'static str,
}

/// A struct whose fields are read from Tiled's custom properties.
pub trait Properties {
    const ALL: &'static [Property];

    fn read(reading: &mut Reading) -> Self;
}

macro_rules! properties {
    (@range) => { None };
    (@range $range:expr) => { Some($range) };
    ($(#[doc = $about:literal])? $Name:ident {
        $(#[doc = $doc:literal] $field:ident: $Type:ty = $default:literal $(, $range:expr)?;)*
    }) => {
        $(#[doc = $about])?
        #[derive(Clone, Debug, PartialEq)]
        pub struct $Name {
            $(#[doc = $doc] pub $field: $Type,)*
        }

        impl Properties for $Name {
            const ALL: &'static [Property] = &[$(Property {
                name: stringify!($field),
                value_type: <$Type as values::Value>::TYPE,
                default: $default,
                range: properties!(@range $($range)?),
                doc: $doc.trim_ascii(),
            },)*];

            fn read(_reading: &mut Reading) -> Self {
                Self { $($field: _reading.value(Self::ALL, stringify!($field)),)* }
            }
        }
    };
}

macro_rules! classes {
    ($(#[doc = $doc:literal] $Name:ident($name:literal, $shape:ident, $color:literal) $fields:tt)*) => {
        $(properties!(#[doc = $doc] $Name $fields);)*

        /// A thing's class, with the values of its properties.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Kind {
            $($Name($Name),)*
        }

        enum ClassIndex {
            $($Name,)*
        }

        pub const CLASSES: &[Class] = &[$(Class {
            name: $name,
            shape: Shape::$shape,
            color: $color,
            doc: $doc.trim_ascii(),
            properties: $Name::ALL,
        },)*];

        impl Kind {
            /// `None` for a class that the game does not know.
            pub fn read(class: &str, reading: &mut Reading) -> Option<Self> {
                match class {
                    $($name => Some(Self::$Name($Name::read(reading))),)*
                    _ => None,
                }
            }

            pub fn class(&self) -> &'static Class {
                match self {
                    $(Self::$Name(_) => &CLASSES[ClassIndex::$Name as usize],)*
                }
            }
        }
    };
}

macro_rules! choices {
    ($Name:ident { $First:ident = $first:literal, $($Variant:ident = $word:literal),* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $Name {
            #[default]
            $First,
            $($Variant,)*
        }

        impl $Name {
            pub const ALL: &[Self] = &[Self::$First, $(Self::$Variant,)*];
            const WORDS: &[&str] = &[$first, $($word,)*];

            /// As it is written in a map.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl values::Value for $Name {
            const TYPE: ValueType = ValueType::Choice { name: stringify!($Name), words: Self::WORDS };

            fn parse(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(text))
            }
        }
    };
}
