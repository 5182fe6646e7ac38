//! The built-in patterns' titles and descriptions, in this thread's language. Other text stays as its file has it.

use std::sync::LazyLock;

use ahash::AHashMap;

use crate::locale::look_up;
use crate::pattern::Pattern;
use crate::viewer::prose;

/// Each built-in pattern's name, by its English title.
static NAMES: LazyLock<AHashMap<&str, &str>> = LazyLock::new(|| {
    let title = |text| str::from_utf8(text).ok()?.lines().find_map(|line| line.strip_prefix("#N "));
    super::all().filter_map(|(_, name, text)| Some((title(text)?, name))).collect()
});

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

/// The title, in this thread's language, of the built-in pattern of this name. If the catalogue has none, it is the
/// name itself.
pub fn shown_name(name: &str) -> String {
    look_up(&format!("built-in-{name}"), []).unwrap_or_else(|| name.into())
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
