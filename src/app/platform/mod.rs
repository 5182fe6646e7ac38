//! All that differs between operating systems in the program. A test keeps such conditions out of the other folders.

#[cfg(feature = "gui")]
mod allocator;
mod process;
mod signals;
#[cfg(feature = "gui")]
pub mod window;

#[cfg(feature = "gui")]
pub use allocator::return_large_blocks;
pub use process::{PYTHON, command_without_console};
pub use signals::handle_interrupts;

/// A Mac has Cmd where the others have Ctrl, and keeps some keys for itself.
#[cfg(feature = "gui")]
pub const IS_MAC: bool = cfg!(target_os = "macos");

/// Whether the desktop lists applications by freedesktop.org's entries.
#[cfg(feature = "gui")]
pub const HAS_DESKTOP_ENTRIES: bool = cfg!(not(any(windows, target_os = "macos")));
