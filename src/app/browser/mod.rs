//! The library browser.

mod panel;
mod state;
mod thumbnails;

pub use state::Browser;
