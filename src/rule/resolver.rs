//! Where a rule's name is looked up.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::parse::{self, split_grid};
use super::{Rule, RuleFile, States, declared_rule_name};
use crate::error::{Error, Result};
use crate::folders::{Folders, golly_folder};
use crate::text::printable;

pub const MAX_RULE_FILE_BYTES: u64 = 64 << 20;

const WIREWORLD: &str = include_str!("file/WireWorld.rule");

/// A rule file that is not in a folder.
#[derive(Clone, Debug)]
pub struct RuleText {
    /// The file that it is in, unless that is the pattern's own, and its first line there.
    pub origin: Option<String>,
    pub first_line: u64,
    pub text: Arc<str>,
}

/// The places to look before the user's rules folder and Golly's.
#[derive(Clone, Debug, Default)]
pub struct RuleResolver {
    /// The user named these, so they come first.
    pub folders: Vec<PathBuf>,
    /// Those that came with the pattern.
    pub texts: Vec<RuleText>,
    pub pattern_folder: Option<PathBuf>,
    /// The rule that is in use.
    pub current_rule: Option<Rule>,
}

/// Only such a name is joined to a folder, so none can lead out of it.
fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-+.".contains(c))
}

fn is_nearly_notation(name: &str) -> bool {
    let digits = name.strip_prefix(['B', 'b', 'S', 's', 'W', 'w']).unwrap_or(name);
    name.starts_with("MAP") || digits.starts_with(|c: char| c.is_ascii_digit())
}

/// What Golly runs and we do not.
fn foreign_family(name: &str) -> Option<&'static str> {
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
        let refusal = |cause| refusal(text, cause);
        let (name, grid) = split_grid(text.trim()).map_err(refusal)?;
        let cause = match parse::parse(name) {
            Ok(rule) => return Ok(rule.on_grid(grid)),
            Err(cause) => cause,
        };
        let mut searched = Vec::new();
        if let Some(file) = is_name(name).then(|| self.file(name, &mut searched)).transpose()?.flatten() {
            return Ok(Rule { states: States::File(file), grid, ..Rule::default() });
        }
        Err(refusal(match foreign_family(name) {
            Some(family) => format!("lifescope does not run {family}"),
            None if searched.is_empty() => cause,
            None if is_nearly_notation(name) => {
                format!("{cause}; nor is there a file {name}.rule in {}", searched.join(", "))
            }
            None => {
                format!("it is no notation such as B3/S23, and there is no file {name}.rule in {}", searched.join(", "))
            }
        }))
    }

    /// Whether a rule that was not found might yet be, with more places to look.
    pub fn could_name_a_file(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(name, _)| is_name(name) && parse::parse(name).is_err())
    }

    fn file(&self, name: &str, searched: &mut Vec<String>) -> Result<Option<Arc<RuleFile>>> {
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
        let standing = [Folders::of_this_user().map(|folders| folders.rules()), golly_folder("Rules")];
        let found = in_folders(&mut standing.iter().flatten())?;
        searched.push("or with the pattern".into());
        found.map_or(Ok(None), |text| parse(&text, false))
    }
}

fn refusal(text: &str, cause: String) -> Error {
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

impl Rule {
    /// The rule that `name` stands for, with its grid, given the text of its file.
    pub(crate) fn from_file(name: &str, text: &str) -> Result<Self> {
        let (name, grid) = split_grid(name).map_err(|cause| refusal(name, cause))?;
        if !is_name(name) {
            return Err(refusal(name, "it is not the name of a rule file".into()));
        }
        let file = RuleFile::parse(name, text, 1, text != WIREWORLD)?;
        Ok(Self { states: States::File(file.into()), grid, ..Self::default() })
    }
}
