//! Looking up text in the catalogues, which are part of the program.

use std::sync::OnceLock;

use ahash::AHashMap;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::Mutex;

use super::language::Language;

/// The text of each language's catalogues.
pub(super) const SOURCES: [[&str; 3]; Language::ALL.len()] = [
    [include_str!("en/commands.ftl"), include_str!("en/messages.ftl"), include_str!("en/window.ftl")],
    [include_str!("zh-CN/commands.ftl"), include_str!("zh-CN/messages.ftl"), include_str!("zh-CN/window.ftl")],
];

/// Each language's translations of the built-in patterns. English needs none, because it is in the patterns' own files.
const PATTERNS: [&str; Language::ALL.len()] = ["", include_str!("zh-CN/patterns.ftl")];

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// A cache of the texts that have no arguments. They are asked for in every frame, so they are kept for good.
    phrases: Mutex<AHashMap<&'static str, &'static str>>,
}

fn current() -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
    let language = Language::current();
    CATALOGUES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![language.identifier()]);
        // Fluent's isolation marks around each argument are for right-to-left text, and would show as boxes.
        bundle.set_use_isolating(false);
        for source in SOURCES[language as usize].into_iter().chain([PATTERNS[language as usize]]) {
            bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed));
        }
        Catalogue { bundle, phrases: Mutex::default() }
    })
}

/// The text of a key that takes no arguments, in this thread's language. `key` may name an attribute, as in
/// `command-undo.help`.
pub fn phrase(key: &'static str) -> &'static str {
    current().phrases.lock().entry(key).or_insert_with(|| filled_in(key, []).leak())
}

/// The text of a key in this thread's language, with its arguments filled in. A missing key gives the key itself, but
/// tests check that no key is missing.
pub fn filled_in(key: &str, arguments: impl IntoIterator<Item = (&'static str, String)>) -> String {
    look_up(key, arguments).unwrap_or_else(|| key.into())
}

pub fn look_up(key: &str, arguments: impl IntoIterator<Item = (&'static str, String)>) -> Option<String> {
    // Numbers come as text, since they may have any size. Only 1 is passed on as a number, because no other number
    // changes the form of a noun in these languages.
    let value = |text: String| if text == "1" { FluentValue::from(1) } else { text.into() };
    let arguments: FluentArgs = arguments.into_iter().map(|(name, text)| (name, value(text))).collect();
    let bundle = &current().bundle;
    let pattern = match key.split_once('.') {
        Some((key, attribute)) => bundle.get_message(key).and_then(|it| Some(it.get_attribute(attribute)?.value())),
        None => bundle.get_message(key).and_then(|it| it.value()),
    };
    pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
}
