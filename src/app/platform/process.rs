//! Starting other programs.

use std::ffi::OsStr;
use std::process::Command;

/// The usual name of the Python interpreter.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Makes a command for a child that talks only through pipes. Windows would otherwise open a console for the child when
/// this program has none.
pub fn command_without_console(program: &OsStr) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}
