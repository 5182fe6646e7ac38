//! A pattern with its history and its view, and the file that holds them.

mod computed;
mod file;
mod history;
mod pace;
mod samples;
mod speed;
mod view;
mod visited;
mod watch;

pub use computed::{ClaimedCycle, Computed};
pub use file::Workspace;
pub use history::{Revision, Timeline};
pub use pace::Pace;
pub use samples::{Sample, Samples};
pub use speed::Speed;
pub use view::View;
pub use visited::GenerationCache;
pub use watch::Watch;
