//! Bytes to patterns and back. Input is recognised by its content, and output is chosen by name.

mod apgcode;
mod archive;
mod atomic;
mod board;
mod golly;
mod hash_rows;
mod image;
mod json;
mod kind;
mod life;
mod limits;
mod lines;
mod loader;
mod lone_rule;
mod macrocell;
mod markup;
mod mcell;
mod mcell_rule;
mod metadata;
mod output;
mod recognise;
mod recording;
mod repeated;
mod rle;
mod signature;
mod tags;
mod text_grid;
mod viewer;
mod write_metadata;

pub(crate) use apgcode::encode as encode_apgcode;
pub(crate) use archive::Archive;
pub(crate) use atomic::{Draft, check_writable, remove_temporary_files, write_atomically, write_new};
pub(crate) use json::{lock_beside, read_json, set_aside, write_json};
pub use kind::Format;
pub(crate) use loader::{Loaded, Loader};
pub(crate) use lone_rule::lone_rule;
pub(crate) use macrocell::{read_forest, write_forest};
pub(crate) use output::{
    best_extension, check_rule, choose, is_pattern_name, losses, save, save_as, write, write_with,
};
pub(crate) use repeated::{FileStamp, RepeatedSave, is_same_file};
pub(crate) use rle::write_framed;
pub(crate) use write_metadata::Extras;
