//! What belongs to one open pattern.

pub mod canvas;
pub mod recovery;
