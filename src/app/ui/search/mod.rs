//! The window's soup search: a [`worker`] thread that runs it, and a [`panel`] that shows its finds.

mod panel;
mod saves;
mod worker;

pub use panel::{SearchEvent, SearchPanel};
