//! What joins the parts of the interface.

pub mod commands;
pub mod files;
