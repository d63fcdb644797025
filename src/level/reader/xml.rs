//! A small tree of XML that can be changed and written out again.

use std::fmt;
use std::str::FromStr;

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use crate::level::limits;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(name, _)| name == key)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.take(key);
        self.attributes.push((key.into(), value.to_string()));
    }

    /// `None` if the attribute is absent.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        let parse = |text: &str| {
            text.parse()
                .map_err(|_| format!("`{key}` is \"{text}\", which is not a valid number"))
        };
        self.get(key).map(parse).transpose()
    }

    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, String> {
        self.number(key)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    pub fn child(&mut self, name: &str) -> Option<&mut Element> {
        self.children.iter_mut().find(|child| child.name == name)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for (key, value) in &self.attributes {
            write!(out, " {key}=\"{}\"", escape(value))?;
        }
        // The crate reads a reference to a tileset only in this form.
        if self.children.is_empty() && self.text.is_empty() {
            return write!(out, "/>");
        }
        write!(
            out,
            ">{}",
            escape(if self.children.is_empty() { &self.text } else { "" })
        )?;
        self.children.iter().try_for_each(|child| child.fmt(out))?;
        write!(out, "</{}>", self.name)
    }
}

pub fn parse(text: &str) -> Result<Element, String> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.expand_empty_elements(true);
    read_tree(&mut reader).map_err(|cause| {
        let line = text
            .bytes()
            .take(reader.buffer_position())
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        format!("line {line}: {cause}")
    })
}

fn read_tree(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut open: Vec<Element> = Vec::new();
    let mut count = 0;
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(tag), _) => {
                count += 1;
                if open.len() >= limits::NESTING {
                    return Err(format!("nesting passes the limit of {} deep", limits::NESTING).into());
                } else if count > limits::ELEMENTS {
                    return Err(format!("the file passes the limit of {} elements", limits::ELEMENTS).into());
                }
                open.push(element_of(&tag)?);
            }
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(done), Some(parent)) => parent.children.push(done),
                (root, _) => return root.ok_or("a closing tag has no opening tag".into()),
            },
            (Event::Text(text), Some(element)) => element.text += &text.unescape()?.replace("\r\n", "\n"),
            (Event::CData(text), Some(element)) => element.text += &String::from_utf8_lossy(&text),
            (Event::Eof, Some(element)) => {
                return Err(format!("the file ends inside <{}>; it may have been cut short", element.name).into());
            }
            (Event::Eof, None) => return Err("this is not a Tiled file: it holds neither XML nor JSON".into()),
            _ => {}
        }
    }
}

fn element_of(tag: &BytesStart) -> Result<Element, quick_xml::Error> {
    let mut element = Element::named(&String::from_utf8_lossy(tag.name().as_ref()));
    // Looking for repeats takes quadratic time, and one attribute too many is enough to refuse the element.
    for attribute in tag.attributes().take(limits::ATTRIBUTES + 1) {
        let attribute = attribute?;
        // The crate would take `other:width` for `width`, which would then go unchecked.
        if attribute.key.prefix().is_some() {
            continue;
        }
        let key = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
        element.attributes.push((key, attribute.unescape_value()?.into_owned()));
    }
    Ok(element)
}
