//! `lifescope._core`: the Rust API, method for method. The package's own `Pattern` is written in Python over it.

mod errors;
mod gate;
mod interrupt;
mod pattern;
mod search;
mod universe;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::gate::{after_fork_in_child, after_fork_in_parent, before_fork};
    #[pymodule_export]
    use super::pattern::Pattern;
    #[pymodule_export]
    use super::search::Search;
    #[pymodule_export]
    use super::universe::{Rule, Universe};
}
