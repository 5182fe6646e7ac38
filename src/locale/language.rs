//! The languages, and which one each thread speaks.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// A language that there is a catalogue for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    Chinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// Every language, in the order in which a menu lists them.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// This thread's language.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the current thread's language.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Does `work` with this as the thread's language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        scopeguard::defer!(CURRENT.set(outer));
        work()
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        ["en", "zh-CN"][self as usize].parse().unwrap_or_default()
    }

    /// The language of the first of a user's locales, such as `zh-Hans-CN`, that has a catalogue, or else English.
    pub fn for_locales(locales: impl IntoIterator<Item = String>) -> Self {
        let of_locale = |locale: String| {
            let wanted: LanguageIdentifier = locale.parse().ok()?;
            Self::ALL.into_iter().find(|language| language.identifier().language == wanted.language)
        };
        locales.into_iter().find_map(of_locale).unwrap_or_default()
    }
}
