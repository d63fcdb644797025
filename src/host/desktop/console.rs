//! Windows opens a console for the program when it is started with a double click. The game closes it again.
//!
//! A program can be built to have no console at all, but then a shell neither shows what it prints nor waits for its
//! exit status, and the other commands need both.

use std::io::{self, IsTerminal};
use std::ptr;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Started from a shell, it just plays. Otherwise there is nowhere to print, so it shows an error in a dialog.
pub fn run_without_own_console(play: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    if is_shared_with_a_shell() {
        return play();
    }
    close();
    let result = play();
    if let Err(message) = &result {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Gyre")
            .set_description(message)
            .show();
    }
    result
}

fn is_shared_with_a_shell() -> bool {
    let mut process_ids = [0; 2];
    // SAFETY: the pointer and the length are those of one array.
    let processes = unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32) };
    processes > 1
}

/// Output that goes to a pipe or a file is left as it is.
fn close() {
    // SAFETY: null is the handle for "no output". It is set first, so that nothing prints to a handle that has closed.
    unsafe {
        if io::stdout().is_terminal() {
            SetStdHandle(STD_OUTPUT_HANDLE, ptr::null_mut());
        }
        if io::stderr().is_terminal() {
            SetStdHandle(STD_ERROR_HANDLE, ptr::null_mut());
        }
        FreeConsole();
    }
}
