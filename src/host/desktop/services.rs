//! File dialogs and the clipboard. A dialog is waited for on a thread of its own, so the game goes on drawing.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::thread::JoinHandle;

use ggez::winit::window::Window;
use rfd::{AsyncFileDialog, FileHandle};

use super::clipboard::Clipboard;
use crate::app::{App, Incoming, SystemAnswer, SystemRequest};
use crate::files;
use crate::share::pack_file;

const ALREADY_OPEN: &str = "A file dialog is open already. It may be behind this window.";
/// Linux has no dialogs of its own, and `rfd` reports the lack of them as it does a press of Cancel.
const NOTHING_CHOSEN_ON_LINUX: &str =
    "No file was chosen. If no dialog opened, install zenity or your desktop's xdg-desktop-portal.";

#[derive(Default)]
pub struct SystemServices {
    dialog: Option<JoinHandle<Option<SystemAnswer>>>,
    clipboard: Clipboard,
}

impl SystemServices {
    /// Does what the game asks for, and passes on the answer. Call it between frames.
    pub fn serve(&mut self, app: &mut App, window: &Window) {
        if let Some(closed) = self.dialog.take_if(|thread| thread.is_finished())
            && let Ok(Some(answer)) = closed.join()
        {
            app.answer_system_request(answer);
        }
        if let Some(request) = app.take_system_request()
            && let Some(answer) = self.begin(request, window)
        {
            app.answer_system_request(answer);
        }
    }

    /// Returns the answer, unless that must wait for a dialog to close.
    fn begin(&mut self, request: SystemRequest, window: &Window) -> Option<SystemAnswer> {
        // macOS needs the dialog to be made on the main thread, so only the wait is on another.
        let dialog = AsyncFileDialog::new().set_parent(window);
        let waiting = match request {
            SystemRequest::ShareLink { link, .. } => return Some(self.clipboard.copy(link)),
            SystemRequest::PasteLink => return Some(self.clipboard.paste()),
            _ if self.dialog.is_some() => return Some(SystemAnswer::Failed(ALREADY_OPEN.into())),
            SystemRequest::SaveFile { file_name, bytes } => {
                let choice = dialog.set_file_name(file_name).save_file();
                when_chosen(choice, move |path| write_file(path, &bytes))
            }
            SystemRequest::PickExport { max_bytes } => {
                let dialog = dialog
                    .set_title("Import progress")
                    .add_filter("Gyre exports", &["json"]);
                when_chosen(dialog.pick_file(), move |path| read_export(path, max_bytes))
            }
            SystemRequest::PickLevel => {
                let extensions = [&files::MAP_EXTENSIONS[..], &[pack_file::EXTENSION, "zip"]].concat();
                let dialog = dialog
                    .set_title("Open a level")
                    .add_filter("Tiled maps and Gyre packs", &extensions);
                let answer = |path: &Path| SystemAnswer::Opened(Incoming::Path(files::disk_path(path)));
                when_chosen(dialog.pick_file(), answer)
            }
        };
        self.dialog = Some(waiting);
        None
    }
}

fn when_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    answer: impl FnOnce(&Path) -> SystemAnswer + Send + 'static,
) -> JoinHandle<Option<SystemAnswer>> {
    std::thread::spawn(move || match pollster::block_on(choice) {
        Some(file) => Some(answer(file.path())),
        None if cfg!(target_os = "linux") => Some(SystemAnswer::Failed(NOTHING_CHOSEN_ON_LINUX.into())),
        None => None,
    })
}

fn write_file(path: &Path, bytes: &[u8]) -> SystemAnswer {
    let file_name = path.display().to_string();
    match files::write_atomically(path, bytes) {
        Ok(()) => SystemAnswer::FileSaved { file_name },
        Err(error) => SystemAnswer::Failed(format!("{file_name} cannot be written: {}.", error.kind())),
    }
}

fn read_export(path: &Path, max_bytes: usize) -> SystemAnswer {
    match read_start(path, max_bytes) {
        Ok(bytes) => SystemAnswer::ExportPicked(bytes),
        Err(error) => SystemAnswer::Failed(format!("{} cannot be read: {}.", path.display(), error.kind())),
    }
}

fn read_start(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_is_read_back_up_to_the_limit_and_failures_name_the_file() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("export.json");
        let is_failure = |answer| matches!(answer, SystemAnswer::Failed(message) if message.contains("export.json"));
        assert!(is_failure(read_export(&path, 4)));
        assert!(matches!(write_file(&path, b"progress"), SystemAnswer::FileSaved { .. }));
        assert_eq!(read_export(&path, 4), SystemAnswer::ExportPicked(b"prog".to_vec()));
        assert!(is_failure(write_file(&path.join("inside-a-file"), b"")));
    }
}
