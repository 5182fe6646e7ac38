//! `lifescope identify`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use lifescope::number::{abbreviated, grouped};
use lifescope::{CensusEntry, IdentifyOptions, Identity, Options};
use num_traits::ToPrimitive;
use serde_json::{Value, json};

use super::arguments::IdentifyArguments;
use super::failure::Failure;
use super::files::for_each_pattern;
use super::{library, report, terminal};

/// The most cells on a side of the map. A larger map would not fit any screen.
const LARGEST_MAP: usize = 1000;

pub fn run(options: &Options, arguments: IdentifyArguments) -> Result<(), Failure> {
    let IdentifyArguments { patterns, period, seconds, map, json } = arguments;
    let mut search = IdentifyOptions::new();
    if let Some(seconds) = seconds {
        search = search.time_limit(Duration::from_secs(seconds));
    }
    if let Some(period) = period {
        search = search.period(period);
    }
    // The Ctrl+C handler is installed only once a pattern has been read. Until then, Ctrl+C must be able to end a wait
    // for standard input.
    let progress = std::cell::LazyCell::new(terminal::cancel_on_interrupt);
    let mut entries = None;
    for_each_pattern(options, &patterns, !json, |pattern, name| {
        let work = || pattern.identify_with(&search, &progress);
        let mut identity = terminal::with_progress_bar(&progress, pattern.universe(), work)?;
        if identity.lacks_names() {
            if entries.is_none() {
                entries = Some(library::entries_for_naming(options, &progress)?);
            }
            identity.name_after(entries.as_deref().unwrap_or_default());
        }
        if json {
            return Ok(writeln!(io::stdout(), "{}", report::as_json(&as_json(&identity, name, map))?)?);
        }
        if patterns.len() > 1 {
            report::row("file", &name.display().to_string())?;
        }
        Ok(print(&identity, map)?)
    })
}

fn print(identity: &Identity, map: bool) -> io::Result<()> {
    identity.facts().iter().try_for_each(|(label, value)| report::row(label, value))?;
    let (label, objects) = identity.objects();
    let width = objects.iter().map(|entry| grouped(&entry.count).len()).max().unwrap_or(0);
    for (index, entry) in objects.iter().enumerate() {
        let count = grouped(&entry.count);
        let code = entry.apgcode.as_deref().unwrap_or_default();
        report::row(if index == 0 { label } else { "" }, &format!("{count:>width$}  {:<24} {code}", entry.name))?;
    }
    if map { print_map(identity) } else { Ok(()) }
}

/// Draws an oscillator with a character for each cell's period: `#` for a cell that never changes, and letters from `a`
/// for the other periods, shortest first.
fn print_map(identity: &Identity) -> io::Result<()> {
    let cells = &identity.cell_periods;
    let counts = identity.cells_by_period();
    let Some((left, top)) = cells.iter().map(|(x, ..)| x).min().zip(cells.iter().map(|(_, y, _)| y).min()) else {
        return report::row("map", "none: it is for oscillators");
    };
    let letter = |period: u64| {
        let mut letters = ('a'..='z').chain('A'..='Z');
        if period == 1 {
            '#'
        } else {
            letters.nth(counts.range(2..).take_while(|(it, _)| **it < period).count()).unwrap_or('?')
        }
    };
    for (index, (&period, count)) in counts.iter().enumerate() {
        let key = format!(
            "{}  period {}, {}",
            letter(period),
            grouped(&period),
            message!("count-of-cells", count = abbreviated(count))
        );
        report::row(if index == 0 { "map" } else { "" }, &key)?;
    }
    let mut rows = Vec::<Vec<char>>::new();
    for (x, y, period) in cells {
        let [Some(x), Some(y)] = [x - left, y - top].map(|along| along.to_usize().filter(|&it| it < LARGEST_MAP))
        else {
            return report::row("", "too large to draw: --json lists the cells");
        };
        rows.resize(rows.len().max(y + 1), Vec::new());
        let row = &mut rows[y];
        row.resize(row.len().max(x + 1), '.');
        row[x] = letter(*period);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter().try_for_each(|row| report::row("", &format!("{:.<width$}", String::from_iter(row))))
}

/// An identity as JSON. Numbers are strings, and what is not known is null.
fn as_json(identity: &Identity, file: &Path, map: bool) -> Value {
    fn text(number: Option<&impl ToString>) -> Option<String> {
        number.map(ToString::to_string)
    }
    let moves = identity.displacement.as_ref();
    let range = identity.population_range.as_ref();
    let entries = |entries: &[CensusEntry]| {
        Value::from_iter(
            entries
                .iter()
                .map(|it| json!({"count": it.count.to_string(), "name": it.name.to_string(), "apgcode": it.apgcode})),
        )
    };
    let source = identity.source.as_ref().map(|source| {
        json!({
            "period": source.period.to_string(),
            "dx": source.displacement.0.to_string(),
            "dy": source.displacement.1.to_string(),
            "output": entries(&source.output),
            "output_period": source.output_period.to_string(),
        })
    });
    let counts = identity.cells_by_period().into_iter();
    let counts = counts.map(|(period, cells)| json!({"period": period.to_string(), "cells": cells.to_string()}));
    let cells =
        identity.cell_periods.iter().map(|(x, y, period)| json!([x.to_string(), y.to_string(), period.to_string()]));
    let growth = identity.growth.as_ref();
    json!({
        "file": file.display().to_string(),
        "source": source,
        "mod": text(identity.modulus.as_ref()),
        "volatility": text(identity.volatility.as_ref()),
        "strict_volatility": text(identity.strict_volatility.as_ref()),
        "cell_periods": Value::from_iter(counts),
        "map": map.then(|| Value::from_iter(cells)),
        "kind": identity.kind.id(),
        "period": text(identity.period.as_ref()),
        "dx": text(moves.map(|(dx, _)| dx)),
        "dy": text(moves.map(|(_, dy)| dy)),
        "apgcode": identity.apgcode,
        "name": identity.name,
        "entry": identity.entry,
        "min_rule": text(identity.rule_range.as_ref().map(|range| &range.least)),
        "max_rule": text(identity.rule_range.as_ref().map(|range| &range.greatest)),
        "speed": identity.speed(),
        "start": text(identity.start.as_ref()),
        "min_population": text(range.map(|(least, _)| least)),
        "max_population": text(range.map(|(_, most)| most)),
        "heat": text(identity.heat.as_ref()),
        "settles": text(identity.settles.as_ref()),
        "census": entries(&identity.census),
        "growth": growth.map(|it| json!({"cells": it.cells.to_string(), "generations": it.generations.to_string()})),
        "note": text(identity.note.as_ref()),
    })
}
