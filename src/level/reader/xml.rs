//! A small tree of XML that can be changed and written out again.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use crate::level::limits;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub key: String,
    pub value: String,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// The value of an attribute.
    pub fn get(&self, key: &str) -> Option<&str> {
        let attribute = self.attributes.iter().find(|attribute| attribute.key == key)?;
        Some(&attribute.value)
    }

    /// Removes an attribute, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|attribute| attribute.key == key)?;
        Some(self.attributes.remove(index).value)
    }

    /// Adds an attribute, or replaces the one that has this key.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.remove(key);
        self.push_attribute(key, value.to_string());
    }

    /// Adds an attribute whose key is known to be new, without searching for it.
    pub fn push_attribute(&mut self, key: &str, value: String) {
        let key = key.to_owned();
        self.attributes.push(Attribute { key, value });
    }

    /// Parses an attribute. `None` if it is absent.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        let Some(text) = self.get(key) else {
            return Ok(None);
        };
        match text.parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) => Err(format!("`{key}` is \"{text}\", which is not a valid number")),
        }
    }

    pub fn required_number<T: FromStr>(&self, key: &str) -> Result<T, String> {
        self.number(key)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    /// The first child with this name.
    pub fn child_mut(&mut self, name: &str) -> Option<&mut Element> {
        self.children.iter_mut().find(|child| child.name == name)
    }

    pub fn count_children(&self, name: &str) -> usize {
        self.children.iter().filter(|child| child.name == name).count()
    }
}

/// Writes the element as XML. One that has children is written without its text.
impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for Attribute { key, value } in &self.attributes {
            write!(out, " {key}=\"{}\"", escape(value))?;
        }
        // The tiled crate reads a reference to a tileset only if its tag closes itself.
        if self.children.is_empty() && self.text.is_empty() {
            return write!(out, "/>");
        }
        write!(out, ">")?;
        if self.children.is_empty() {
            write!(out, "{}", escape(&self.text))?;
        }
        for child in &self.children {
            write!(out, "{child}")?;
        }
        write!(out, "</{}>", self.name)
    }
}

/// Returns the root element. An error names its line.
pub fn parse(text: &str) -> Result<Element, String> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.expand_empty_elements(true);
    read_root(&mut reader).map_err(|cause| {
        let line = line_number(text, reader.buffer_position());
        format!("line {line}: {cause}")
    })
}

fn line_number(text: &str, byte_offset: usize) -> usize {
    let newlines = text.bytes().take(byte_offset).filter(|&byte| byte == b'\n');
    newlines.count() + 1
}

fn read_root(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, Box<dyn Error>> {
    // The elements whose closing tag is still to come, outermost first.
    let mut open: Vec<Element> = Vec::new();
    let mut element_count = 0;
    loop {
        match reader.read_event()? {
            Event::Start(tag) => {
                element_count += 1;
                check_limits(open.len() + 1, element_count)?;
                open.push(element_from_tag(&tag)?);
            }
            Event::End(_) => {
                let closed = open.pop().ok_or("a closing tag has no opening tag")?;
                match open.last_mut() {
                    Some(parent) => parent.children.push(closed),
                    None => return Ok(closed),
                }
            }
            Event::Text(text) => {
                if let Some(element) = open.last_mut() {
                    element.text += &text.unescape()?.replace("\r\n", "\n");
                }
            }
            Event::CData(text) => {
                if let Some(element) = open.last_mut() {
                    element.text += &String::from_utf8_lossy(&text);
                }
            }
            Event::Eof => {
                let cause = match open.last() {
                    Some(element) => format!("the file ends inside <{}>; it may have been cut short", element.name),
                    None => "this is not a Tiled file: it holds neither XML nor JSON".to_owned(),
                };
                return Err(cause.into());
            }
            _ => {}
        }
    }
}

fn check_limits(depth: usize, element_count: usize) -> Result<(), String> {
    if depth > limits::NESTING {
        return Err(format!("nesting passes the limit of {} deep", limits::NESTING));
    }
    if element_count > limits::ELEMENTS {
        return Err(format!("the file passes the limit of {} elements", limits::ELEMENTS));
    }
    Ok(())
}

fn element_from_tag(tag: &BytesStart) -> Result<Element, quick_xml::Error> {
    let mut element = Element::named(&String::from_utf8_lossy(tag.name().as_ref()));
    // quick-xml takes quadratic time to look for repeated keys. One attribute too many is enough to refuse the element.
    for attribute in tag.attributes().take(limits::ATTRIBUTES + 1) {
        let attribute = attribute?;
        // The tiled crate would take `other:width` for `width`, which would then go unchecked.
        if attribute.key.prefix().is_some() {
            continue;
        }
        let key = String::from_utf8_lossy(attribute.key.as_ref());
        let value = attribute.unescape_value()?;
        element.push_attribute(&key, value.into_owned());
    }
    Ok(element)
}
