//! Warns of text that a player would not see as it was typed.

use std::ops::RangeInclusive;

use crate::draw::{Font, Typeface};
use crate::level::vocabulary::{Kind, SIGN_PLACEHOLDERS};
use crate::level::{Content, Level, Report, limits};

/// A phone on its side has room for this many lines of a sign.
const MAX_SIGN_LINES: usize = 15;
/// A message quotes no more letters than this.
const MAX_LETTERS_QUOTED: usize = 8;
/// Hebrew, Arabic, and the scripts between and just after them.
const RIGHT_TO_LEFT: RangeInclusive<char> = '\u{590}'..='\u{8ff}';

pub fn check(level: &Level, report: &mut Report) {
    let font = Font::new(Typeface::Level, level.font.clone());
    check_letters(&font, &level.properties.title, "the map's `title`", report);
    check_letters(&font, &level.properties.author, "the map's `author`", report);

    for thing in &level.things {
        if let Kind::Sign(sign) = &thing.kind {
            check_sign(&font, &sign.text, &level.name_of(thing.id), report);
        }
    }
    for layer in &level.layers {
        let Content::Objects { labels, .. } = &layer.content else {
            continue;
        };
        for label in labels {
            let corner = layer.offset + label.place.bounds().min;
            let name = format!("the text at {:.0},{:.0}", corner.x, corner.y);
            check_letters(&font, &label.text, &name, report);
            check_length(&label.text, limits::LABEL_CHARACTERS, &name, report);
        }
    }
}

fn check_sign(font: &Font, text: &str, name: &str, report: &mut Report) {
    if text.is_empty() {
        report.warn_of(name, "it says nothing; set its `text`");
    }
    check_letters(font, text, name, report);

    // As in the sign's bubble, a placeholder counts as one character.
    let mut shown = String::new();
    let mut rest = text;
    while let Some((before, after_brace)) = rest.split_once('{')
        && let Some((word, after)) = after_brace.split_once('}')
    {
        check_placeholder(&format!("{{{word}}}"), name, report);
        shown += before;
        shown.push('_');
        rest = after;
    }
    shown += rest;

    check_length(&shown, limits::SIGN_CHARACTERS, name, report);
    let is_within_limit = shown.chars().count() <= limits::SIGN_CHARACTERS;
    if is_within_limit && count_lines(font, &shown) > MAX_SIGN_LINES {
        let fault = format!("a phone's screen has it cut off after {MAX_SIGN_LINES} lines; shorten it, or split it");
        report.warn_of(name, fault);
    }
}

fn check_placeholder(placeholder: &str, name: &str, report: &mut Report) {
    if !SIGN_PLACEHOLDERS.contains(&placeholder.to_lowercase().as_str()) {
        let known = SIGN_PLACEHOLDERS.join(", ");
        report.warn_of(name, format!("{placeholder} is not a control; use one of {known}"));
    }
}

fn check_length(text: &str, limit: usize, name: &str, report: &mut Report) {
    if text.chars().count() > limit {
        report.warn_of(
            name,
            format!("it is cut off after {limit} characters; shorten it, or split it"),
        );
    }
}

/// A little under the real count, where words do not fill their lines.
fn count_lines(font: &Font, text: &str) -> usize {
    let lines_in = |paragraph: &str| {
        let ems: f32 = paragraph.chars().map(|letter| font.advance(letter)).sum();
        (ems / limits::SIGN_LINE_EMS).ceil().max(1.0) as usize
    };
    text.lines().map(lines_in).sum()
}

fn check_letters(font: &Font, text: &str, name: &str, report: &mut Report) {
    let mut missing = text.chars().filter(|&letter| letter != '\n' && !font.can_show(letter));
    if let Some(first) = missing.next() {
        let quoted: String = [first].into_iter().chain(missing).take(MAX_LETTERS_QUOTED).collect();
        let code = u32::from(first);
        let fault = format!(
            "the font cannot show \"{quoted}\" (from U+{code:04X}); set the map's `font` to a file that has these letters"
        );
        report.warn_of(name, fault);
    } else if text.chars().any(|letter| RIGHT_TO_LEFT.contains(&letter)) {
        let fault =
            "the game sets a font's letters from left to right and does not join them; use a picture of this text";
        report.warn_of(name, fault);
    }
}
