//! Starting other programs, and sharing the cores.

use std::ffi::OsStr;
use std::process::Command;

/// The usual name of the Python interpreter.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Makes a command for a child that talks only through pipes. On Windows it gets no console. On Linux it is killed when
/// the thread that starts it ends, however that happens.
pub fn child_command(program: &OsStr) -> Command {
    #[cfg_attr(not(any(windows, target_os = "linux")), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: between fork and exec the closure makes one system call, and touches no memory.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    command
}

/// Makes this thread, and those that it starts, give way to the others. Only Linux can do that for one thread so simply.
#[cfg(feature = "gui")]
pub fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: the call takes a number, and touches no memory.
    unsafe {
        libc::nice(15);
    }
}
