//! Making patterns under a rule. `_core.pyi` has the types.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lifescope::{Error, Options, library};
use pyo3::prelude::*;

use crate::errors::exception;
use crate::pattern::Pattern;

/// A pattern's own rule, whose name alone may not find its rule file.
#[pyclass(frozen, from_py_object, module = "lifescope._core")]
#[derive(Clone)]
pub struct Rule(pub lifescope::Rule);

#[pymethods]
impl Rule {
    fn text(&self) -> String {
        self.0.to_string()
    }

    fn without_grid(&self) -> Self {
        Self(self.0.without_grid())
    }
}

#[derive(FromPyObject)]
pub enum ChosenRule {
    Text(String),
    Rule(Rule),
}

#[pyclass(frozen, module = "lifescope._core")]
pub struct Universe {
    options: Options,
    /// The same options without the rule folders, where a name might find another rule than the one that a pickle
    /// carries.
    for_pickles: Options,
}

impl Universe {
    pub fn under(&self, rule: &Option<ChosenRule>) -> Result<Cow<'_, Options>, Error> {
        match rule {
            None => Ok(Cow::Borrowed(&self.options)),
            Some(ChosenRule::Text(text)) => self.options.clone().rule_named(text).map(Cow::Owned),
            Some(ChosenRule::Rule(rule)) => Ok(Cow::Owned(self.options.clone().rule(rule.0.clone()))),
        }
    }
}

#[pymethods]
impl Universe {
    #[new]
    fn new(memory: Option<u64>, threads: Option<NonZeroUsize>, rule_folders: Vec<PathBuf>) -> PyResult<Self> {
        let mut options = Options::new();
        if let Some(bytes) = memory {
            options = options.memory_limit(bytes);
        }
        if let Some(threads) = threads {
            options = options.threads(threads);
        }
        let empty = options.empty().map_err(exception)?;
        let for_pickles = options.universe(empty.universe());
        Ok(Self { options: rule_folders.into_iter().fold(for_pickles.clone(), Options::rule_folder), for_pickles })
    }

    fn read(&self, py: Python, content: &[u8], rule: Option<ChosenRule>) -> PyResult<Pattern> {
        Pattern::made(py, false, || {
            let options = self.under(&rule)?;
            if content.is_empty() { options.empty() } else { options.read(content) }
        })
    }

    fn unpickle(&self, py: Python, content: &[u8]) -> PyResult<Pattern> {
        Pattern::made(py, false, || self.for_pickles.read(content))
    }

    fn open(&self, py: Python, path: PathBuf, rule: Option<ChosenRule>) -> PyResult<Pattern> {
        // Short work may be started twice, which a pipe would not survive.
        let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1 << 16);
        Pattern::made(py, !is_small, || self.under(&rule)?.open(&path))
    }

    fn named(&self, py: Python, name: PathBuf, rule: Option<ChosenRule>) -> PyResult<Pattern> {
        Pattern::made(py, true, || Ok(self.under(&rule)?.load(|loader| library::open(loader, &name))?.pattern))
    }

    fn soup(&self, py: Python, seed: &str, symmetry: &str, rule: Option<ChosenRule>) -> PyResult<Pattern> {
        Pattern::made(py, false, || self.under(&rule)?.soup(seed, symmetry))
    }

    fn with_rule(&self, py: Python, pattern: &Pattern, rule: Option<ChosenRule>) -> PyResult<Pattern> {
        let options = self.under(&rule).map_err(exception)?;
        pattern.changed(py, |pattern| options.apply_rule(pattern))
    }
}
