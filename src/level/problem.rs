//! What is wrong with a map, in words for the person who made it.

use std::fmt::{self, Display};

use serde::Serialize;

/// A report stops growing at this many problems, except to take its first error.
const MAX_PROBLEMS: usize = 200;
const MAX_MESSAGE_CHARACTERS: usize = 400;
/// A word of up to this many bytes may be one edit away from its match. A longer one may be two.
const SHORT_WORD_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level can be played, but may not be what its maker meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    /// The path of the file that has the problem.
    pub file: String,
    pub message: String,
}

impl Problem {
    pub fn new(severity: Severity, file: &str, message: impl Display) -> Self {
        Self {
            severity,
            file: printable(file),
            message: printable(&message.to_string()),
        }
    }

    pub fn error(file: &str, message: impl Display) -> Self {
        Self::new(Severity::Error, file, message)
    }
}

/// Messages quote the map, whose text must not be able to send escape codes to a terminal.
fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() { ' ' } else { character })
        .take(MAX_MESSAGE_CHARACTERS)
        .collect()
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(out, "{severity}: {}: {}", self.file, self.message)
    }
}

impl std::error::Error for Problem {}

/// The problems of one map, without repeats.
pub struct Report {
    map_path: String,
    problems: Vec<Problem>,
}

impl Report {
    pub fn new(map_path: &str) -> Self {
        Self {
            map_path: map_path.to_owned(),
            problems: Vec::new(),
        }
    }

    pub fn add(&mut self, problem: Problem) {
        let is_first_error = problem.severity == Severity::Error && !self.has_error();
        let has_room = self.problems.len() < MAX_PROBLEMS || is_first_error;
        if has_room && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Records an error in the map. Loading goes on, to find more problems.
    pub fn error(&mut self, message: impl Display) {
        self.add(Problem::error(&self.map_path, message));
    }

    pub fn warn(&mut self, message: impl Display) {
        self.add(Problem::new(Severity::Warning, &self.map_path, message));
    }

    /// Makes an error in the map without recording it. The caller returns it, to stop the load.
    #[must_use]
    pub fn fatal(&self, message: impl Display) -> Problem {
        Problem::error(&self.map_path, message)
    }

    pub fn has_error(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }
}

/// The candidate that `word` is most likely a typo for. Of two that are as close, it is the first in the alphabet.
pub fn closest_match<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let max_edits = if word.len() <= SHORT_WORD_LENGTH { 1 } else { 2 };
    let edits_to = |candidate: &str| strsim::osa_distance(word, candidate);
    let closest = candidates
        .into_iter()
        // Comparing lengths first avoids measuring a very long word.
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= max_edits)
        .min_by_key(|&candidate| (edits_to(candidate), candidate))?;
    (edits_to(closest) <= max_edits).then_some(closest)
}
