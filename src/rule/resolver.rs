//! From text to a rule: by its notation, or else by finding the rule file that it names.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::definition::Rule;
use super::family::Family;
use super::file::{RuleFile, has_section};
use super::grid::Grid;
use super::parse::{is_compound, is_notation, parse_family, parse_notation, split_grid};
use super::search::{Place, RuleText, is_file_name, is_rule_name};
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
    /// The rule files in the pattern's own file or in its archive.
    pub texts: Vec<RuleText>,
    pub pattern_folder: Option<PathBuf>,
    /// Its file can be named again, wherever that came from.
    pub current_rule: Option<Rule>,
}

fn built_in(name: &str) -> Option<(&'static str, &'static str)> {
    BUILT_IN.into_iter().find(|(own, _)| names::are_alike(own, name))
}

fn resembles_notation(name: &str) -> bool {
    let digits = name.strip_prefix(['B', 'b', 'S', 's', 'W', 'w']).unwrap_or(name);
    name.starts_with("MAP") || digits.starts_with(|c: char| c.is_ascii_digit())
}

/// The rules folders of this user and of an installed Golly.
fn default_places() -> Vec<Place<'static>> {
    default_rule_folders().into_iter().map(|path| Place::Folder { path, is_patterns_own: false }).collect()
}

impl RuleResolver {
    /// Reads a rule's notation, or else finds the file of that name, or else the rule that is known by it.
    pub fn resolve(&self, text: &str) -> Result<Rule> {
        let (name, grid) = split_grid(text.trim()).map_err(|cause| rule_error(text, cause))?;
        let family = self.resolve_family(name, text)?;
        // To a ranged rule, a side of 0 is one more that is too short, and not an infinite one.
        let letter = text.rsplit_once(':').and_then(|(_, grid)| grid.trim().get(..1));
        let letter = letter.filter(|_| matches!(family.phases()[0], Family::Ranged(_)));
        let grid = grid.or_else(|| Grid::parse(&format!("{}1", letter?.to_lowercase())).ok()?);
        Rule::new(family, None).checked_on_grid(grid).map_err(|cause| rule_error(text, cause))
    }

    /// `name` is `text` without its grid.
    fn resolve_family(&self, name: &str, text: &str) -> Result<Family> {
        if let Ok(family) = parse_notation(name) {
            return Ok(family);
        }
        let (named, mut colourings) = (parse_family(name), Vec::new());
        if (is_rule_name(name) || built_in(name).is_some())
            && let Some(file) = self.find_file(name, named.is_ok(), &mut colourings)?
        {
            return Ok(Family::File(file));
        }
        let cause = match (named, unsupported::family_of(name), colourings.first()) {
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

    /// Whether `text` is surely meant as a rule, even if that is not run.
    pub fn is_known(text: &str) -> bool {
        split_grid(text.trim()).is_ok_and(|(name, _)| {
            parse_family(name).is_ok()
                || names::is_name(name)
                || is_compound(name)
                || unsupported::family_of(name).is_some()
        })
    }

    fn own_places(&self) -> Vec<Place<'_>> {
        let folder = |is_patterns_own| move |path: &PathBuf| Place::Folder { path: path.clone(), is_patterns_own };
        let places = self.folders.iter().map(folder(false)).chain(self.texts.iter().map(Place::Text));
        places.chain(self.pattern_folder.iter().map(folder(true))).collect()
    }

    fn searched(&self) -> String {
        let name = |place| match place {
            Place::Folder { path, .. } => format!("{}, ", std::path::absolute(path).unwrap_or_default().display()),
            Place::Text(_) => String::new(),
        };
        self.own_places().into_iter().chain(default_places()).map(name).collect()
    }

    /// `is_named` says that `name` means a rule even without a file. Files that have no transitions
    /// are added to `colourings`.
    fn find_file(&self, name: &str, is_named: bool, colourings: &mut Vec<RuleText>) -> Result<Option<Arc<RuleFile>>> {
        let mut find_in = |places: Vec<Place>, hides_a_name: bool| -> Result<_> {
            for place in places {
                match place.find(name)? {
                    // Saved without its file, a rule that hides a name would come back as another.
                    Some(text) if text.has_transitions() => {
                        return text.parse(name, place.comes_with_pattern() || hides_a_name).map(Some);
                    }
                    text => colourings.extend(text),
                }
            }
            Ok(None)
        };
        let current = self.current_rule.iter().filter_map(Rule::file).find(|file| file.name == name);
        let file = match find_in(self.own_places(), is_named)? {
            Some(file) => Some(file),
            None if current.is_some() => return Ok(current.cloned()),
            None if names::wins_over_files(name) => None,
            None => find_in(default_places(), false)?,
        };
        let own = built_in(name).filter(|_| file.is_none());
        let file = own.map(|(name, text)| RuleFile::parse(name, text, 1, false)).transpose()?.or(file);
        Ok(file.map(|file| self.coloured(file, colourings).into()))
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

    /// Colours and icons come from a file that was passed over, or else from the rule's own, or else from its family's.
    fn other_file_with(&self, section: &str, file: &RuleFile, passed_over: &[RuleText]) -> Option<RuleText> {
        let has_it = |text: &RuleText| has_section(&text.text, section);
        passed_over.iter().find(|text| has_it(text)).cloned().or_else(|| {
            let (family, _) = file.name.rsplit_once('-').filter(|_| !has_section(&file.text, section))?;
            let (name, places) = (format!("{family}-shared"), self.own_places().into_iter().chain(default_places()));
            // A missing section is no reason to refuse a rule.
            places.filter_map(|place| place.find(&name).ok().flatten()).find(has_it)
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
