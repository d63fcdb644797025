//! The macros that turn one declaration into both a typed struct and a description of it.

/// Declares a struct of properties, and implements `Properties` for it. Each field is written as
/// `name: Type = "default";`, or as `name: Type = "default", min..=max;` for a number. Other such structs, which several
/// classes share, may be listed in square brackets first. Where one has a field's name too, the field gets the value.
macro_rules! properties {
    (@range) => { None };
    (@range $range:expr) => { Some($range) };
    ($(#[doc = $about:literal])? $Name:ident $([$($group:ident: $Group:ty),*])? {
        $(#[doc = $doc:literal] $field:ident: $Type:ty = $default:literal $(, $range:expr)?;)*
    }) => {
        $(#[doc = $about])?
        #[derive(Clone, Debug, PartialEq)]
        pub struct $Name {
            $(#[doc = $doc] pub $field: $Type,)*
            $($(pub $group: $Group,)*)?
        }

        impl Properties for $Name {
            const ALL: &'static [Property] = &[$(Property {
                name: stringify!($field),
                value_type: <$Type as values::Value>::TYPE,
                default: $default,
                range: properties!(@range $($range)?),
                doc: $doc.trim_ascii(),
            },)*];

            // The reader is unused in a struct that has no fields.
            fn read(_reader: &mut PropertyReader) -> Self {
                Self {
                    $($field: _reader.read_value(Self::ALL, stringify!($field)),)*
                    $($($group: _reader.read(),)*)?
                }
            }
        }
    };
}

/// Declares a struct of properties for each class, the enum `Kind` of them all, and the list `CLASSES`. Each class is
/// written as `Struct("name in a map", Shape, "#colour in the editor") [shared groups] { properties }`.
macro_rules! classes {
    ($(
        #[doc = $doc:literal]
        $Name:ident($name:literal, $shape:ident, $color:literal)
        $([$($group:ident: $Group:ty),*])?
        { $($fields:tt)* }
    )*) => {
        $(properties!(#[doc = $doc] $Name $([$($group: $Group),*])? { $($fields)* });)*

        /// A thing's class, with the values of its properties.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Kind {
            $($Name($Name),)*
        }

        /// Each class's position in `CLASSES`.
        enum ClassIndex {
            $($Name,)*
        }

        /// Every class that an object can have.
        pub const CLASSES: &[Class] = &[$(Class {
            name: $name,
            shape: Shape::$shape,
            color: $color,
            doc: $doc.trim_ascii(),
            own_properties: $Name::ALL,
            shared_properties: &[$($(<$Group>::ALL),*)?],
        },)*];

        impl Kind {
            /// `None` for a class that the game does not know.
            pub fn read(class: &str, reader: &mut PropertyReader) -> Option<Self> {
                match class {
                    $($name => Some(Self::$Name($Name::read(reader))),)*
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

/// Declares an enum that a map writes as one of a list of words. The first variant is the default.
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
