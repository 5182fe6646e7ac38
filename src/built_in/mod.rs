//! The patterns that are compiled into the program, from `patterns/CATEGORY/NAME.rle` or `NAME.mc`.

pub mod translation;

use include_dir::{Dir, include_dir};

use crate::pattern::Pattern;

static PATTERNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/patterns");

/// The order in which a newcomer should meet the categories. Any other comes last.
const ORDER: [&str; 14] = [
    "machines",
    "showpieces",
    "guns",
    "spaceships",
    "oscillators",
    "methuselahs",
    "puffers-and-rakes",
    "infinite-growth",
    "still-lifes",
    "reflectors-and-eaters",
    "conduits",
    "more-states",
    "longer-ranges",
    "self-builders",
];

/// A built-in pattern's title, and the name that opens it.
#[derive(Clone)]
pub struct Named {
    pub title: String,
    pub entry: &'static str,
}

/// Each pattern's category, name and text.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str, &'static [u8])> {
    let mut categories: Vec<_> = PATTERNS.dirs().filter_map(|folder| Some((folder.path().to_str()?, folder))).collect();
    categories.sort_by_key(|(name, _)| ORDER.iter().position(|known| known == name).unwrap_or(ORDER.len()));
    let patterns = |(category, folder): (_, &'static Dir)| {
        folder.files().filter_map(move |file| Some((category, file.path().file_stem()?.to_str()?, file.contents())))
    };
    categories.into_iter().flat_map(patterns)
}

/// The texts of the unit cell's dark form and its lit one. They are in no category, since neither works alone.
pub fn unit_cell() -> [&'static [u8]; 2] {
    ["dark-unit-cell.mc", "lit-unit-cell.mc"]
        .map(|name| PATTERNS.get_file(name).map_or(&[][..], |file| file.contents()))
}

/// The form in which names are compared, so that "Kok's galaxy" and "koks-galaxy" are the same name.
fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric() || matches!(c, '.' | '/' | '\\')).flat_map(char::to_lowercase).collect()
}

pub fn find(name: &str) -> Option<&'static [u8]> {
    let wanted = key(name);
    all().find(|(_, name, _)| key(name) == wanted).map(|(_, _, text)| text)
}

/// Up to three names that are spelt nearly the same, or contain every word of `name`.
pub fn near_misses(name: &str) -> Vec<&'static str> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let likeness = |known: &str| {
        let holds_words = stem.len() > 2 && stem.split([' ', '-', '_']).all(|word| key(known).contains(&key(word)));
        strsim::normalized_damerau_levenshtein(&key(stem), &key(known)) + if holds_words { 0.65 } else { 0.0 }
    };
    let mut near: Vec<_> =
        all().map(|(_, name, _)| (likeness(name), name)).filter(|(likeness, _)| *likeness >= 0.65).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().take(3).map(|(_, name)| name).collect()
}

/// The value of a comment such as `Period: 30`.
pub fn field<'a>(pattern: &'a Pattern, key: &str) -> Option<&'a str> {
    pattern.comments().find_map(|comment| comment.strip_prefix(key)?.strip_prefix(": "))
}
