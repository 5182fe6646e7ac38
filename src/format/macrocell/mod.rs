//! Macrocell: the tree itself, one distinct node a line, children first and the root last.
//!
//! A line is either 8×8 cells (`.*$..*$***$`) or a level and four children (`5 1 0 0 2`). A child is
//! the number of an earlier node, counted from 1, or 0 for empty space. With more than two states there are no 8×8
//! lines: the tree goes down to level 1, whose children are states.

mod bitmap;
mod listing;
mod read;
mod timeline;
mod write;

pub use read::{read, read_forest};
pub use write::{write, write_forest};
