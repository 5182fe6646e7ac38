//! Where the gallery's patterns come from: everywhere, the user's own choices, or one folder.

use indexmap::IndexMap;
use lifescope::library::Entry;

pub const SEPARATOR: &str = " / ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Source {
    #[default]
    All,
    Favourites,
    Recent,
    /// A category, with all those below it.
    Category(String),
}

impl Source {
    /// Whether `category` is the one at `path`, or is below it.
    pub fn holds(path: &str, category: &str) -> bool {
        category.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with(SEPARATOR))
    }
}

/// A category, whose `path` has the names of those above it too.
pub struct Heading {
    pub path: String,
    /// The entries in it and below it.
    pub count: usize,
}

/// Lists the categories, each followed by those below it.
pub fn headings(entries: &[Entry]) -> Vec<Heading> {
    // Each path has the numbers of the paths that lead to it, which put it in order.
    let mut found = IndexMap::<&str, (Vec<usize>, usize)>::new();
    for group in entries.chunk_by(|a, b| a.category == b.category) {
        let (category, mut numbers) = (&group[0].category, Vec::new());
        for end in category.match_indices(SEPARATOR).map(|(at, _)| at).chain([category.len()]) {
            let heading = found.entry(&category[..end]);
            numbers.push(heading.index());
            heading.or_insert_with(|| (numbers.clone(), 0)).1 += group.len();
        }
    }
    found.sort_by(|_, a, _, b| a.0.cmp(&b.0));
    found.into_iter().map(|(path, (_, count))| Heading { path: path.into(), count }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_one_heading_however_its_files_are_ordered() {
        let entries = ["a / b", "z", "a / b / c", "a / d", "a / b", "a"].map(|category| {
            let mut entry = Entry::default();
            entry.category = category.into();
            entry
        });
        let lines = headings(&entries).into_iter().map(|Heading { path, count }| format!("{path}: {count}"));
        assert_eq!(Vec::from_iter(lines), ["a: 5", "a / b: 3", "a / b / c: 1", "a / d: 1", "z: 1"]);
    }
}
