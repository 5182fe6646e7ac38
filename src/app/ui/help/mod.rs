//! The help: the rules of Life, a glossary with examples that run, and the manual.

mod dialog;
mod glossary;
mod manual;
mod rules_of_life;

pub use dialog::{Help, HelpPage};
pub use glossary::term_for;
