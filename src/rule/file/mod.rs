//! Golly's rule files: a name, a table or tree of transitions, and colours and names for the states.

mod rule_file;
mod syntax;
mod table;
mod tree;

pub use rule_file::{RuleFile, declared_rule_name, has_section};
