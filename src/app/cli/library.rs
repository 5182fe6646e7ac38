//! `lifescope library`.

use std::io::{self, BufWriter, Write};

use lifescope::folders::Folders;
use lifescope::library::{self, Collections, Entry, Facts, Order, Query, Survey};
use lifescope::text::printable;
use lifescope::{Error, Options, Progress};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::arguments::LibraryArguments;
use super::failure::{Failure, print_message};
use super::report::as_json;
use super::terminal;

pub(super) fn run(
    options: &Options,
    LibraryArguments { query, json, add, remove }: LibraryArguments,
) -> Result<(), Failure> {
    let collections = own_collections();
    if add.is_some() || remove.is_some() {
        let collections =
            collections.ok_or_else(|| Error::from(io::Error::other("there is no home folder to keep the list in")))?;
        if let Some(path) = &add
            && let Some(warning) = collections.add(path)?
        {
            print_message("warning", warning);
        }
        if let Some(path) = &remove {
            collections.remove(path)?;
        }
        return Ok(());
    }

    let mut entries = list(collections.as_ref());
    let query = Query::new(&query.join(" "), &entries);
    if json || query.needs_facts() {
        // Only the patterns that could match need to be run.
        let mut is_wanted = vec![false; entries.len()];
        query.without_facts().find(&entries, Order::Best).into_iter().for_each(|index| is_wanted[index] = true);
        let survey = Survey::new(&entries, |index| is_wanted[index]);
        add_facts(&mut entries, &survey, collections.as_ref(), options, &terminal::cancel_on_interrupt())?;
    }
    let found = query.find(&entries, Order::Best);
    let mut output = BufWriter::new(io::stdout().lock());
    if found.is_empty() {
        let filters = Vec::from_iter(query.terms.iter().map(|term| term.filter.to_string()));
        print_message("note", format!("no pattern matches {}", filters.join(", ")));
    }
    for entry in found.into_iter().map(|index| &entries[index]) {
        let Entry { name, title, category, error, .. } = entry;
        let line = match error {
            Some(error) if json => {
                print_message("warning", format!("{name}: {error}"));
                continue;
            }
            None if json => as_json(&entry_as_json(entry))?,
            Some(error) => format!("{name:<30}  cannot be opened: {error}"),
            None if name.ends_with(title) && name != title => name.clone(),
            None => format!("{name:<30}  {title} ({category})"),
        };
        writeln!(output, "{}", printable(&line))?;
    }
    Ok(output.flush()?)
}

fn own_collections() -> Option<Collections> {
    Folders::of_this_user().map(|folders| Collections::of(&folders))
}

fn list(collections: Option<&Collections>) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Err(error) = library::index(collections, &Progress::new(), &mut |entry| entries.push(entry)) {
        print_message("warning", error);
    }
    entries
}

fn add_facts(
    entries: &mut [Entry],
    survey: &Survey,
    collections: Option<&Collections>,
    options: &Options,
    progress: &Progress,
) -> lifescope::Result<()> {
    let (entries, progress) = (Mutex::new(entries), &progress.child());
    let found = |index: usize, facts| entries.lock()[index].facts = Some(facts);
    let figures = || format!("learning the library: {}", lifescope::number::percent(progress.fraction()));
    terminal::with_bar(progress, figures, || survey.run(collections, options, progress, &found))
}

/// The entries that can name what Identify finds. There are none unless the user has patterns of their own, and Golly's
/// have only the facts that are known already, so that nobody waits for a library that they never asked for.
pub(super) fn entries_for_naming(options: &Options, progress: &Progress) -> lifescope::Result<Vec<Entry>> {
    let Some(collections) = own_collections() else { return Ok(Vec::new()) };
    let mut roots = collections.added().unwrap_or_default();
    roots.extend(Some(collections.own_folder.clone()).filter(|folder| folder.is_dir()));
    if roots.is_empty() {
        return Ok(Vec::new());
    }
    let mut entries = list(Some(&collections));
    let survey = Survey::new(&entries, |index| {
        roots.iter().any(|root| std::path::Path::new(&entries[index].name).starts_with(root))
    });
    add_facts(&mut entries, &survey, Some(&collections), options, progress)?;
    Ok(entries)
}

/// An entry as JSON. Numbers are strings, and what is not known is null.
fn entry_as_json(entry: &Entry) -> Value {
    let text = |number: Option<&num_bigint::BigUint>| number.map(ToString::to_string);
    let Facts { kind, period, pace, population, size, apgcode, lifespan, .. } = entry.facts.clone().unwrap_or_default();
    json!({
        "name": entry.name,
        "title": entry.title,
        "category": entry.category,
        "author": entry.author,
        "rule": entry.rule,
        "description": entry.description,
        "error": entry.error,
        "kind": kind.id(),
        "period": text(period.as_ref()),
        "speed": pace.map(|pace| pace.to_string()),
        "population": text(population.as_ref()),
        "width": text(size.as_ref().map(|size| &size[0])),
        "height": text(size.as_ref().map(|size| &size[1])),
        "apgcode": apgcode,
        "lifespan": text(lifespan.as_ref()),
        "discoverer": entry.discoverer,
        "year": entry.year.map(|year| year.to_string()),
    })
}
