//! The system's file dialogs. Each is waited for on a thread of its own, so the game goes on drawing.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::thread::JoinHandle;

use ggez::winit::window::Window;
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{App, FileAnswer, FileRequest};
use crate::files;

const ALREADY_OPEN: &str = "A file dialog is open already. It may be behind this window.";
/// Linux has no dialogs of its own, and `rfd` reports the lack of them as it does a press of Cancel.
const NOTHING_CHOSEN_ON_LINUX: &str =
    "No file was chosen. If no dialog opened, install zenity or your desktop's xdg-desktop-portal.";

#[derive(Default)]
pub struct Dialogs {
    open: Option<JoinHandle<Option<FileAnswer>>>,
}

impl Dialogs {
    /// Opens the dialog that the game asks for, and passes on its answer. Call it between frames.
    pub fn serve(&mut self, app: &mut App, window: &Window) {
        if let Some(closed) = self.open.take_if(|thread| thread.is_finished())
            && let Ok(Some(answer)) = closed.join()
        {
            app.answer_file_request(answer);
        }
        let Some(request) = app.take_file_request() else { return };
        if self.open.is_some() {
            app.answer_file_request(FileAnswer::Failed(ALREADY_OPEN.into()));
        } else {
            self.open = Some(open(request, window));
        }
    }
}

/// macOS needs the dialog to be made on the main thread, so only the wait is on another.
fn open(request: FileRequest, window: &Window) -> JoinHandle<Option<FileAnswer>> {
    let dialog = AsyncFileDialog::new().set_parent(window);
    match request {
        FileRequest::SaveExport { file_name, bytes } => {
            let choice = dialog.set_title("Export progress").set_file_name(file_name).save_file();
            when_chosen(choice, move |path| write_export(path, &bytes))
        }
        FileRequest::PickExport { max_bytes } => {
            let dialog = dialog
                .set_title("Import progress")
                .add_filter("Gyre exports", &["json"]);
            when_chosen(dialog.pick_file(), move |path| read_export(path, max_bytes))
        }
        FileRequest::PickMap => {
            let dialog = dialog
                .set_title("Open a map")
                .add_filter("Tiled maps", &files::MAP_EXTENSIONS);
            when_chosen(dialog.pick_file(), |path| FileAnswer::MapPicked(files::disk_path(path)))
        }
    }
}

fn when_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    answer: impl FnOnce(&Path) -> FileAnswer + Send + 'static,
) -> JoinHandle<Option<FileAnswer>> {
    std::thread::spawn(move || match pollster::block_on(choice) {
        Some(file) => Some(answer(file.path())),
        None if cfg!(target_os = "linux") => Some(FileAnswer::Failed(NOTHING_CHOSEN_ON_LINUX.into())),
        None => None,
    })
}

fn write_export(path: &Path, bytes: &[u8]) -> FileAnswer {
    let file_name = path.display().to_string();
    match files::write_atomically(path, bytes) {
        Ok(()) => FileAnswer::Exported { file_name },
        Err(error) => FileAnswer::Failed(format!("{file_name} cannot be written: {}.", error.kind())),
    }
}

fn read_export(path: &Path, max_bytes: usize) -> FileAnswer {
    match read_start(path, max_bytes) {
        Ok(bytes) => FileAnswer::ExportPicked(bytes),
        Err(error) => FileAnswer::Failed(format!("{} cannot be read: {}.", path.display(), error.kind())),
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
        let is_failure = |answer| matches!(answer, FileAnswer::Failed(message) if message.contains("export.json"));
        assert!(is_failure(read_export(&path, 4)));
        assert!(matches!(write_export(&path, b"progress"), FileAnswer::Exported { .. }));
        assert_eq!(read_export(&path, 4), FileAnswer::ExportPicked(b"prog".to_vec()));
        assert!(is_failure(write_export(&path.join("inside-a-file"), b"")));
    }
}
