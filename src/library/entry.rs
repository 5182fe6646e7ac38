//! What the library knows about one pattern.

use std::path::Path;

use indexmap::IndexSet;
use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};

use super::credit::credit;
use super::facts::Facts;
use super::fingerprint::Fingerprint;
use crate::analysis::Key;
use crate::built_in::translation;
use crate::comment::{Comment, CommentKind};
use crate::locale::Language;
use crate::pattern::Pattern;
use crate::viewer::prose;

const MAX_TITLE_BYTES: usize = 200;
const MAX_DESCRIPTION_BYTES: usize = 4000;
/// The most that is kept of the distinct words of one file's comments.
const MAX_SEARCH_BYTES: usize = 8000;

/// What the library knows about a pattern.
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
    /// Who found it, by its author's line or its description.
    pub discoverer: Option<String>,
    /// When it was found.
    pub year: Option<u16>,
    /// The pattern's rule. It is `None` for a file that is damaged.
    pub rule: Option<String>,
    /// The pattern's comments, other than its name and author.
    pub description: String,
    /// Why the pattern cannot be opened, if it cannot.
    pub error: Option<String>,
    /// What running it tells, once a [`Survey`](super::Survey) has found that.
    #[serde(skip)]
    pub facts: Option<Facts>,
    /// All that a search looks through, in lower case. It has a line for the title in each language, one for the file's
    /// name and one for the author. Then, from `names_length` on, it has each other word once.
    search_text: String,
    names_length: usize,
    /// What its facts are kept under.
    pub(super) fingerprint: Option<Fingerprint>,
}

impl Entry {
    pub(super) fn new(name: String, category: &str, comments: &[Comment], rule: Option<String>) -> Self {
        let comments = prose(comments);
        let texts = |kind| comments.iter().filter(move |comment| comment.kind == kind).map(Comment::text);
        let cut = |text: &str, most| text[..text.floor_char_boundary(most)].to_string();
        let file_name = Path::new(&name).file_name().unwrap_or_default().to_string_lossy();
        let remarks = texts(CommentKind::Remark).collect::<Vec<_>>().join("\n");
        let description = cut(remarks.trim(), MAX_DESCRIPTION_BYTES);
        let title =
            cut(texts(CommentKind::Name).find(|title| !title.is_empty()).unwrap_or(&file_name), MAX_TITLE_BYTES);
        let author = texts(CommentKind::Author).next().map(|author| cut(author, MAX_TITLE_BYTES));
        let (discoverer, year) = credit(author.as_deref(), &description);

        let chinese =
            |attribute| Language::Chinese.during(|| translation::part(&name, &title, attribute)).unwrap_or_default();
        let names = [&*title, &chinese(""), &file_name, author.as_deref().unwrap_or("")].join("\n").to_lowercase();
        let more_names = texts(CommentKind::Name).skip(1).chain(texts(CommentKind::Author).skip(1));
        let rest = [category, rule.as_deref().unwrap_or(""), &chinese(".about"), &remarks].join(" ").to_lowercase();
        let rest = more_names.fold(rest, |rest, name| rest + " " + &name.to_lowercase());
        let words = Vec::from_iter(IndexSet::<&str>::from_iter(rest.split_whitespace())).join(" ");
        let search_text = format!("{names}\n{}", cut(&words, MAX_SEARCH_BYTES));
        let (names_length, category) = (names.len(), category.into());
        Self {
            name,
            title,
            category,
            author,
            discoverer,
            year,
            rule,
            description,
            search_text,
            names_length,
            ..Self::default()
        }
    }

    /// What a pattern says about itself, wherever it is from.
    pub fn of(pattern: &Pattern) -> Self {
        let name = translation::built_in_name(pattern).unwrap_or_default();
        Self::new(name.into(), "", &pattern.comments, Some(pattern.rule.to_string()))
    }

    /// About how much memory it takes, with its facts.
    pub fn bytes(&self) -> usize {
        let texts = [&self.name, &self.title, &self.category, &self.description, &self.search_text];
        2 * size_of::<Self>() + texts.iter().map(|text| text.capacity()).sum::<usize>()
    }

    /// Keeps only the start of its comments, to save memory.
    pub fn shorten(&mut self) {
        const KEPT_BYTES: usize = 120;
        for (text, start) in [(&mut self.description, 0), (&mut self.search_text, self.names_length)] {
            text.truncate(text.floor_char_boundary(start + KEPT_BYTES));
            text.shrink_to_fit();
        }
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
        let is_for_programs =
            |line: &&str| ["Reaches: ", "Jump: ", "Metafied: "].iter().any(|key| line.starts_with(key));
        self.description.lines().filter(|line| !is_for_programs(line)).collect::<Vec<_>>().join("\n")
    }

    /// What it has in common with the other copies of its object, once it has its facts.
    pub fn key(&self) -> Option<Key> {
        self.facts.as_ref()?.keys.first().copied()
    }

    /// Whether its title is other than its file's name.
    pub(super) fn has_title(&self) -> bool {
        !self.name.ends_with(&self.title)
    }

    /// The title, without the extension of one that is a file's name.
    pub(super) fn name_for_object(&self) -> String {
        let stem = self.title.trim_end_matches(".gz").rsplit_once('.').map(|(stem, _)| stem);
        stem.filter(|_| !self.has_title()).unwrap_or(&self.title).into()
    }

    /// Its titles, its file's name and its author, in lower case.
    pub(super) fn names_text(&self) -> &str {
        &self.search_text[..self.names_length]
    }

    /// Whether a title is this text, which is in lower case.
    pub(super) fn is_titled(&self, text: &str) -> bool {
        !text.is_empty() && self.names_text().splitn(3, '\n').take(2).any(|title| title == text)
    }

    /// Whether a title has this text, which is in lower case.
    pub(super) fn title_has(&self, text: &str) -> bool {
        self.names_text().splitn(3, '\n').take(2).any(|title| title.contains(text))
    }

    /// Whether its names have these words, whole or in the plural.
    pub(super) fn names_have(&self, words: &str) -> bool {
        let names = self.names_text();
        let ends_word = |rest: &str| !rest.trim_start_matches('s').starts_with(|c: char| c.is_ascii_alphanumeric());
        !words.is_empty()
            && names.match_indices(words).any(|(at, _)| starts_word(names, at) && ends_word(&names[at + words.len()..]))
    }

    /// Tells whether an entry has a word that starts with `word`. In a name, where words are often run together, it may
    /// start anywhere.
    pub(super) fn word_finder(word: &str) -> impl Fn(&Self) -> bool {
        let finder = Finder::new(word);
        move |entry| {
            let is_in_name = |at| at < entry.names_length && word.len() > 2;
            finder
                .find_iter(entry.search_text.as_bytes())
                .any(|at| is_in_name(at) || starts_word(&entry.search_text, at))
        }
    }
}

fn starts_word(text: &str, at: usize) -> bool {
    !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
        || !text[at..].starts_with(|c: char| c.is_ascii_alphanumeric())
}
