//! `lifescope info`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, ignore_closed_pipe, print_message};
use super::files::load;
use super::report;
use crate::options::Options;

pub fn run(options: &Options, inputs: &[PathBuf], json: bool) -> Result<(), Failure> {
    let mut failed = 0;
    for (index, input) in inputs.iter().enumerate() {
        match load(options, input) {
            Ok(pattern) => {
                if index > failed && !json {
                    ignore_closed_pipe(writeln!(io::stdout()))?;
                }
                ignore_closed_pipe(report::print_file(&pattern, input.display().to_string(), json))?;
            }
            Err(error) if inputs.len() == 1 => return Err(error.into()),
            Err(error) => {
                print_message("error", error);
                failed += 1;
            }
        }
    }
    if failed > 0 { Err(Failure::Unreadable { failed, given: inputs.len() }) } else { Ok(()) }
}
