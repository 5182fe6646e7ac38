//! `lifescope._core`: the Rust API, method for method. The package's own `Pattern` is written in Python over it.

mod errors;
mod interrupt;
mod pattern;
mod search;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::interrupt::forget_timer;
    #[pymodule_export]
    use super::pattern::{Pattern, Universe};
    #[pymodule_export]
    use super::search::Search;
}
