//! The library browser.

mod outline;
mod panel;
mod state;
mod thumbnails;

pub use state::Browser;
