//! Reading the files that the page hands over.

use std::io::{self, Cursor};
use std::path::Path;

use lifescope::format::{Loader, lone_rule};
use lifescope::number::parse_bytes;
use lifescope::rule::RuleText;
use lifescope::workspace::Workspace;
use lifescope::{Error, Options, Progress, Result, Universe, library};

use crate::protocol::Source;

/// Reads the one pattern among the files. The others are rule files. The last pattern's universe is used again, since a
/// browser never takes memory back.
pub fn read(source: &Source, mut bytes: &[u8], last: Option<&Universe>) -> Result<Workspace> {
    let limit_bytes = parse_bytes(&source.memory).map_err(io::Error::other)?;
    let universe = match last.filter(|last| last.limit_bytes() == limit_bytes) {
        Some(universe) => universe.clone(),
        None => Universe::on_one_thread(limit_bytes)?,
    };
    let (mut rules, mut patterns) = (Vec::new(), Vec::new());
    for (name, length) in &source.files {
        let file = bytes.split_off(..*length).unwrap_or_default();
        match lone_rule(file, &Progress::new()) {
            Ok(Some(rule)) => rules.push(RuleText { origin: Some(name.clone()), ..rule }),
            _ => patterns.push((name, file)),
        }
    }
    let mut options = Options::new().universe(&universe);
    if let Some(rule) = &source.rule {
        options = options.rule_named(rule)?;
    }
    options.load(|loader| {
        let mut loader: Loader = loader.clone();
        loader.resolver.texts.push(rules);
        loader.resolver.skips_installed_files = true;
        match (&patterns[..], &source.name) {
            (&[(name, file)], _) => read_file(&loader, name, file).map_err(|error| error.in_file(name)),
            ([], Some(name)) => Ok(Workspace::of(library::open(&loader, Path::new(name))?.pattern)),
            _ => Err(Error::from(io::Error::other(tr!("web-needs-one-pattern")))),
        }
    })
}

fn read_file(loader: &Loader, name: &str, file: &[u8]) -> Result<Workspace> {
    match Workspace::is_named_by(Path::new(name)) {
        true => Workspace::read(Cursor::new(file), loader.universe, loader.progress),
        false => Ok(Workspace::of(loader.read(file)?.pattern)),
    }
}
