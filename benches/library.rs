//! The time to learn the facts of 5,000 small files, and to answer each key of a search among 50,000.
//!
//! `cargo bench --bench library` makes the files from the built-in patterns and from random soups.

mod support;

use std::fs;
use std::hint::black_box;
use std::sync::Mutex;
use std::time::Instant;

use lifescope::folders::Folders;
use lifescope::library::{self, Collections, Entry, Order, Query, Survey};
use lifescope::{Options, Progress};

const FILES: usize = 5000;
const SEARCHED_FILES: usize = 50_000;

fn listed(collections: Option<&Collections>) -> Vec<Entry> {
    let mut entries = Vec::new();
    library::index(collections, &Progress::new(), &mut |entry| entries.push(entry)).unwrap();
    entries
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    let (folder, own) = (home.path().join("patterns"), home.path().join("own"));
    let collections = Collections::of(&Folders { config: own.clone(), data: own.clone(), cache: own });
    fs::create_dir(&folder).unwrap();
    collections.add(&folder).unwrap();
    let open = |entry: &Entry| Options::new().load(|loader| library::open(loader, entry.name.as_ref())).unwrap();
    let built_in = listed(None).into_iter().filter(|entry| !entry.name.contains(std::path::MAIN_SEPARATOR));
    let patterns = built_in.map(|entry| open(&entry).pattern).filter(|it| it.population() < 2000u16.into());
    let patterns = Vec::from_iter(patterns);
    for index in 0..FILES {
        let path = folder.join(format!("{index}.rle"));
        match index % 5 {
            0 => fs::write(path, support::soup(4 + index / 5 % 13, "B3/S23")).unwrap(),
            _ => _ = patterns[index % patterns.len()].advanced(index / patterns.len()).unwrap().save(path).unwrap(),
        }
    }

    let started = Instant::now();
    let mut entries = listed(Some(&collections));
    entries.retain(|entry| entry.category.starts_with("patterns"));
    println!("Listing {} files takes {:.2?}.", entries.len(), started.elapsed());
    let (survey, known) = (Survey::new(&entries, |_| true), Mutex::new(Vec::new()));
    let found = |index, facts| known.lock().unwrap().push((index, facts, started.elapsed()));
    survey.run(Some(&collections), &Options::new(), &Progress::new(), &found).unwrap();
    let known = known.into_inner().unwrap();
    let (mut first_round, mut early) = (None, 0);
    for (index, facts, time) in known {
        first_round = first_round.max(entries[index].facts.is_none().then_some(time));
        let was_decided = entries[index].facts.as_ref().is_some_and(|it| !it.is_undecided());
        early += usize::from(time.as_secs() < 60 && !facts.is_undecided() && !was_decided);
        entries[index].facts = Some(facts);
    }
    let decided = entries.iter().filter(|entry| entry.facts.as_ref().is_some_and(|it| !it.is_undecided())).count();
    println!("All have their first facts after {:.1?}, and {early} have a kind within a minute.", first_round.unwrap());
    println!("The hard ones are done after {:.1?}, when {decided} have a kind.", started.elapsed());

    let entries = Vec::from_iter(entries.iter().cycle().take(SEARCHED_FILES).cloned());
    for text in ["p46 gun", "gosper glider", "still life 12 cells", "spcefiller", "c/5 diagonal"] {
        let times = (1..=text.len()).map(|typed| {
            let started = Instant::now();
            let found = Query::new(&text[..typed], &entries).find(&entries, Order::Best);
            black_box(library::without_copies(&entries, found));
            started.elapsed()
        });
        println!("Among {SEARCHED_FILES} files, the slowest key of `{text}` takes {:.1?}.", times.max().unwrap());
    }
}
