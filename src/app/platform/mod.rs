//! All that differs between operating systems in the program. A test keeps such conditions out of the other folders.

#[cfg(feature = "gui")]
mod heap;
mod process;
mod signals;
mod startup;
#[cfg(feature = "gui")]
pub mod window;

#[cfg(feature = "gui")]
pub use heap::return_freed_memory;
#[cfg(feature = "gui")]
pub use process::lower_thread_priority;
pub use process::{PYTHON, child_command};
pub use signals::handle_interrupts;
pub use startup::configure_c_library;

/// A Mac has Cmd where the others have Ctrl, and keeps some keys for itself.
#[cfg(feature = "gui")]
pub const IS_MAC: bool = cfg!(target_os = "macos");

/// Whether the desktop lists applications by freedesktop.org's entries.
#[cfg(feature = "gui")]
pub const HAS_DESKTOP_ENTRIES: bool = cfg!(not(any(windows, target_os = "macos")));
