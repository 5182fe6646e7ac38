//! The library's errors as Python's exceptions.

use std::io;

use lifescope::Error;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyValueError};

pyo3::import_exception!(lifescope._identity, NotPeriodic);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    let mut cause = &error;
    while let Error::File { cause: inner, .. } = cause {
        cause = inner;
    }
    match cause {
        Error::Io(error) => io::Error::new(error.kind(), message).into(),
        Error::OutOfMemory { .. } => PyMemoryError::new_err(message),
        Error::NoPast(_) => NotPeriodic::new_err(message),
        Error::TooLarge => PyOverflowError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}
