//! From text to a rule: by its notation, or else by the nearest rule file of that name, or else as a built-in name.

use std::path::PathBuf;
use std::str::FromStr;

use super::definition::Rule;
use super::family::Family;
use super::file::{RuleFile, has_section};
use super::grid::Grid;
use super::parse::{is_compound, is_notation, parse_family, parse_notation, split_grid};
use super::places::{BUILT_IN_SECTION, RuleLocation, RuleText, folders_near, is_file_name, is_rule_name};
use super::{names, unsupported};
use crate::error::{Error, Result};
use crate::folders::default_rule_folders;
use crate::locale::Message;
use crate::text::printable;

/// The rule files that need no installing, by name.
const BUILT_IN: [(&str, &str); 2] =
    [("WireWorld", include_str!("file/WireWorld.rule")), ("Langtons-Loops", include_str!("file/Langtons-Loops.rule"))];

/// Where to look for rule files, in the order of the fields. The user's rules folder and Golly's come last.
#[derive(Clone, Debug, Default)]
pub struct RuleResolver {
    /// The folders that the user named.
    pub folders: Vec<PathBuf>,
    /// The rule files in the pattern's own file and then in its archive, in groups from the nearest.
    pub texts: Vec<Vec<RuleText>>,
    /// The pattern's folder and, if its file is a link, that of the real file. The folders above them are searched too.
    pub pattern_folders: Vec<PathBuf>,
    /// Rules whose files can be named again, wherever those came from.
    pub known_rules: Vec<Rule>,
    /// Whether to skip the user's rules folder and Golly's, for text that was written with only the built-in rules in
    /// mind.
    pub skips_installed_files: bool,
}

/// A rule to use whatever a file says.
#[derive(Clone, Debug)]
pub enum ChosenRule {
    /// A rule that needs no looking up.
    Rule(Rule),
    /// A name that may be that of a rule file, which may come with the pattern.
    Name(String),
}

impl ChosenRule {
    /// Reads a rule's text. A mistake in a notation is reported at once, but a name is looked up only when there is a
    /// pattern.
    pub fn parse(text: &str, resolver: &RuleResolver) -> Result<Self> {
        match RuleResolver::could_name_a_file(text) {
            true => Ok(Self::Name(text.into())),
            false => resolver.resolve(text).map(Self::Rule),
        }
    }

    /// The rule that this choice means, with any name looked up by `resolver`.
    pub fn resolve(&self, resolver: &RuleResolver) -> Result<Rule> {
        match self {
            Self::Rule(rule) => Ok(rule.clone()),
            Self::Name(name) => resolver.resolve(name),
        }
    }
}

fn built_in(name: &str) -> Option<(&'static str, &'static str)> {
    BUILT_IN.into_iter().find(|(own, _)| names::are_alike(own, name))
}

fn resembles_notation(name: &str) -> bool {
    let digits = name.strip_prefix(['B', 'b', 'S', 's', 'W', 'w']).unwrap_or(name);
    name.starts_with("MAP") || digits.starts_with(|c: char| c.is_ascii_digit())
}

impl RuleResolver {
    /// Reads a rule's notation, or else finds the file of that name, or else the rule that is known by it.
    pub fn resolve(&self, text: &str) -> Result<Rule> {
        let (name, grid) = split_grid(text.trim()).map_err(|cause| rule_error(text, cause))?;
        let family = self.resolve_family(name, text)?;
        // A ranged rule treats a side of 0 like any other side that is too short, and not as an infinite one.
        let is_ranged = matches!(family.phases()[0], Family::Ranged(_));
        let letter = if is_ranged { text.rsplit_once(':').and_then(|(_, grid)| grid.trim().get(..1)) } else { None };
        let grid = grid.or_else(|| Grid::parse(&format!("{}1", letter?.to_lowercase())).ok()?);
        Rule::new(family, None).checked_on_grid(grid).map_err(|cause| rule_error(text, cause))
    }

    /// Finds a rule's family. `name` is `text` without its grid.
    fn resolve_family(&self, name: &str, text: &str) -> Result<Family> {
        if let Ok(family) = parse_notation(name) {
            return Ok(family);
        }
        let mut colourings = Vec::new();
        if let Some(family) = self.find_file(name, &mut colourings)? {
            return Ok(family);
        }
        let cause = match (parse_family(name), unsupported::family_of(name), colourings.first()) {
            (Ok(family), ..) => return Ok(family),
            (Err(cause), ..) if names::is_name(name) => cause,
            (_, Some(family), _) => unsupported::refusal(family),
            (Err(cause), ..) if is_compound(name) => cause,
            (.., Some(text)) => {
                message!("file-has-no-table-or-tree", name = printable(text.origin.as_deref().unwrap_or("it")))
            }
            (Err(cause), ..) if is_file_name(name) => {
                let cause = if resembles_notation(name) { cause } else { message!("unknown-rule") };
                message!("rule-file-not-found", cause, name, searched = self.searched())
            }
            (Err(cause), ..) => cause,
        };
        Err(rule_error(text, cause))
    }

