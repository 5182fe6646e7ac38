//! Where patterns are found: compiled in, in folders, and in zip archives.
//!
//! Every entry has a name that [`open`] accepts. It is a built-in pattern's own, or a file's path,
//! or an archive's path with the member's appended.

mod archive;
mod built_in;
mod cache;
mod collections;
mod entry;
mod fingerprint;
mod index;
mod open;
mod rules;
#[cfg(test)]
mod tests;
mod translation;

pub use archive::{is_archive, is_in_archive};
pub use built_in::with_period;
pub use collections::Collections;
pub use entry::{Entry, field};
pub use index::index;
pub use open::open;
pub use rules::{Installed, install_rule, installed_rule, installed_rules};
pub use translation::{shown_name, shown_title};
