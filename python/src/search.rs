//! The soup search. `_core.pyi` has its types.

use std::path::PathBuf;

use lifescope::SoupSearch;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::errors::exception;
use crate::interrupt::long;
use crate::pattern::Pattern;
use crate::universe::{ChosenRule, Rule, Universe};

type Find = (String, String, u64, Vec<u64>);
type Haul = (Rule, String, String, u64, Vec<Find>, Vec<(u64, u64)>);

#[pyclass(module = "lifescope._core")]
pub struct Search(SoupSearch);

#[pymethods]
impl Search {
    #[new]
    fn new(universe: &Universe, root: Option<String>, symmetry: &str, rule: Option<ChosenRule>) -> PyResult<Self> {
        let root = root.unwrap_or_else(SoupSearch::random_root);
        universe
            .under(&rule)
            .and_then(|options| SoupSearch::new(&options, &root, symmetry))
            .map(Self)
            .map_err(exception)
    }

    #[staticmethod]
    fn resume(py: Python, universe: &Universe, path: PathBuf) -> PyResult<Self> {
        long(py, || SoupSearch::resume(&*universe.under(&None)?, &path)).map(Self)
    }

    fn run(&mut self, py: Python, soups: u64) -> PyResult<()> {
        let end = self.0.soups().saturating_add(soups);
        long(py, || self.0.run(end - self.0.soups()))
    }

    fn haul(&mut self, py: Python) -> PyResult<Haul> {
        let haul = long(py, || self.0.haul())?;
        let finds = haul.finds.into_iter().map(|find| (find.code, find.name, find.count, find.samples)).collect();
        let longest_lived = haul.longest_lived.iter().map(|it| (it.soup, it.generations)).collect();
        Ok((Rule(haul.rule), haul.root, haul.symmetry, haul.soups, finds, longest_lived))
    }

    fn save(&mut self, py: Python, path: PathBuf) -> PyResult<()> {
        long(py, || self.0.haul()?.save(&path))
    }

    fn soup(&self, py: Python, number: u64) -> PyResult<Pattern> {
        Pattern::made(py, false, || self.0.soup(number))
    }

    fn object(&mut self, py: Python, code: &str) -> PyResult<Pattern> {
        let find = long(py, || Ok(self.0.haul()?.finds.into_iter().find(|find| find.code == code)))?;
        let find = find.ok_or_else(|| PyKeyError::new_err(format!("the search has not found {code}")))?;
        Pattern::made(py, false, || self.0.object(&find))
    }
}
