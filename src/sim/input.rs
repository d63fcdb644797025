//! What is held during a tick, and the text form of a whole run of it.

use std::fmt;
use std::str::FromStr;

/// A day of play. Longer inputs are a mistake, and would take minutes to simulate.
const MOST_TICKS: u64 = 24 * 60 * 60 * super::TICKS_PER_SECOND as u64;
/// The first line of what the game writes. A file without it is of format 1.
const HEADER: &str = "# Gyre inputs, format ";
const FORMAT: u32 = 1;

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

/// Each input, with the number of ticks for which it is held.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs(pub Vec<(u32, Input)>);

impl Inputs {
    pub fn push(&mut self, ticks: u32, input: Input) {
        match self.0.last_mut() {
            Some((held, last)) if *last == input => *held += ticks,
            _ if ticks > 0 => self.0.push((ticks, input)),
            _ => {}
        }
    }

    pub fn ticks(&self) -> u32 {
        self.0.iter().map(|&(ticks, _)| ticks).sum()
    }

    /// One input for each tick.
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        self.0
            .clone()
            .into_iter()
            .flat_map(|(ticks, input)| std::iter::repeat_n(input, ticks as usize))
    }
}

impl FromIterator<Input> for Inputs {
    fn from_iter<I: IntoIterator<Item = Input>>(each_tick: I) -> Self {
        let mut inputs = Self::default();
        each_tick.into_iter().for_each(|input| inputs.push(1, input));
        inputs
    }
}

impl FromStr for Inputs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut inputs, mut total) = (Self::default(), 0);
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .flat_map(|line| line.split('\r'));
        for (line, number) in lines.zip(1..) {
            if line
                .strip_prefix(HEADER)
                .and_then(|format| format.trim().parse::<u32>().ok())
                > Some(FORMAT)
            {
                return Err(format!("line {number}: these inputs came from a newer Gyre"));
            }
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
            let Some(count) = words.next() else { continue };
            let ticks: u32 = count.parse().map_err(|_| {
                format!("line {number}: {count:?} is not a count of ticks; a line is like `40 right jump`")
            })?;
            total += u64::from(ticks);
            if total > MOST_TICKS {
                return Err(format!(
                    "line {number}: the inputs pass the limit of {MOST_TICKS} ticks"
                ));
            }
            let mut input = Input::default();
            for word in words {
                match word.to_lowercase().as_str() {
                    "left" => input.left = true,
                    "right" => input.right = true,
                    "jump" => input.jump = true,
                    "slam" => input.slam = true,
                    "-" => {}
                    _ => return Err(format!("line {number}: {word:?} is not left, right, jump, slam or -")),
                }
            }
            inputs.push(ticks, input);
        }
        Ok(inputs)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let actions = [
            (self.left, "left"),
            (self.right, "right"),
            (self.jump, "jump"),
            (self.slam, "slam"),
        ];
        let held = Vec::from_iter(actions.iter().filter(|(held, _)| *held).map(|(_, name)| *name)).join(" ");
        out.write_str(if held.is_empty() { "-" } else { &held })
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADER}{FORMAT}")?;
        self.0
            .iter()
            .try_for_each(|(ticks, input)| writeln!(out, "{ticks} {input}"))
    }
}
