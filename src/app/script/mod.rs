//! Golly's Python scripts.
//!
//! The user's Python runs the script in a child [`process`], with a `golly` module that is carried in `python/`. Its calls
//! come over a pipe to a [`session`], which sends actions to the document of each [`layer`]. A [`frontend`] shows those, and
//! asks the user. `files`, `editing`, `view` and `user` each carry out one kind of call.

mod call;
mod cursor;
mod editing;
mod files;
mod frontend;
mod layer;
mod process;
mod session;
mod user;
mod view;

pub use cursor::Cursor;
pub use frontend::{Frontend, PathKind, Question, Surroundings};
pub use layer::{Layer, Layers, Step};
pub use process::{ScriptError, run};
