//! The game's side of dialogs and the clipboard. A screen leaves a request, the host takes it, and the
//! answer comes some time later.

use super::App;
use super::platform::{SystemAnswer, SystemRequest};
use super::saves::export;

impl App {
    /// What the player has just asked for. Call it after each frame.
    pub fn take_system_request(&mut self) -> Option<SystemRequest> {
        self.context.system_request.take()
    }

    /// A dialog that was cancelled needs no answer.
    pub fn answer_system_request(&mut self, answer: SystemAnswer) {
        match answer {
            SystemAnswer::FileSaved { file_name } => self.context.notices.push(format!("Saved as {file_name}")),
            SystemAnswer::ExportPicked(bytes) => {
                let outcome = self.import_progress(&bytes);
                self.context.notices.push(outcome);
            }
            SystemAnswer::Opened(incoming) => self.open_incoming(incoming),
            SystemAnswer::LinkCopied => self.context.notices.push("Copied. Paste it into a message to send it."),
            SystemAnswer::Failed(message) => self.context.notices.push(message),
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
        context.set_old_times_apart();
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
