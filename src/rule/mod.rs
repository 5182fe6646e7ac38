//! Rules: what each cell becomes in the next generation, and on what grid.
//!
//! A [`Rule`] is a [`Family`] and an optional [`Grid`]. The family states the rule's range, its number
//! of states and its periods in time and space. Other code asks for those, and never assumes them.
//!
//! Text becomes a rule in [`resolver`]. It tries the notations in [`parse`] first, and then looks for a
//! rule [`file`](mod@file) of that name, and among the [`names`]. [`mod@print`] turns a rule back into text.

mod arrangements;
mod behaviour;
mod colours;
mod constructors;
mod definition;
mod family;
mod file;
mod grid;
mod hensel;
mod lattice;
mod life_like;
mod margolus;
mod marks;
mod mcell_table;
mod names;
mod parse;
mod places;
mod print;
mod ranged;
mod remark;
mod resolver;
mod transition;
mod unsupported;

pub use arrangements::Arrangement;
pub use colours::Rgb;
pub(crate) use colours::mix;
pub(crate) use constructors::Constructor;
pub use definition::Rule;
pub(crate) use family::Family;
pub(crate) use file::{Cells3x3, Icons, RuleFile, declared_rule_name};
pub use grid::{Grid, Side, Topology};
pub use life_like::Coverage;
pub(crate) use life_like::LifeLike;
pub(crate) use margolus::BlockTable;
pub use marks::Marks;
pub(crate) use marks::{BOUNDARY, INVESTIGATOR_ALIVE, after_death};
pub(crate) use mcell_table::equivalent_of_table;
pub use names::presets;
pub(crate) use parse::split_grid;
pub use places::RuleText;
pub(crate) use places::{BUILT_IN_SECTION, MAX_RULE_FILE_BYTES, folders_near, is_file_name};
pub(crate) use ranged::{CountTransition, Counts, Ranged};
pub(crate) use remark::{may_end_in_remark, split_remark};
pub use resolver::{ChosenRule, RuleResolver};
pub(crate) use transition::{Neighbours, Transition};
