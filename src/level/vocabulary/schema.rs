//! Descriptions of classes and properties, for the loader, the editor and the reference page.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Class {
    /// As it is written in a map.
    pub name: &'static str,
    pub shape: Shape,
    /// In the editor.
    pub color: &'static str,
    pub doc: &'static str,
    pub own_properties: &'static [Property],
    /// Groups that other classes have too, such as the ways to move.
    pub shared_properties: &'static [&'static [Property]],
}

impl Class {
    /// Its own, and then the shared ones that none of its own stands in for.
    pub fn properties(&self) -> impl Iterator<Item = &'static Property> + use<> {
        let own = self.own_properties;
        let shared = self.shared_properties.iter().copied().flatten();
        let is_replaced = move |shared: &Property| own.iter().any(|property| property.name == shared.name);
        own.iter().chain(shared.filter(move |shared| !is_replaced(shared)))
    }
}

/// The shape to draw in the editor for an object of a class.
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
    /// The values that a number may have.
    pub range: Option<RangeInclusive<f32>>,
    pub doc: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueType {
    Bool,
    Int,
    Float,
    Text,
    Color,
    /// A reference to another object.
    Object,
    File,
    /// One of a list of words.
    Choice {
        name: &'static str,
        words: &'static [&'static str],
    },
}

impl ValueType {
    pub fn name_in_tiled(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Int => "int",
            Self::Float => "float",
            Self::Text | Self::Choice { .. } => "string",
            Self::Color => "color",
            Self::Object => "object",
            Self::File => "file",
        }
    }

    /// What a value of this type must be, for an error message.
    pub(super) fn describe(self) -> String {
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
