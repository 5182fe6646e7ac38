//! Bytes to patterns and back. Input is recognised by its content, and output is chosen by name.

mod apgcode;
mod atomic;
mod board;
mod image;
mod json;
mod life;
mod limits;
mod lines;
mod loader;
mod macrocell;
mod markup;
mod mcell;
mod metadata;
mod output;
mod recognise;
mod recording;
mod rle;
mod text_grid;
mod write_metadata;

pub(crate) use apgcode::encode as encode_apgcode;
pub(crate) use atomic::{check_writable, remove_temporary_files, write_atomically};
pub(crate) use json::{read_json, set_aside, write_json};
pub(crate) use loader::{Loaded, Loader};
pub(crate) use macrocell::{read_forest, write_forest};
pub use output::Format;
pub(crate) use output::{best_extension, choose, is_pattern_name, save, write};
pub(crate) use rle::write_framed;
