//! Golly's Python scripts.
//!
//! The user's Python runs the script in a child [`process`], with a `golly` module that is carried in `python/`. Its calls
//! come over a pipe to a [`session`], which sends actions to the document of each [`layer`]. A [`frontend`] shows those, and
//! asks the user. The other modules each carry out one kind of call.
//!
//! Each call does what it does in Golly, even where the window's own command is kinder. So cells are moved by their
//! coordinates and state numbers alone, with no regard for arrows, marks or a rule's parity.

mod algorithm;
mod call;
mod colours;
mod cursor;
mod editing;
mod files;
mod frontend;
mod layer;
mod process;
mod rules;
mod running;
mod selection;
mod session;
mod user;
mod view;

pub use cursor::Cursor;
pub use frontend::{Frontend, PathKind, Question, Surroundings};
pub use layer::{Layer, Layers, Step};
pub use process::{ScriptError, run};
