//! The system's clipboard.

use crate::app::{Incoming, SystemAnswer};

/// On Linux, what has been copied lasts only as long as the connection, so that is kept once it is made.
#[derive(Default)]
pub struct Clipboard {
    connection: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> SystemAnswer {
        match self.connect().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => SystemAnswer::LinkCopied,
            Err(error) => SystemAnswer::Failed(format!("It cannot be copied. {error}")),
        }
    }

    pub fn paste(&mut self) -> SystemAnswer {
        match self.connect().and_then(arboard::Clipboard::get_text) {
            Ok(text) => SystemAnswer::Opened(Incoming::Text(text)),
            Err(arboard::Error::ContentNotAvailable) => SystemAnswer::Failed("Copy a link first.".into()),
            Err(error) => SystemAnswer::Failed(format!("Nothing can be pasted. {error}")),
        }
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.connection.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.connection.insert(connection))
    }
}
