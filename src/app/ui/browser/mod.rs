//! The library in the window: a gallery to look through, and a small picker for stamping. Both show one [`Catalogue`].

mod card;
mod catalogue;
mod details;
mod gallery;
mod picker;
mod pictures;
mod source;
mod source_list;
mod state;
mod thumbnails;
mod welcome;

pub use pictures::{Pictures, Player};
pub use state::Browser;
pub use thumbnails::Subject;
pub use welcome::welcome;
