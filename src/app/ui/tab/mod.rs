//! A [`Tab`] owns all that belongs to one open pattern: its document, camera, tools and automatic saves.
//! A [`Split`] shows two tabs at once, or one twice.

mod autosave;
mod canvas;
mod closed;
mod commands;
mod document_handle;
mod guide;
mod guide_state;
mod looking;
mod opening;
mod places;
mod recovery;
mod split;
mod state;
mod stored;

pub use canvas::{Canvas, Pane, PictureLayer, Pilot, Tool, Viewport, paint_bookmark};
pub use closed::ClosedTabs;
pub use document_handle::DocumentHandle;
pub use guide_state::Narration;
pub use places::{Comparison, PlaceList, Subject, THUMBNAIL_SIZE};
pub use split::{Split, SplitKind};
pub use state::{CloseReason, Identification, Tab, TabId};
pub use stored::StoredTab;
