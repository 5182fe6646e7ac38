//! What a search has found, and the file in which Catagolue's searchers record that.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::growth_codes::md5_in_hex;
use crate::error::Result;
use crate::format::write_atomically;
use crate::library::shown_title;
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
    /// The commonest first.
    pub finds: Vec<Find>,
    /// The ten soups that took longest to settle, the longest first.
    pub longest_lived: Vec<Lifespan>,
}

/// One sort of object in a [`Haul`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// Its code in the Catagolue census, such as `xq4_153` or `zz_LINEAR`.
    pub code: String,
    /// Its title in the built-in library, or else a description.
    pub name: String,
    /// How many there were.
    pub count: u64,
    /// The numbers of the first ten soups that had one.
    pub samples: Vec<u64>,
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
    pub(crate) fn shown_name(&self) -> String {
        let description = description(&self.code);
        if description.in_english() == self.name { description.to_string() } else { shown_title(&self.name) }
    }
}

impl Haul {
    /// The sum of all counts.
    pub fn objects(&self) -> u64 {
        self.finds.iter().map(|find| find.count).sum()
    }

    /// Writes the text of a haul file, as apgsearch keeps it in a local log.
    pub fn write(&self, output: impl Write) -> Result<()> {
        let mut output = BufWriter::new(output);
        writeln!(output, "testing\n@VERSION lifescope-{}", env!("CARGO_PKG_VERSION"))?;
        writeln!(output, "@MD5 {}\n@ROOT {}", md5_in_hex(&self.root), self.root)?;
        writeln!(output, "@RULE {}\n@SYMMETRY {}", catagolue_spelling(&self.rule), self.symmetry)?;
        writeln!(output, "@NUM_SOUPS {}\n@NUM_OBJECTS {}\n\n@CENSUS TABLE", self.soups, self.objects())?;
        for find in &self.finds {
            writeln!(output, "{} {}", find.code, find.count)?;
        }
        writeln!(output, "\n@SAMPLE_SOUPIDS")?;
        for find in &self.finds {
            writeln!(output, "{} {}", find.code, Vec::from_iter(find.samples.iter().map(u64::to_string)).join(" "))?;
        }
        Ok(output.flush()?)
    }

    /// Writes a haul file. A failure leaves an existing file untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write_atomically(path, |file| self.write(file)).map_err(|error| error.in_file(path.display()))
    }
}

/// Such as `b3s23` or `g4b2s345`. A rule of another family keeps its own spelling.
fn catagolue_spelling(rule: &Rule) -> String {
    let text = rule.to_string();
    let spelling = match text.split('/').collect::<Vec<_>>()[..] {
        [birth, survival] => format!("{birth}{survival}"),
        [survival, birth, states] => {
            let neighbourhood = states.trim_start_matches(|character: char| character.is_ascii_digit());
            format!("g{}b{birth}s{survival}{neighbourhood}", rule.state_count())
        }
        _ => return text,
    };
    Some(spelling.to_lowercase())
        .filter(|spelling| Rule::from_notation(spelling).is_some_and(|it| it == *rule))
        .unwrap_or(text)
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
