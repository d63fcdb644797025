//! From a file's bytes to its tree of elements.

use super::xml::Element;
use super::{json, xml};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Parses XML or JSON. The text decides which, and not the file's name.
pub fn parse_tree(bytes: &[u8]) -> Result<Element, String> {
    let text = std::str::from_utf8(bytes).map_err(|error| format!("is not UTF-8 text, as Tiled saves it ({error})"))?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if text.trim_start().starts_with('{') {
        json::parse(text)
    } else {
        xml::parse(text)
    }
}
