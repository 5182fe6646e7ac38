//! The command line.

mod arguments;
mod checkpoint;
mod dispatch;
mod failure;
mod files;
mod identify;
mod info;
mod library;
mod metafy;
mod places;
mod render;
mod report;
mod rescue;
mod run;
mod script;
mod search;
mod terminal;
mod values;

pub use dispatch::main;