    /// Whether resolving `text` would search for a file.
    pub fn could_name_a_file(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(name, _)| is_rule_name(name) && !is_notation(name))
    }

    /// Whether `text` is in a notation, and so is no name.
    pub fn is_spelled_out(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(rule, _)| is_notation(rule))
    }

    /// Whether `text` is surely meant as a rule, even one that lifescope cannot run.
    pub fn is_known(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(name, _)| {
            parse_family(name).is_ok()
                || names::is_name(name)
                || is_compound(name)
                || unsupported::family_of(name).is_some()
        })
    }

    /// Where to look for rule files, in two lists: the locations that come before `known_rules`, and then the user's
    /// rules folder and Golly's.
    fn locations(&self) -> [Vec<RuleLocation<'_>>; 2] {
        let folder = |is_near_pattern| move |path| RuleLocation::Folder { path, is_near_pattern };
        let named = self.folders.iter().cloned().map(folder(false));
        let texts = self.texts.iter().map(|texts| RuleLocation::Texts(texts));
        let near = self.pattern_folders.iter().flat_map(|path| folders_near(path)).map(folder(true));
        let installed = if self.skips_installed_files { Vec::new() } else { default_rule_folders() };
        [named.chain(texts).chain(near).collect(), installed.into_iter().map(folder(false)).collect()]
    }

    /// The folders that are searched, as a list for an error message.
    fn searched(&self) -> String {
        let name = |location| match location {
            RuleLocation::Folder { path, .. } => {
                format!("{}, ", std::path::absolute(path).unwrap_or_default().display())
            }
            RuleLocation::Texts(_) => String::new(),
        };
        self.locations().into_iter().flatten().map(name).collect()
    }

    /// The nearest rule file of this name, or else the built-in one. Files that have no transitions are added to `colourings`.
    fn find_file(&self, name: &str, colourings: &mut Vec<RuleText>) -> Result<Option<Family>> {
        let [own, installed] = if is_rule_name(name) { self.locations() } else { Default::default() };
        let current = self.known_rules.iter().filter_map(Rule::file).find(|file| file.name.eq_ignore_ascii_case(name));
        let built_in_file = || built_in(name).map(|(name, text)| RuleFile::parse(name, text, 1, false)).transpose();
        let installed = if current.is_some() { Vec::new() } else { installed };
        for location in own.iter().chain(&installed) {
            let Some((spelling, text)) = location.find(name)? else { continue };
            if has_section(&text.text, BUILT_IN_SECTION) {
                return Ok(built_in_file()?.map(|file| Family::File(file.into())));
            } else if !text.has_transitions() {
                colourings.push(text);
                continue;
            }
            let is_gollys = text.is_gollys();
            let file = text.parse(&spelling, location.comes_with_pattern() && !is_gollys)?;
            let found = Family::File(self.coloured(file, colourings).into());
            // Golly has tables for Life, LifeHistory and other rules that are built in here, where they run faster.
            if is_gollys && Rule::built_in(name).is_ok_and(|rule| rule.family.acts_like(&found)) {
                break;
            }
            return Ok(Some(found));
        }
        match current {
            Some(file) => Ok(Some(Family::File(file.clone()))),
            None => Ok(built_in_file()?.map(|file| Family::File(self.coloured(file, colourings).into()))),
        }
    }

    fn coloured(&self, mut file: RuleFile, colourings: &[RuleText]) -> RuleFile {
        if let Some(other) = self.other_file_with("@COLORS", &file, colourings) {
            file.take_colours_from(&other.text);
        }
        if let Some(other) = self.other_file_with("@ICONS", &file, colourings) {
            file.take_icons_from(&other.text);
        }
        file
    }

    /// The file from which a rule takes its colours or icons, or `None` to keep its own. A nearer file that was passed
    /// over comes first, then the rule's own file, and then its family's `-shared` file.
    fn other_file_with(&self, section: &str, file: &RuleFile, passed_over: &[RuleText]) -> Option<RuleText> {
        let has_it = |text: &RuleText| has_section(&text.text, section);
        passed_over.iter().find(|text| has_it(text)).cloned().or_else(|| {
            let (family, _) = file.name.rsplit_once('-')?;
            if has_section(&file.text, section) {
                return None;
            }
            let name = format!("{family}-shared");
            let locations = self.locations().into_iter().flatten();
            // A missing section is no reason to refuse a rule.
            locations.filter_map(|location| Some(location.find(&name).ok()??.1)).find(has_it)
        })
    }
}

fn rule_error(text: &str, cause: Message) -> Error {
    Error::rule(String::from_iter(printable(text.trim()).chars().take(120)), cause)
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        RuleResolver::default().resolve(text)
    }
}

impl Rule {
    /// The rule that `text` means on a machine with no rule files.
    pub fn built_in(text: &str) -> Result<Self> {
        RuleResolver { skips_installed_files: true, ..RuleResolver::default() }.resolve(text)
    }

    /// The rule that `text` spells out, without its grid. `None` if that needs a file, or is no rule.
    pub(crate) fn from_notation(text: &str) -> Option<Self> {
        Some(Self::new(parse_family(split_grid(text.trim()).ok()?.0).ok()?, None))
    }

    /// The rule that `name` stands for, with its grid, given the text of its file.
    pub(crate) fn from_file(name: &str, text: &str) -> Result<Self> {
        let (name, grid) = split_grid(name).map_err(|cause| rule_error(name, cause))?;
        if !is_rule_name(name) {
            return Err(rule_error(name, message!("not-a-rule-file-name")));
        }
        let file = RuleFile::parse(name, text, 1, BUILT_IN.iter().all(|&(_, own)| text != own))?;
        Ok(Self::new(Family::File(file.into()), grid))
    }
}
