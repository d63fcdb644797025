//! What is wrong with a map, in words for the person who made it.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use serde::Serialize;

/// A report stops growing at this many problems, except to take its first error.
const MAX_PROBLEMS: usize = 200;
/// After the first subject that has a fault, this many more are named, and the rest are counted.
const MAX_OTHERS_NAMED: usize = 5;
const MAX_MESSAGE_CHARACTERS: usize = 600;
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
    entries: Vec<Entry>,
}

struct Entry {
    /// Its message lacks the subject.
    fault: Problem,
    /// What has the fault, in the order found. Empty for a message that stands alone.
    subjects: Vec<String>,
    seen: BTreeSet<String>,
}

impl Report {
    pub fn new(map_path: &str) -> Self {
        Self {
            map_path: map_path.to_owned(),
            entries: Vec::new(),
        }
    }

    pub fn add(&mut self, problem: Problem) {
        self.entry_for(problem);
    }

    /// Records an error in the map. Loading goes on, to find more problems.
    pub fn error(&mut self, message: impl Display) {
        self.add(Problem::error(&self.map_path, message));
    }

    pub fn warn(&mut self, message: impl Display) {
        self.add(Problem::new(Severity::Warning, &self.map_path, message));
    }

    /// Records an error in a part of the map, such as "bomb 12".
    pub fn error_in(&mut self, subject: &str, fault: impl Display) {
        self.add_fault(Severity::Error, subject, fault);
    }

    /// Records a warning about a part of the map, such as "bomb 12".
    pub fn warn_of(&mut self, subject: &str, fault: impl Display) {
        self.add_fault(Severity::Warning, subject, fault);
    }

    /// Subjects whose fault has the same words share one problem.
    pub fn add_fault(&mut self, severity: Severity, subject: &str, fault: impl Display) {
        let fault = Problem::new(severity, &self.map_path, fault);
        if let Some(entry) = self.entry_for(fault)
            && entry.seen.insert(subject.to_owned())
        {
            entry.subjects.push(subject.to_owned());
        }
    }

    /// Makes an error in the map without recording it. The caller returns it, to stop the load.
    #[must_use]
    pub fn fatal(&self, message: impl Display) -> Problem {
        Problem::error(&self.map_path, message)
    }

    pub fn has_error(&self) -> bool {
        self.entries.iter().any(|entry| entry.fault.severity == Severity::Error)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.entries.into_iter().map(Entry::into_problem).collect()
    }

    /// `None` if the fault is new and the report is full.
    fn entry_for(&mut self, fault: Problem) -> Option<&mut Entry> {
        if let Some(index) = self.entries.iter().position(|entry| entry.fault == fault) {
            return Some(&mut self.entries[index]);
        }
        let is_first_error = fault.severity == Severity::Error && !self.has_error();
        if self.entries.len() >= MAX_PROBLEMS && !is_first_error {
            return None;
        }
        self.entries.push(Entry {
            fault,
            subjects: Vec::new(),
            seen: BTreeSet::new(),
        });
        self.entries.last_mut()
    }
}

impl Entry {
    fn into_problem(self) -> Problem {
        let Some((first, others)) = self.subjects.split_first() else {
            return self.fault;
        };
        let mut message = format!("{first}: {}", self.fault.message);
        if others.len() > MAX_OTHERS_NAMED {
            let named = others[..MAX_OTHERS_NAMED].join(", ");
            message += &format!(" (also {named} and {} more)", others.len() - MAX_OTHERS_NAMED);
        } else if !others.is_empty() {
            message += &format!(" (also {})", others.join(", "));
        }
        Problem::new(self.fault.severity, &self.fault.file, message)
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
