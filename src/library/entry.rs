//! What the library knows about one pattern.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::translation;
use crate::comment::{Comment, CommentKind};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::viewer::prose;

const MAX_DESCRIPTION_BYTES: usize = 4000;

/// What the library knows about a pattern without running it.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// The name to pass to [`open`](super::open()).
    pub name: String,
    /// The name in the pattern's comments, or else the name of its file.
    pub title: String,
    /// The group that the library lists the pattern in.
    pub category: String,
    /// The author that the pattern's comments name.
    pub author: Option<String>,
    /// The pattern's rule. It is `None` for a file that is damaged, or too large to read while indexing.
    pub rule: Option<String>,
    /// The pattern's comments, other than its name and author.
    pub description: String,
    /// Why the pattern cannot be opened, if it cannot.
    pub error: Option<String>,
    #[serde(skip)]
    pub(super) search_text: String,
}

/// The value of a comment such as `Period: 30`.
pub fn field<'a>(pattern: &'a Pattern, key: &str) -> Option<&'a str> {
    pattern.comments().find_map(|comment| comment.strip_prefix(key)?.strip_prefix(": "))
}

impl Entry {
    pub(super) fn new(name: String, category: &str, read: Option<Result<Pattern>>) -> Self {
        let (pattern, error) = match read.transpose() {
            Ok(pattern) => (pattern, None),
            Err(error) => (None, Some(error.to_string())),
        };
        let comments = pattern.as_ref().map(|pattern| prose(&pattern.comments)).unwrap_or_default();
        let texts = |kind| comments.iter().filter(move |comment| comment.kind == kind).map(Comment::text);
        let file_name = Path::new(&name).file_name().unwrap_or_default().to_string_lossy();
        let mut description = texts(CommentKind::Remark).collect::<Vec<_>>().join("\n").trim().to_string();
        let title = texts(CommentKind::Name).find(|title| !title.is_empty()).unwrap_or(&file_name);
        let author = texts(CommentKind::Author).next();
        let rule = pattern.as_ref().map(|pattern| pattern.rule.to_string());
        let search_text =
            [title, &file_name, category, author.unwrap_or(""), rule.as_deref().unwrap_or(""), &description]
                .join("\n")
                .to_lowercase();
        description.truncate(description.floor_char_boundary(MAX_DESCRIPTION_BYTES));
        Self {
            title: title.into(),
            category: category.into(),
            author: author.map(String::from),
            rule,
            description,
            error,
            search_text,
            name,
        }
    }

    /// What a pattern says about itself, wherever it is from.
    pub fn of(pattern: &Pattern) -> Self {
        let name = translation::built_in_name(pattern).unwrap_or_default();
        Self::new(name.into(), "", Some(Ok(pattern.clone())))
    }

    fn translated(&self, attribute: &str) -> Option<String> {
        translation::part(&self.name, &self.title, attribute)
    }

    /// The title in this thread's language.
    pub fn shown_title(&self) -> String {
        self.translated("").unwrap_or_else(|| self.title.clone())
    }

    /// The author in this thread's language.
    pub fn shown_author(&self) -> Option<String> {
        self.translated(".author").or_else(|| self.author.clone())
    }

    /// The description without the lines that are for programs: a count that the tests check, and a suggested jump.
    pub fn prose(&self) -> String {
        if let Some(about) = self.translated(".about") {
            let claims = self.description.lines().filter_map(translation::claim);
            return Vec::from_iter([about].into_iter().chain(claims)).join("\n");
        }
        let is_for_programs = |line: &&str| ["Reaches: ", "Jump: "].iter().any(|key| line.starts_with(key));
        self.description.lines().filter(|line| !is_for_programs(line)).collect::<Vec<_>>().join("\n")
    }

    /// The indices of the entries that contain every word of `query`. Those with the words in their title come first.
    pub fn search(entries: &[Self], query: &str) -> Vec<usize> {
        let query = query.trim().to_lowercase();
        let holds = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let matches = |entry: &Self| match entry.translated(".about") {
            Some(about) => holds(&[&*entry.search_text, &entry.shown_title(), &about].join("\n").to_lowercase()),
            None => holds(&entry.search_text),
        };
        let mut found: Vec<usize> = (0..entries.len()).filter(|&index| matches(&entries[index])).collect();
        found.sort_by_cached_key(|&index| {
            let titles = [&entries[index].title, &entries[index].shown_title()].map(|title| title.to_lowercase());
            (!titles.contains(&query), !titles.iter().any(|title| holds(title)))
        });
        found
    }
}
