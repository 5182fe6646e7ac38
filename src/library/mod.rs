//! Where patterns are found: compiled in, in folders, and in zip archives.
//!
//! Every entry has a name that [`open`] accepts. It is a built-in pattern's own, or a file's path,
//! or an archive's path with the member's appended.
//!
//! [`index`] lists the entries, a [`Survey`] adds their [`Facts`], and a [`Query`] finds among them.

mod archive;
mod cache;
mod collections;
mod credit;
mod entry;
mod facts;
mod fingerprint;
mod index;
mod matching;
mod naming;
mod open;
mod query;
mod rules;
mod survey;
#[cfg(test)]
mod tests;

pub use archive::{is_archive, is_in_archive};
pub use collections::Collections;
pub use entry::Entry;
pub use facts::Facts;
pub use index::index;
pub use matching::{Order, without_copies};
pub use open::open;
pub use query::{Filter, Query, Term};
pub use rules::{Installed, install_rule, installed_rule, installed_rules};
pub use survey::Survey;

pub use crate::built_in::field;
pub use crate::built_in::translation::{shown_name, shown_title};
