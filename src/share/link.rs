//! A parcel as text. A code is `gyre1-`, the compressed payload in base64url, and a checksum; a link is `SITE#CODE`.
//!
//! A code begins and ends with a letter or a digit, so that no shell takes it for an option, and no chat program takes
//! its end for punctuation. A browser does not send what follows `#` to the site.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Crc;

use super::parcel::Parcel;
use super::payload::{self, PayloadError};
use super::{deflate, limits};

const NAME: &str = "gyre";
const VERSION: u32 = 1;
/// A CRC-32, in hexadecimal, of all that comes before it.
const CHECKSUM_DIGITS: usize = 8;

const NO_CODE: &str = "That is not a Gyre link, or its end is missing: it should have #gyre1- and a long code.";
const CUT_SHORT: &str = "This link is cut short or damaged. Copy all of it, or ask for it again.";
const NEWER: &str = "This link comes from a newer Gyre. Update the game to open it.";
const TOO_LARGE: &str = "This link passes the limit on a link's size. A large level must be sent as a pack.";

/// The link, or the code alone with no site. `None` if the parcel is too large for one, or has several levels.
pub fn encode(parcel: &Parcel, site: Option<&str>) -> Option<String> {
    let payload = payload::encode(parcel)?;
    if payload.len() > limits::LINK_UNPACKED_BYTES {
        return None;
    }
    let body = BASE64_URL_SAFE_NO_PAD.encode(deflate::compress(&payload));
    let mut code = format!("{NAME}{VERSION}-{body}");
    code += &checksum(&code);
    if code.len() > limits::CODE_CHARACTERS {
        return None;
    }
    let page = site.and_then(|site| site.split('#').next());
    match page {
        Some(page) if !page.is_empty() => Some(format!("{page}#{code}")),
        _ => Some(code),
    }
}

/// Whether the text is meant as a link or a code, whole or not.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || find_code(text).is_some()
}

/// Takes a link or a code, with any words round it, and even if a mail program has broken it into lines.
pub fn decode(text: &str) -> Result<Parcel, String> {
    if text.len() > limits::PASTED_CHARACTERS {
        return Err(TOO_LARGE.into());
    }
    let (version, start) = find_code(text).ok_or(NO_CODE)?;
    if version > VERSION {
        return Err(NEWER.into());
    }
    let code = checked_code(start).ok_or(CUT_SHORT)?;
    let (_, body) = code.split_once('-').ok_or(CUT_SHORT)?;
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| CUT_SHORT)?;
    let payload = deflate::decompress(&compressed, limits::LINK_UNPACKED_BYTES + 1).map_err(|_| CUT_SHORT)?;
    if payload.len() > limits::LINK_UNPACKED_BYTES {
        return Err(TOO_LARGE.into());
    }
    payload::decode(&payload).map_err(|error| match error {
        PayloadError::Damaged => CUT_SHORT.into(),
        PayloadError::Newer => NEWER.into(),
        PayloadError::Refused(message) => message,
    })
}

/// The code's version, and the text from its start. It follows a `#`, or else begins a word.
fn find_code(text: &str) -> Option<(u32, &str)> {
    let after_hash = text.match_indices('#').map(|(index, _)| index + 1);
    let after_space = text.match_indices([' ', '\t', '\n', '"']).map(|(index, _)| index + 1);
    let mut starts = after_hash.chain([0]).chain(after_space);
    starts.find_map(|start| Some((version_of(&text[start..])?, &text[start..])))
}

fn version_of(code: &str) -> Option<u32> {
    let after_name = code.strip_prefix(NAME)?;
    let digit_count = after_name.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = after_name.split_at(digit_count);
    digits.parse().ok().filter(|_| rest.starts_with('-'))
}

/// Joins words until they end in their own checksum, and returns what comes before that.
fn checked_code(text: &str) -> Option<String> {
    let is_in_code = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let mut code = String::new();
    let mut crc = Crc::new();
    for word in text.split_whitespace() {
        code.extend(word.chars().take_while(is_in_code));
        let end = code.len().saturating_sub(CHECKSUM_DIGITS);
        crc.update(&code.as_bytes()[crc.amount() as usize..end]);
        if code[end..] == hexadecimal(&crc) {
            code.truncate(end);
            return Some(code);
        }
    }
    None
}

fn checksum(text: &str) -> String {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    hexadecimal(&crc)
}

fn hexadecimal(crc: &Crc) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc.sum())
}
