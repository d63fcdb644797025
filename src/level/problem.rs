//! What is wrong with a map, in words for the person who made it.

use std::fmt;

use serde::Serialize;

/// More than this many problems help nobody.
const MOST_PROBLEMS: usize = 200;
const LONGEST_MESSAGE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub message: String,
}

impl Problem {
    pub fn new(severity: Severity, file: &str, message: impl fmt::Display) -> Self {
        // Messages quote the map, whose text must not be able to steer a terminal.
        let printable = |text: &str| -> String {
            text.chars()
                .map(|letter| if letter.is_control() { ' ' } else { letter })
                .take(LONGEST_MESSAGE)
                .collect()
        };
        Self {
            severity,
            file: printable(file),
            message: printable(&message.to_string()),
        }
    }

    pub fn error(file: &str, message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, file, message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error {
            "error"
        } else {
            "warning"
        };
        write!(out, "{severity}: {}: {}", self.file, self.message)
    }
}

impl std::error::Error for Problem {}

/// The problems of one map, without repeats.
pub struct Report {
    pub map: String,
    pub problems: Vec<Problem>,
}

impl Report {
    pub fn add(&mut self, problem: Problem) {
        let room = self.problems.len() < MOST_PROBLEMS || (problem.severity == Severity::Error && !self.has_error());
        if room && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn error(&mut self, message: String) {
        self.add(Problem::error(&self.map, message));
    }

    pub fn warn(&mut self, message: String) {
        self.add(Problem::new(Severity::Warning, &self.map, message));
    }

    pub fn has_error(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

/// The known word that `word` is most likely a slip for.
pub fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed_edits = if word.len() <= 4 { 1 } else { 2 };
    let close_in_length = known
        .into_iter()
        .filter(|known| known.len().abs_diff(word.len()) <= allowed_edits);
    let ranked = close_in_length.map(|known| (strsim::osa_distance(word, known), known));
    ranked
        .min()
        .filter(|&(edits, _)| edits <= allowed_edits)
        .map(|(_, known)| known)
}
