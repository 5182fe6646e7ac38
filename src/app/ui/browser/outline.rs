//! The library as a tree of headings.

use std::collections::HashSet;

use indexmap::IndexMap;
use lifescope::library::Entry;

const SEPARATOR: &str = " / ";

pub enum Row {
    /// A heading, whose `path` includes the names of the headings above it.
    Heading {
        path: String,
        depth: usize,
        count: usize,
    },
    Entry {
        index: usize,
        depth: usize,
    },
}

/// A node of the tree of headings. Its subheadings are in the order in which their first entries were found.
#[derive(Default)]
struct Heading<'a> {
    below: IndexMap<&'a str, Heading<'a>, ahash::RandomState>,
    entries: Vec<usize>,
    /// The number of entries under this heading, including those of all its subheadings.
    count: usize,
}

/// Lists the rows of the outline. Each heading appears once. A heading in `open` is followed by its subheadings and
/// then by its entries.
pub fn rows(entries: &[Entry], open: &HashSet<String>) -> Vec<Row> {
    let mut top = Heading::default();
    let mut rows = Vec::new();
    let mut start = 0;
    for group in entries.chunk_by(|a, b| a.category == b.category) {
        let heading = group[0].category.split(SEPARATOR).fold(&mut top, |above, name| {
            let heading = above.below.entry(name).or_default();
            heading.count += group.len();
            heading
        });
        heading.entries.extend(start..start + group.len());
        start += group.len();
    }
    top.list("", 0, open, &mut rows);
    rows
}

pub fn last_name(path: &str) -> &str {
    path.rsplit_once(SEPARATOR).map_or(path, |(_, name)| name)
}

impl Heading<'_> {
    fn list(&self, path: &str, depth: usize, open: &HashSet<String>, rows: &mut Vec<Row>) {
        for (name, heading) in &self.below {
            let path = if depth == 0 { name.to_string() } else { format!("{path}{SEPARATOR}{name}") };
            rows.push(Row::Heading { path: path.clone(), depth, count: heading.count });
            if open.contains(&path) {
                heading.list(&path, depth + 1, open, rows);
            }
        }
        rows.extend(self.entries.iter().map(|&index| Row::Entry { index, depth: depth.saturating_sub(1) }));
    }
}

/// Translates the name of a built-in category. The names of the user's folders are returned unchanged.
pub fn shown_category(name: &str) -> &str {
    match name {
        "Showpieces" => tr!("category-showpieces"),
        "Guns" => tr!("category-guns"),
        "Spaceships" => tr!("category-spaceships"),
        "Oscillators" => tr!("category-oscillators"),
        "Methuselahs" => tr!("category-methuselahs"),
        "Puffers and rakes" => tr!("category-puffers-and-rakes"),
        "Infinite growth" => tr!("category-infinite-growth"),
        "Still lifes" => tr!("category-still-lifes"),
        "Reflectors and eaters" => tr!("category-reflectors-and-eaters"),
        "Conduits" => tr!("category-conduits"),
        "More states" => tr!("category-more-states"),
        "Longer ranges" => tr!("category-longer-ranges"),
        "Self builders" => tr!("category-self-builders"),
        "Bounded grids" => tr!("category-bounded-grids"),
        "Other rules" => tr!("category-other-rules"),
        "My patterns" => tr!("category-my-patterns"),
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_one_heading_however_its_files_are_ordered() {
        let entries = ["a", "a / b", "a / b / c", "a / b", "a"].map(|category| {
            let mut entry = Entry::default();
            entry.category = category.into();
            entry
        });
        let lines = rows(&entries, &["a", "a / b"].map(String::from).into()).into_iter().map(|row| match row {
            Row::Heading { path, count, .. } => format!("{}: {count}", last_name(&path)),
            Row::Entry { index, .. } => index.to_string(),
        });
        assert_eq!(Vec::from_iter(lines), ["a: 5", "b: 3", "c: 1", "1", "3", "0", "4"]);
    }
}
