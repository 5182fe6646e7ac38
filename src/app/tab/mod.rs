//! A [`Tab`] owns all that belongs to one open pattern: its document, camera, tools and automatic saves.

mod canvas;
mod commands;
mod document_handle;
mod recovery;
mod state;

pub use canvas::{Layer, Tool, Viewport};
pub use document_handle::DocumentHandle;
pub use recovery::RecoveryFile;
pub use state::{CloseReason, Tab};
