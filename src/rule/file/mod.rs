//! Golly's rule files: a name, a table or tree of transitions, and colours, icons and names for the states.

mod filter;
mod icons;
mod rule_file;
mod syntax;
mod table;
mod tree;

pub use icons::Icons;
pub use rule_file::{RuleFile, declared_rule_name, has_section};
pub use syntax::{CENTRE, Cells3x3};
