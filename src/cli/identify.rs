//! `lifescope identify`.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;

use super::arguments::IdentifyArguments;
use super::failure::Failure;
use super::files::load;
use super::{report, terminal};
use crate::analysis::{Identity, Search};
use crate::number::grouped;
use crate::options::Options;

pub fn run(
    options: &Options,
    IdentifyArguments { pattern, period, seconds, json }: IdentifyArguments,
) -> Result<(), Failure> {
    let pattern = load(options, &pattern)?;
    let search = Search::new().time_limit(Duration::from_secs(seconds));
    let search = period.into_iter().fold(search, Search::period);
    let progress = terminal::cancel_on_interrupt();
    let identity =
        terminal::with_progress_bar(&progress, pattern.tree.store(), || pattern.identify_with(&search, &progress))?;
    if json {
        return Ok(writeln!(io::stdout(), "{}", as_json(&identity))?);
    }
    identity.facts().iter().try_for_each(|(label, value)| report::row(label, value))?;
    let width = identity.census.first().map_or(0, |tally| grouped(&tally.count).len());
    for (index, tally) in identity.census.iter().enumerate() {
        let (count, code) = (grouped(&tally.count), tally.apgcode.as_deref().unwrap_or_default());
        report::row(if index == 0 { "census" } else { "" }, &format!("{count:>width$}  {:<24} {code}", tally.name))?;
    }
    Ok(())
}

/// Numbers are strings, and what is not known is null.
fn as_json(identity: &Identity) -> serde_json::Value {
    fn text(number: Option<&impl ToString>) -> Option<String> {
        number.map(ToString::to_string)
    }
    let (moves, range) = (identity.displacement.as_ref(), identity.population_range.as_ref());
    let (census, growth) = (identity.census.iter(), identity.growth.as_ref());
    json!({
        "kind": identity.kind.to_string(),
        "period": text(identity.period.as_ref()),
        "dx": text(moves.map(|(dx, _)| dx)),
        "dy": text(moves.map(|(_, dy)| dy)),
        "apgcode": identity.apgcode,
        "name": identity.name,
        "speed": identity.speed(),
        "start": text(identity.start.as_ref()),
        "min_population": text(range.map(|(least, _)| least)),
        "max_population": text(range.map(|(_, most)| most)),
        "heat": text(identity.heat.as_ref()),
        "settles": text(identity.settles.as_ref()),
        "census": census.map(|it| json!({"count": it.count.to_string(), "name": it.name, "apgcode": it.apgcode})).collect::<Vec<_>>(),
        "growth": growth.map(|it| json!({"cells": it.cells.to_string(), "generations": it.generations.to_string()})),
        "gun_period": text(growth.and_then(|it| it.gun_period.as_ref())),
        "note": identity.remark,
    })
}
