//! A pattern with its history and its view, and the file that holds them.

mod file;
mod history;
mod speed;
mod view;

pub use file::Workspace;
pub use history::{Revision, Timeline};
pub use speed::Speed;
pub use view::View;
