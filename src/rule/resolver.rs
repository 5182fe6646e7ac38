//! From text to a rule: by its notation, or else by finding the rule file that it names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::definition::Rule;
use super::family::Family;
use super::file::{RuleFile, declared_rule_name};
use super::parse::{parse_family, split_grid};
use crate::error::{Error, Result};
use crate::folders::default_rule_folders;
use crate::text::printable;

pub const MAX_RULE_FILE_BYTES: u64 = 64 << 20;

const WIREWORLD: &str = include_str!("file/WireWorld.rule");

/// The text of a rule file, not yet parsed.
#[derive(Clone, Debug)]
pub struct RuleText {
    /// The file to name in an error. `None` if the text is embedded in the pattern's own file.
    pub origin: Option<String>,
    /// The line of that file at which the text starts.
    pub first_line: u64,
    pub text: Arc<str>,
}

/// Where to look for rule files, in the order of the fields. The user's rules folder and Golly's come last.
#[derive(Clone, Debug, Default)]
pub struct RuleResolver {
    /// The folders that the user named.
    pub folders: Vec<PathBuf>,
    /// The rule files in the pattern's own file or in its archive.
    pub texts: Vec<RuleText>,
    pub pattern_folder: Option<PathBuf>,
    /// Its file can be named again, wherever that came from.
    pub current_rule: Option<Rule>,
}

/// Whether `text` may name a rule file. It cannot hold a path separator, so it cannot lead out of a folder.
fn is_file_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-+.".contains(c))
}

fn resembles_notation(name: &str) -> bool {
    let digits = name.strip_prefix(['B', 'b', 'S', 's', 'W', 'w']).unwrap_or(name);
    name.starts_with("MAP") || digits.starts_with(|c: char| c.is_ascii_digit())
}

/// The family of a rule that Golly runs and lifescope does not.
fn unsupported_family(name: &str) -> Option<&'static str> {
    let lower = name.to_ascii_lowercase();
    let range = lower.strip_prefix('r').unwrap_or(&lower).split(',').collect::<Vec<_>>();
    match lower.as_str() {
        "jvn29" | "nobili32" | "hutton32" => Some("the von Neumann constructors' rules"),
        _ if lower.ends_with("super") => Some("Super rules"),
        _ if lower.ends_with("investigator") => Some("Investigator rules"),
        _ if range.len() >= 4 && range[0].parse::<u32>().is_ok() => Some("Larger than Life rules"),
        "larger than life" => Some("Larger than Life rules"),
        _ => None,
    }
}

impl RuleResolver {
    /// Reads a rule's notation, or else finds the file of that name.
    pub fn resolve(&self, text: &str) -> Result<Rule> {
        let rule_error = |cause| rule_error(text, cause);
        let (name, grid) = split_grid(text.trim()).map_err(rule_error)?;
        let cause = match parse_family(name) {
            Ok(family) => return Ok(Rule { family, grid }),
            Err(cause) => cause,
        };
        let mut searched = Vec::new();
        if let Some(file) = is_file_name(name).then(|| self.find_file(name, &mut searched)).transpose()?.flatten() {
            return Ok(Rule { family: Family::File(file), grid });
        }
        Err(rule_error(match unsupported_family(name) {
            Some(family) => format!("lifescope does not run {family}"),
            None if searched.is_empty() => cause,
            None => {
                let cause = if resembles_notation(name) { &cause } else { "it is not a known rule" };
                format!("{cause}, and no {name}.rule was found in {}", searched.join(", "))
            }
        }))
    }

    /// Whether resolving `text` would search for a file.
    pub fn could_name_a_file(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(name, _)| is_file_name(name) && parse_family(name).is_err())
    }

    /// Adds each place that it tries to `searched`, for the error message.
    fn find_file(&self, name: &str, searched: &mut Vec<String>) -> Result<Option<Arc<RuleFile>>> {
        let parse = |text: &RuleText, needs_embedding| {
            let file = RuleFile::parse(name, &text.text, text.first_line, needs_embedding);
            file.map(|file| Some(file.into())).map_err(|error| text.origin.iter().fold(error, Error::in_file))
        };
        let mut in_folders = |folders: &mut dyn Iterator<Item = &PathBuf>| {
            let folders = folders
                .inspect(|folder| searched.push(std::path::absolute(folder).unwrap_or_default().display().to_string()));
            folders
                .map(|folder| folder.join(format!("{name}.rule")))
                .find(|path| path.is_file())
                .as_deref()
                .map(read)
                .transpose()
        };
        if let Some(text) = in_folders(&mut self.folders.iter())? {
            return parse(&text, false);
        }
        if let Some(text) =
            self.texts.iter().find(|it| declared_rule_name(&it.text).is_some_and(|own| own.eq_ignore_ascii_case(name)))
        {
            return parse(text, true);
        }
        if let Some(text) = in_folders(&mut self.pattern_folder.iter())? {
            return parse(&text, true);
        }
        if let Some(file) = self.current_rule.iter().filter_map(Rule::file).find(|file| file.name == name) {
            return Ok(Some(Arc::clone(file)));
        }
        if name.eq_ignore_ascii_case("WireWorld") {
            return RuleFile::parse("WireWorld", WIREWORLD, 1, false).map(|file| Some(file.into()));
        }
        let found = in_folders(&mut default_rule_folders().iter())?;
        searched.push("or with the pattern".into());
        found.map_or(Ok(None), |text| parse(&text, false))
    }
}

fn rule_error(text: &str, cause: String) -> Error {
    Error::Rule { text: printable(text.trim()).chars().take(120).collect(), cause }
}

fn read(path: &Path) -> Result<RuleText> {
    let origin = path.display().to_string();
    File::open(path)
        .map_err(Error::from)
        .and_then(|file| RuleText::read(file, origin.clone()))
        .map_err(|it| it.in_file(origin))
}

impl RuleText {
    pub fn read(input: impl Read, origin: String) -> Result<Self> {
        let mut bytes = Vec::new();
        let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        if decoded.take(MAX_RULE_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_RULE_FILE_BYTES {
            return Err(std::io::Error::other("a rule file is at most 64 MiB").into());
        }
        Ok(Self { origin: Some(origin), first_line: 1, text: String::from_utf8_lossy(&bytes).into() })
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        RuleResolver::default().resolve(text)
    }
}

impl Rule {
    /// The rule that `text` spells out, without its grid. `None` if that needs a file, or is no rule.
    pub(crate) fn from_notation(text: &str) -> Option<Self> {
        Some(Self { family: parse_family(text.split(':').next()?.trim()).ok()?, grid: None })
    }

    /// The rule that `name` stands for, with its grid, given the text of its file.
    pub(crate) fn from_file(name: &str, text: &str) -> Result<Self> {
        let (name, grid) = split_grid(name).map_err(|cause| rule_error(name, cause))?;
        if !is_file_name(name) {
            return Err(rule_error(name, "it is not the name of a rule file".into()));
        }
        let file = RuleFile::parse(name, text, 1, text != WIREWORLD)?;
        Ok(Self { family: Family::File(file.into()), grid })
    }
}
