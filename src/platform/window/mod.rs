//! What miniquad leaves undone, or does wrongly, on each system.
//!
//! Each system has a `NativeWindow` with the same methods. It is made on the main thread, once miniquad's window is open.

#[cfg(not(any(windows, target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(not(any(windows, target_os = "macos")))]
pub use linux::{NativeWindow, backend, run_dialog};
#[cfg(target_os = "macos")]
pub use macos::{NativeWindow, backend, run_dialog};
#[cfg(windows)]
pub use windows::{NativeWindow, backend, run_dialog};
