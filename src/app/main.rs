//! The `lifescope` program. It is a crate of its own, so it can use only the library's public API.
//!
//! [`cli`] reads the arguments, and runs a command or opens the window. A [`document`] is an open pattern with its
//! history, and a [`script`] is one of Golly's. `ui` is all that the window shows and does, and runs in tests with no
//! display. Only `window` knows OpenGL and the desktop. Whatever may take long runs as a [`task`].

#[macro_use]
extern crate lifescope;

mod cli;
// Without the window, only scripts use documents, and they need few of the actions.
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod document;
mod platform;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod script;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod task;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;
#[cfg(feature = "gui")]
mod window;

fn main() -> std::process::ExitCode {
    platform::configure_c_library();
    cli::main()
}
