//! `lifescope info`.

use std::path::PathBuf;

use lifescope::Options;

use super::failure::{Failure, ignore_closed_pipe};
use super::files::for_each_pattern;
use super::report;

pub fn run(options: &Options, inputs: &[PathBuf], json: bool) -> Result<(), Failure> {
    for_each_pattern(options, inputs, !json, |pattern, name| {
        Ok(ignore_closed_pipe(report::print_file(pattern, name.display().to_string(), json))?)
    })
}
