//! `lifescope metafy`.

use lifescope::{Options, UnitCell};

use super::arguments::MetafyArguments;
use super::failure::Failure;
use super::files::{check_output, load, save};
use super::terminal;

pub fn run(options: &Options, arguments: MetafyArguments) -> Result<(), Failure> {
    let MetafyArguments { pattern, output, margin, dark, lit, side, period } = arguments;
    check_output(&output)?;
    let pattern = load(options, &pattern)?;
    // `--rule` is about the pattern. A unit cell has a rule of its own.
    let options = &options.clone().universe(pattern.universe()).without_rule();
    let cell = match (dark, lit, side) {
        (Some(dark), Some(lit), Some(side)) => {
            UnitCell::new(&load(options, &dark)?, &load(options, &lit)?, &side, period)?
        }
        _ => UnitCell::of_life(pattern.universe())?,
    };
    let progress = &terminal::cancel_on_interrupt();
    let margin = margin.unwrap_or(UnitCell::USUAL_MARGIN.into());
    save(&progress.watch(|| pattern.metafied_with(&cell, margin))?, &output, progress)
}
