//! What is held during a tick, and the text form of a whole run of it.

use std::fmt;
use std::str::FromStr;

use super::clock::TICKS_PER_SECOND;
use super::rules::Rules;

/// A day of play. Longer inputs are a mistake, and would take minutes to simulate.
const MAX_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;
/// The first line of what the game writes. The format's number is that of the rules which the run was played under.
const HEADER: &str = "# Gyre inputs, format ";
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub slam: bool,
    /// Go back to the checkpoint, as by a death.
    pub retry: bool,
    /// An assist: spikes, ribbons and cores do not kill. It is recorded like an action, so that the run can be replayed.
    pub harmless: bool,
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
    /// What it is to be replayed under. A file that does not say is of the newest.
    pub rules: Rules,
    pub spans: Vec<InputSpan>,
}

impl Inputs {
    /// Lengthens the last span, if it is of the same input.
    pub fn push(&mut self, ticks: u32, input: Input) {
        match self.spans.last_mut() {
            Some(last) if last.input == input => last.ticks += ticks,
            _ if ticks > 0 => self.spans.push(InputSpan { ticks, input }),
            _ => {}
        }
    }

    pub fn ticks(&self) -> u32 {
        self.spans.iter().map(|span| span.ticks).sum()
    }

    /// One input for each tick.
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        self.spans
            .clone()
            .into_iter()
            .flat_map(|span| std::iter::repeat_n(span.input, span.ticks as usize))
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
            if let Some(format) = format {
                inputs.rules = rules_of_format(format).map_err(|cause| format!("line {number}: {cause}"))?;
            }
            let Some(span) = parse_line(line).map_err(|cause| format!("line {number}: {cause}"))? else {
                continue;
            };
            total_ticks += u64::from(span.ticks);
            if total_ticks > MAX_TICKS {
                return Err(format!("line {number}: the inputs pass the limit of {MAX_TICKS} ticks"));
            }
            inputs.push(span.ticks, span.input);
        }
        Ok(inputs)
    }
}

fn rules_of_format(format: u32) -> Result<Rules, String> {
    match Rules::from_number(format) {
        Some(rules) => Ok(rules),
        None if format > Rules::NEWEST.number() => Err("these inputs came from a newer Gyre".into()),
        None => Err(format!("there is no format {format}")),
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
            "retry" => input.retry = true,
            "harmless" => input.harmless = true,
            "-" => {}
            _ => return Err(format!("{word:?} is not left, right, jump, slam, retry, harmless or -")),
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
            (self.retry, "retry"),
            (self.harmless, "harmless"),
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
        writeln!(out, "{HEADER}{}", self.rules.number())?;
        for span in &self.spans {
            writeln!(out, "{} {}", span.ticks, span.input)?;
        }
        Ok(())
    }
}
