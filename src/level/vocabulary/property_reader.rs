//! Reads Tiled's custom properties into the vocabulary's structs, and reports the values that are wrong.

use std::collections::BTreeMap;

use tiled::PropertyValue;

use super::CLASSES;
use super::schema::{Class, Property};
use super::values::{Link, Value};
use crate::level::problem::{Report, Severity, closest_match};

/// A struct whose fields are read from Tiled's custom properties.
pub trait Properties {
    /// A description of each field.
    const ALL: &'static [Property];

    fn read(reader: &mut PropertyReader) -> Self;

    /// As for an object that sets none of them.
    fn defaults() -> Self
    where
        Self: Sized,
    {
        Self::read(&mut PropertyReader::new(&[], "", &mut Report::new("")))
    }
}

/// Holds the properties of one map, layer, tile or object while they are read.
pub struct PropertyReader<'a> {
    /// The text of each property that has not been read yet, by its name.
    unread: BTreeMap<String, String>,
    /// The names that have been asked for, whether or not they were set.
    known_names: Vec<&'static str>,
    /// What messages call the owner of the properties.
    owner: &'a str,
    report: &'a mut Report,
    /// How serious a wrong value is.
    severity: Severity,
}

impl<'a> PropertyReader<'a> {
    /// Later sources override earlier ones.
    pub fn new(sources: &[&tiled::Properties], owner: &'a str, report: &'a mut Report) -> Self {
        let mut unread = BTreeMap::new();
        for &source in sources {
            for (name, value) in source {
                // Tidying has already turned every value into text, and every name to lower case.
                if let PropertyValue::StringValue(text) = value {
                    unread.insert(name.clone(), text.trim().to_owned());
                }
            }
        }
        Self {
            unread,
            known_names: Vec::new(),
            owner,
            report,
            severity: Severity::Error,
        }
    }

    /// Makes a wrong value only a warning, for a property that files made for other games may use in their own way.
    pub fn lenient(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub fn read<P: Properties>(&mut self) -> P {
        P::read(self)
    }

    /// Whether a property that has yet to be read refers to an object.
    pub fn has_link(&self, name: &str) -> bool {
        let link = self.unread.get(name).and_then(|text| Link::parse(text));
        link.is_some_and(|Link(id)| id != 0)
    }

    /// Reads one of `properties`. It takes its default if it is unset, or if it is wrong, which is also reported.
    pub(super) fn read_value<T: Value>(&mut self, properties: &[Property], name: &'static str) -> T {
        self.known_names.push(name);
        let Some(property) = properties.iter().find(|property| property.name == name) else {
            return T::default();
        };
        let text = self.unread.remove(name).unwrap_or_default();
        if text.is_empty() {
            return default_of(property);
        }
        match parse_value(property, &text) {
            Ok(value) => value,
            Err(expected) => {
                let fault = format!("`{name}` is \"{text}\", but must be {expected}");
                self.report.add_fault(self.severity, self.owner, fault);
                default_of(property)
            }
        }
    }

    /// Warns of each of `own` that has not been read, though a class of object would read it.
    pub fn warn_of_misplaced(&mut self, own: &tiled::Properties) {
        let misplaced = self.unread.extract_if(.., |name, _| {
            own.contains_key(name) && !classes_with_property(name).is_empty()
        });
        for (name, _) in misplaced {
            let classes = classes_with_property(&name).join(", ");
            let fault = format!("`{name}` does nothing here; remove it, or use a class that has it: {classes}");
            self.report.warn_of(self.owner, fault);
        }
    }

    /// Warns of each unread property whose name is close to a known one. Any other is the designer's own.
    pub fn warn_of_typos(self) {
        for name in self.unread.keys() {
            if let Some(suggestion) = closest_match(name, self.known_names.iter().copied()) {
                let fault = format!("unknown property `{name}`; did you mean `{suggestion}`?");
                self.report.warn_of(self.owner, fault);
            }
        }
    }
}

fn classes_with_property(name: &str) -> Vec<&'static str> {
    let has_it = |class: &&Class| class.properties().any(|property| property.name == name);
    let classes = CLASSES.iter().filter(has_it);
    classes.map(|class| class.name).collect()
}

fn default_of<T: Value>(property: &Property) -> T {
    T::parse(property.default).unwrap_or_default()
}

/// The error says what the text should have been.
fn parse_value<T: Value>(property: &Property, text: &str) -> Result<T, String> {
    let Some(value) = T::parse(text) else {
        return Err(T::expected());
    };
    if let Some(range) = &property.range
        && let Some(number) = f32::parse(text)
        && !range.contains(&number)
    {
        return Err(format!("from {} to {}", range.start(), range.end()));
    }
    Ok(value)
}
