//! The built-in patterns' titles, descriptions and captions, in this thread's language. Other text stays as its file has it.

use std::sync::LazyLock;

use ahash::AHashMap;

use crate::comment::{Comment, CommentKind};
use crate::locale::{Language, look_up};
use crate::pattern::Pattern;
use crate::viewer::{Bookmark, Frame, Script, Text, prose};

/// Each built-in pattern's name, by its English title.
static NAMES: LazyLock<AHashMap<&str, &str>> = LazyLock::new(|| {
    let title = |text| str::from_utf8(text).ok()?.lines().find_map(|line| line.strip_prefix("#N "));
    super::all().filter_map(|(_, name, text)| Some((title(text)?, name))).collect()
});

/// The key of each stop of the built-in tours, by its English text.
static STOPS: LazyLock<AHashMap<String, String>> = LazyLock::new(|| {
    let stops_of = |(_, name, text)| {
        let lines = str::from_utf8(text).unwrap_or_default().lines().filter_map(|line| line.strip_prefix("#C "));
        let comments = Vec::from_iter(lines.map(|line| Comment::new(CommentKind::Remark, line)));
        let captions = Script::read(&comments, &Frame::default()).bookmarks.into_iter().map(|it| it.shot.caption);
        (1..)
            .zip(captions)
            .filter_map(move |(number, it)| Some((it?.to_plain(), format!("built-in-{name}.stop-{number}"))))
    };
    super::all().flat_map(stops_of).collect()
});

impl Bookmark {
    /// Like [`name_and_caption`](Self::name_and_caption), but a stop of a built-in tour is in this thread's language.
    pub fn shown_name_and_caption(&self, value_of: impl Fn(char) -> Option<String>) -> [String; 2] {
        let foreign = self.shot.caption.as_ref().filter(|_| Language::current() != Language::English);
        let translated = foreign.and_then(|text| look_up(STOPS.get(&text.to_plain())?, []));
        let mut bookmark = self.clone();
        bookmark.shot.caption = translated.map(|text| Text::plain(&text)).or(bookmark.shot.caption);
        bookmark.name_and_caption(value_of)
    }
}

/// The name of the built-in pattern that has all of this one's comments, apart from bookmarks and labels.
pub fn built_in_name(pattern: &Pattern) -> Option<&'static str> {
    let name = *pattern.comments().find_map(|comment| NAMES.get(comment))?;
    let text = super::all().find(|it| it.1 == name).and_then(|it| str::from_utf8(it.2).ok())?;
    prose(&pattern.comments).iter().all(|comment| text.contains(comment.text())).then_some(name)
}

/// A built-in pattern's title in this thread's language. Any other text stays as it is.
pub fn shown_title(title: &str) -> String {
    NAMES.get(title).and_then(|name| look_up(&format!("built-in-{name}"), [])).unwrap_or_else(|| title.into())
}

/// The title, in this thread's language, of the built-in pattern of this name. Any other name stays as it is.
pub fn shown_name(name: &str) -> String {
    NAMES.iter().find(|(_, known)| **known == name).map_or(name.into(), |(title, _)| shown_title(title))
}

/// Translates a part of a built-in pattern's entry, such as `.about`. It is `None` unless the name and title are a
/// built-in pattern's, and the catalogue has that part.
pub fn part(name: &str, title: &str, attribute: &str) -> Option<String> {
    if NAMES.get(title) != Some(&name) {
        return None;
    }
    look_up(&format!("built-in-{name}{attribute}"), [])
}

/// Translates a line such as `Gains: 5 cells every 30 generations`. The words before its first number make the key.
pub fn claim(line: &str) -> Option<String> {
    let start = line.find(|c: char| c.is_ascii_digit() || c == '(')?;
    let words = line[..start].trim().replace(':', "").replace(' ', "-").to_lowercase();
    let numbers = line[start..].split([' ', '(', ')']).map(|word| word.trim_end_matches(','));
    let numbers = numbers.filter(|word| word.ends_with(|c: char| c.is_ascii_digit())).map(String::from);
    look_up(&format!("claim-{words}"), ["a", "b", "c"].into_iter().zip(numbers))
}
