//! What is held during a tick, and the text form of a whole run of it.

use std::fmt;
use std::str::FromStr;

use super::clock::TICKS_PER_SECOND;

/// A day of play. Longer inputs are a mistake, and would take minutes to simulate.
const MAX_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;
/// The first line of what the game writes. A file without it is of format 1.
const HEADER: &str = "# Gyre inputs, format ";
const FORMAT: u32 = 1;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub slam: bool,
}

impl Input {
    /// -1, 0 or 1.
    pub fn direction(self) -> f32 {
        f32::from(i8::from(self.right) - i8::from(self.left))
    }
}

/// One input, kept up for some ticks. It is one line of an inputs file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputSpan {
    pub ticks: u32,
    pub input: Input,
}

/// A whole run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    pub holds: Vec<InputSpan>,
}

impl Inputs {
    /// Lengthens the last hold, if it is of the same input.
    pub fn push(&mut self, ticks: u32, input: Input) {
        match self.holds.last_mut() {
            Some(last) if last.input == input => last.ticks += ticks,
            _ if ticks > 0 => self.holds.push(InputSpan { ticks, input }),
            _ => {}
        }
    }

    pub fn ticks(&self) -> u32 {
        self.holds.iter().map(|hold| hold.ticks).sum()
    }

    /// One input for each tick.
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        self.holds
            .clone()
            .into_iter()
            .flat_map(|hold| std::iter::repeat_n(hold.input, hold.ticks as usize))
    }
}

impl FromStr for Inputs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut inputs = Self::default();
        let mut total_ticks = 0;
        // `lines` knows LF and CRLF, but not the bare CR that some editors save.
        let lines = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .lines()
            .flat_map(|line| line.split('\r'));
        for (line, number) in lines.zip(1..) {
            let format = line
                .strip_prefix(HEADER)
                .and_then(|format| format.trim().parse::<u32>().ok());
            if format.is_some_and(|format| format > FORMAT) {
                return Err(format!("line {number}: these inputs came from a newer Gyre"));
            }
            let Some(hold) = parse_line(line).map_err(|cause| format!("line {number}: {cause}"))? else {
                continue;
            };
            total_ticks += u64::from(hold.ticks);
            if total_ticks > MAX_TICKS {
                return Err(format!("line {number}: the inputs pass the limit of {MAX_TICKS} ticks"));
            }
            inputs.push(hold.ticks, hold.input);
        }
        Ok(inputs)
    }
}

/// `None` for a line that is blank or only a comment.
fn parse_line(line: &str) -> Result<Option<InputSpan>, String> {
    let before_comment = line.split('#').next().unwrap_or_default();
    let mut words = before_comment.split_whitespace();
    let Some(count) = words.next() else { return Ok(None) };
    let Ok(ticks) = count.parse() else {
        return Err(format!(
            "{count:?} is not a count of ticks; a line is like `40 right jump`"
        ));
    };
    let mut input = Input::default();
    for word in words {
        match word.to_lowercase().as_str() {
            "left" => input.left = true,
            "right" => input.right = true,
            "jump" => input.jump = true,
            "slam" => input.slam = true,
            "-" => {}
            _ => return Err(format!("{word:?} is not left, right, jump, slam or -")),
        }
    }
    Ok(Some(InputSpan { ticks, input }))
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let actions = [
            (self.left, "left"),
            (self.right, "right"),
            (self.jump, "jump"),
            (self.slam, "slam"),
        ];
        let held: Vec<&str> = actions
            .into_iter()
            .filter(|&(is_held, _)| is_held)
            .map(|(_, name)| name)
            .collect();
        if held.is_empty() {
            out.write_str("-")
        } else {
            out.write_str(&held.join(" "))
        }
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADER}{FORMAT}")?;
        for hold in &self.holds {
            writeln!(out, "{} {}", hold.ticks, hold.input)?;
        }
        Ok(())
    }
}
