//! Handling the signals that ask the program to stop.

use std::io;

/// Calls `on_signal`, on another thread, at each Ctrl+C, `kill` or hang-up. A signal that was already ignored when the
/// program started, as under `nohup`, stays ignored.
#[cfg(unix)]
pub fn handle_interrupts(mut on_signal: impl FnMut() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    crate::task::Task::try_spawn("signals", move || {
        signals.forever().for_each(|_| on_signal());
    })
    .map_err(io::Error::other)?
    .detach();
    Ok(())
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes the present one to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn handle_interrupts(on_signal: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(on_signal).map_err(io::Error::other)
}
