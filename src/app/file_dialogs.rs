//! The game's side of file dialogs. A screen leaves a request, the host takes it, and the answer comes some time later.

use super::App;
use super::host_events::HostEvent;
use super::platform::{FileAnswer, FileRequest};
use super::saves::export;

impl App {
    /// The dialog that the player has just asked for. Call it after each frame.
    pub fn take_file_request(&mut self) -> Option<FileRequest> {
        self.context.file_request.take()
    }

    /// A dialog that was cancelled needs no answer.
    pub fn answer_file_request(&mut self, answer: FileAnswer) {
        match answer {
            FileAnswer::Exported { file_name } => self.context.notices.push(format!("Exported as {file_name}")),
            FileAnswer::ExportPicked(bytes) => {
                let outcome = self.import_progress(&bytes);
                self.context.notices.push(outcome);
            }
            FileAnswer::MapPicked(path) => self.handle(HostEvent::MapDropped(path)),
            FileAnswer::Failed(message) => self.context.notices.push(message),
        }
    }

    /// Returns what to tell the player.
    fn import_progress(&mut self, bytes: &[u8]) -> String {
        let import = match export::decode(bytes) {
            Ok(import) => import,
            Err(cause) => return format!("That file cannot be imported: {cause}. Nothing has changed."),
        };
        let context = &mut self.context;
        let marathons_before = context.progress.marathons.clone();
        let levels_gained = context.save_files.import(&mut context.progress, &import.progress);
        let outcome = match levels_gained {
            0 if context.progress.marathons != marathons_before => "Imported, with a quicker marathon.".into(),
            0 => "Imported. There was nothing new in it.".into(),
            1 => "Imported, with something new in 1 level.".into(),
            count => format!("Imported, with something new in {count} levels."),
        };
        match import.damage {
            Some(cause) => format!("{outcome} The file had been damaged: {cause}."),
            None => outcome,
        }
    }
}
