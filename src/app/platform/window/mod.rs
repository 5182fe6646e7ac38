//! What miniquad leaves undone, or does wrongly, on each system.
//!
//! Each system's module provides the same three functions: `backend`, `run_dialog` and `attach`. `attach` is called on
//! the main thread, once miniquad's window is open.

#[cfg(not(any(windows, target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod native;
#[cfg(windows)]
mod windows;

#[cfg(not(any(windows, target_os = "macos")))]
pub use linux::{attach, backend, run_dialog};
#[cfg(target_os = "macos")]
pub use macos::{attach, backend, run_dialog};
pub use native::{NativeWindow, Typed};
#[cfg(windows)]
pub use windows::{attach, backend, run_dialog};
