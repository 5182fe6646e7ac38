//! `lifescope places`.

use std::io::{self, Write};

use lifescope::Options;

use super::arguments::PlacesArguments;
use super::failure::Failure;
use super::files::load;
use super::{report, terminal};

pub fn run(options: &Options, PlacesArguments { pattern, gens, since, json }: PlacesArguments) -> Result<(), Failure> {
    let start = load(options, &pattern)?;
    let progress = terminal::cancel_on_interrupt();
    let find = || match gens == since {
        true => start.advanced(gens)?.places(),
        false => start.advanced(gens)?.places_since(&start.advanced(since)?),
    };
    let places = terminal::with_progress_bar(&progress, start.universe(), || progress.watch(find))?;
    let mut output = io::stdout().lock();
    places.into_iter().try_for_each(|place| report::print_place(&mut output, place, json))?;
    Ok(output.flush()?)
}
