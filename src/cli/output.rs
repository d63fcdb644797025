//! How a command prints its results, saves a picture and reports a failure.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use image::{DynamicImage, ImageFormat};

pub enum CliError {
    /// The command could not do its job: a bad map, no way found, or something missing from the machine.
    Failed(String),
    /// An argument is wrong, or names a file that cannot be read or written.
    Usage(String),
}

impl CliError {
    pub fn cannot_write(path: &Path, cause: impl Display) -> Self {
        Self::Usage(format!("cannot write {}: {cause}", path.display()))
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Failed(message) | Self::Usage(message) => message,
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Failed(_) => ExitCode::from(1),
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

/// Unlike `println!`, it does not panic when standard output is a pipe that has been closed, as by `head`.
pub fn print_line(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn save_png(picture: impl Into<DynamicImage>, path: &Path) -> Result<(), CliError> {
    let result = picture.into().save_with_format(path, ImageFormat::Png);
    result.map_err(|error| CliError::cannot_write(path, error))
}
