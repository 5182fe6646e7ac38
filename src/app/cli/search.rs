//! `lifescope search`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use lifescope::format::RepeatedSave;
use lifescope::number::grouped;
use lifescope::{Error, Haul, Options, Pattern, PatternCensus, SoupSearch};
use serde_json::json;

use super::arguments::SearchArguments;
use super::failure::{Failure, ignore_closed_pipe, print_message, print_resume_hint};
use super::files::for_each_in;
use super::report;
use super::terminal::{self, REPEATED_SIGNAL};

pub fn run(options: &Options, arguments: SearchArguments) -> Result<(), Failure> {
    let SearchArguments { patterns, soups, seed, symmetry, output, json } = arguments;
    let Some(soups) = soups else { return take_census(options, &patterns, json) };
    let mut search = SoupSearch::new(options, &seed.clone().unwrap_or_else(SoupSearch::random_root), &symmetry)?;
    let mut file = output.as_deref().map(RepeatedSave::new).transpose()?;
    if let Some(path) = file.as_ref().filter(|file| file.has_content()).map(RepeatedSave::path) {
        let is_the_same = |saved: &SoupSearch| {
            saved.rule().acts_like(search.rule())
                && saved.symmetry() == search.symmetry()
                && seed.as_ref().is_none_or(|seed| seed == saved.root())
        };
        search = SoupSearch::resume(options, path).ok().filter(is_the_same).ok_or(Failure::NotThisHaul(path.into()))?;
        if search.soups() > soups {
            return Err(Failure::HaulIsFurther(path.into(), search.soups()));
        }
        print_message("note", format!("going on from the {} soups in {}", grouped(&search.soups()), path.display()));
    }
    let first = search.soups();
    let started = Instant::now();
    let progress = terminal::cancel_with_grace(REPEATED_SIGNAL);
    let rate = || {
        let done = progress.fraction() * (soups - first) as f64;
        let rate = done / started.elapsed().as_secs_f64();
        format!("{} soups, {} a second", grouped(&(first + done as u64)), grouped(&rate.round()))
    };
    let warn = |error| print_message("warning", format!("the haul was not saved: {error}"));
    let outcome = terminal::with_bar(&progress, rate, || {
        progress.watch(|| search.run_saving(soups - first, file.as_mut(), warn))
    });
    if let Err(error @ Error::Explosive { .. }) = outcome {
        return Err(error.into());
    }
    // Whatever else stopped the search, the soups that were done are worth keeping.
    let saved = file.as_mut().map_or(Ok(()), |file| search.save_to(file));
    let haul = search.haul()?;
    ignore_closed_pipe(if json { print_json(&haul) } else { print_table(&haul) })?;
    saved?;
    if outcome.is_err() && file.is_some() {
        print_resume_hint("the haul so far is saved");
    }
    match outcome {
        Err(Error::Cancelled) => Err(Failure::InterruptedAfterSoups(haul.soups)),
        outcome => Ok(outcome?),
    }
}

/// Counts what the given patterns leave.
fn take_census(options: &Options, inputs: &[PathBuf], json: bool) -> Result<(), Failure> {
    const BATCH: usize = 512;
    let options = &options.clone().universe(options.clone().without_rule().empty()?.universe());
    let (mut census, mut batch) = (None, Vec::new());
    let mut take = |pattern: Pattern, place: &dyn Fn() -> String| -> lifescope::Result<()> {
        let census = match &mut census {
            Some(census) => census,
            None => census.insert(PatternCensus::new(options, pattern.rule())?),
        };
        census.check_rule(&pattern).map_err(|error| error.in_file(place()))?;
        batch.push(pattern);
        if batch.len() == BATCH { census.add(&std::mem::take(&mut batch)) } else { Ok(()) }
    };
    for input in inputs {
        for_each_in(options, input, &mut take)?;
    }
    let mut census = census.ok_or_else(|| Error::from(io::Error::other("the input holds no pattern")))?;
    census.add(&batch)?;
    let haul = census.haul()?;
    Ok(ignore_closed_pipe(if json { print_json(&haul) } else { print_table(&haul) })?)
}

/// Prints a haul for people to read. The rarest objects come last, where a terminal leaves them in view.
fn print_table(haul: &Haul) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let count_width = haul.finds.first().map_or(0, |find| grouped(&find.count).len()).max("count".len());
    let name_width = haul.finds.iter().map(|find| find.name.chars().count()).max().unwrap_or(0).max("object".len());
    let noun = if haul.root.is_empty() { "pattern" } else { "soup" };
    let soup_width = haul.soups.to_string().len().max(noun.len());
    let mut line = |count: &str, name: &str, soup: &str, code: &str| {
        writeln!(output, "{count:>count_width$}  {name:<name_width$}  {soup:>soup_width$}  {code}")
    };
    line("count", "object", noun, "code")?;
    for find in &haul.finds {
        line(&grouped(&find.count), &find.name, &find.samples[0].to_string(), &find.code)?;
    }
    writeln!(output)?;
    output.flush()?;
    report::row("rule", &haul.rule.to_string())?;
    if !haul.root.is_empty() {
        report::row("seed", &haul.root)?;
        report::row("symmetry", &haul.symmetry)?;
    }
    report::row(&format!("{noun}s"), &grouped(&haul.soups))?;
    report::row("objects", &format!("{}, of {} sorts", grouped(&haul.objects()), grouped(&haul.finds.len())))?;
    haul.longest_lived.iter().take(3).enumerate().try_for_each(|(index, lifespan)| {
        let value = format!("{noun} {} settles at generation {}", lifespan.soup, grouped(&lifespan.generations));
        report::row(if index == 0 { "longest" } else { "" }, &value)
    })
}

/// Prints a haul as one line of JSON. Numbers are strings, as in the other commands.
fn print_json(haul: &Haul) -> io::Result<()> {
    let census = haul.finds.iter().map(|find| {
        let samples = Vec::from_iter(find.samples.iter().map(u64::to_string));
        json!({"count": find.count.to_string(), "name": find.name, "apgcode": find.code, "samples": samples})
    });
    let longest_lived =
        haul.longest_lived.iter().map(|it| json!({"soup": it.soup.to_string(), "settles": it.generations.to_string()}));
    let report = json!({
        "rule": haul.rule.to_string(),
        "seed": haul.root,
        "symmetry": haul.symmetry,
        "soups": haul.soups.to_string(),
        "objects": haul.objects().to_string(),
        "census": Vec::from_iter(census),
        "longest_lived": Vec::from_iter(longest_lived),
    });
    writeln!(io::stdout(), "{}", report::as_json(&report)?)
}
