//! `lifescope run`.

use super::arguments::{RunArguments, exit_with_usage_error};
use super::failure::Failure;
use super::files::{check_output, is_standard_stream, load, save};
use super::{report, terminal};
use crate::options::Options;

pub fn run(
    options: &Options,
    RunArguments { pattern, goal, output, every, json }: RunArguments,
) -> Result<(), Failure> {
    let output = output.as_deref();
    let prints_cells = output.is_some_and(is_standard_stream);
    if (json || every.is_some()) && prints_cells {
        exit_with_usage_error(&format!(
            "{} and -o - cannot share standard output",
            if json { "--json" } else { "--every" }
        ));
    }
    output.map_or(Ok(()), check_output)?;
    let mut pattern = load(options, &pattern)?;
    let generations = match goal.to {
        Some(to) if to < pattern.generation => return Err(Failure::GenerationPassed(pattern.generation)),
        Some(to) => to - &pattern.generation,
        None => goal.gens.unwrap_or_default(),
    };
    let (progress, store) = (terminal::cancel_on_interrupt(), pattern.tree.store().clone());
    match &every {
        None => terminal::with_progress_bar(&progress, &store, || pattern.advance_with(generations, &progress))?,
        Some(every) => {
            let end = &pattern.generation + generations;
            report::print_sample(&pattern, true, json)?;
            while pattern.generation < end {
                pattern.advance_with((&end - &pattern.generation).min(every.clone()), &progress)?;
                report::print_sample(&pattern, false, json)?;
            }
        }
    }
    output.map_or(Ok(()), |output| save(&pattern, output, &progress))?;
    if !prints_cells && every.is_none() {
        report::print(&pattern, None, json)?;
    }
    Ok(())
}
