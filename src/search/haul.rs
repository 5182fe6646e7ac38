//! What a search has found.

use super::census::SettledSoup;
use crate::built_in::translation::shown_title;
use crate::locale::Message;
use crate::number::abbreviated;
use crate::rule::Rule;

/// The census of a [`SoupSearch`](crate::SoupSearch).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// The rule that the soups ran under.
    pub rule: Rule,
    /// The start of every soup's seed. The rest is the soup's number.
    pub root: String,
    /// The soups' symmetry, such as `C1`.
    pub symmetry: String,
    /// How many soups were searched, from number 0.
    pub soups: u64,
    /// The objects that were found, the commonest first.
    pub finds: Vec<Find>,
    /// The ten soups that took longest to settle, the longest first.
    pub longest_lived: Vec<Lifespan>,
    /// The candidates for `longest_lived`, which a resumed search needs.
    pub(super) long_lived: Vec<SettledSoup>,
    /// How many soups neither settled nor grew steadily. A resumed search goes on counting from here.
    pub(super) unsettled: u64,
}

/// One sort of object in a [`Haul`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// Its code in the Catagolue census, such as `xq4_153` or `zz_LINEAR`.
    pub code: String,
    /// Its title in the built-in library, or else a description.
    pub name: String,
    /// How many of these objects the soups left.
    pub count: u64,
    /// The numbers of the first ten soups that left this object.
    pub samples: Vec<u64>,
    /// Whether `name` is a title in the built-in library.
    pub(super) has_title: bool,
}

/// How long a soup took to settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lifespan {
    /// The soup's number.
    pub soup: u64,
    /// The first generation that held only objects that repeat and never meet.
    pub generations: u64,
}

impl Find {
    /// Its name in this thread's language.
    pub fn shown_name(&self) -> String {
        if self.has_title { shown_title(&self.name) } else { description(&self.code).to_string() }
    }
}

impl Haul {
    /// The sum of all counts.
    pub fn objects(&self) -> u64 {
        self.finds.iter().map(|find| find.count).sum()
    }
}

/// What a code says about an object that the library has no title for.
pub fn description(code: &str) -> Message {
    let (prefix, rest) = code.split_once('_').unwrap_or((code, ""));
    let (sort, number) = match prefix {
        "ov" => rest.split_at(1),
        _ => prefix.trim_start_matches('x').split_at(1),
    };
    match (prefix, sort) {
        ("yl144", _) if rest == "1_16_afb5f3db909e60548f086e22ee3353ac" => message!("block-laying-switch-engine"),
        ("yl384", _) if rest == "1_59_7aeb1999980c43b4945fb7fcdb023326" => message!("glider-producing-switch-engine"),
        ("methuselah", _) => message!("long-lived-soup"),
        ("messless", _) => message!("soup-that-dies-late"),
        ("megasized", _) => message!("soup-that-leaves-much-ash"),
        (_, "s") => message!("unnamed-still-life", least = message!("count-of-cells", count = abbreviated(&number))),
        (_, "p") => message!("oscillator-of-period", number),
        (_, "q") => message!("spaceship-of-period", number),
        (_, "y") => message!("linear-growth-of-period", number = &number[1..]),
        (_, "z") => message!("irregular-growth", sort = rest.to_lowercase()),
        _ => message!("something-that-does-not-settle"),
    }
}
