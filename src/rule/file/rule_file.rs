//! A whole rule file, split into its sections.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::icons::Icons;
use super::syntax::{Cells3x3, NumberedLine, syntax_error};
use super::table::TransitionTable;
use super::tree::DecisionTree;
use crate::error::Result;
use crate::locale::Message;
use crate::rule::colours::{Rgb, gradient};
use crate::rule::transition::{Neighbours, Transition};
use crate::symmetry::Isometry;
use crate::text::printable_lines;

#[derive(PartialEq)]
enum Transitions {
    Table(TransitionTable),
    Tree(DecisionTree),
}

pub struct RuleFile {
    pub name: String,
    /// The whole file, so that it can be saved with a pattern or a workspace.
    pub text: Arc<str>,
    /// Whether the file came with a pattern. If so, it goes wherever the pattern is saved.
    pub came_with_pattern: bool,
    /// The colour of each state, if the file gives it one.
    pub colours: Vec<Option<Rgb>>,
    pub(crate) icons: Option<Icons>,
    pub names: Vec<Option<String>>,
    /// Warnings about lines that Golly would read differently.
    pub warnings: Vec<Message>,
    /// The rule's symmetries. They are slow to find, so they are kept once they have been asked for.
    pub(in crate::rule) symmetries: OnceLock<Vec<Isometry>>,
    transitions: Transitions,
}

/// The name on a rule file's first line.
pub fn declared_rule_name(text: &str) -> Option<&str> {
    text.trim_start_matches('\u{feff}')
        .trim_start()
        .strip_prefix("@RULE")?
        .split(['\r', '\n'])
        .next()?
        .split_whitespace()
        .next()
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

pub fn has_section(text: &str, title: &str) -> bool {
    text.split(['\r', '\n']).any(|line| without_comment(line) == title)
}

fn numbered_lines(text: &str, first_line: u64) -> Vec<NumberedLine<'_>> {
    (first_line..).zip(text.lines().map(without_comment)).filter(|(_, line)| !line.is_empty()).collect()
}

/// Splits a file's lines into sections, each of which starts with its title.
fn sections<'a>(lines: &'a [NumberedLine<'a>]) -> impl Iterator<Item = &'a [NumberedLine<'a>]> {
    lines.chunk_by(|_, (_, next)| !next.starts_with('@'))
}

fn section<'a>(lines: &'a [NumberedLine<'a>], title: &str) -> &'a [NumberedLine<'a>] {
    sections(lines).find(|section| section[0].1 == title).map_or(&[], |section| &section[1..])
}

impl RuleFile {
    /// Parses a rule file. `text` starts at `first_line` of the file that holds it.
    pub fn parse(name: &str, text: &str, first_line: u64, came_with_pattern: bool) -> Result<Self> {
        let unified = printable_lines(text.trim_start_matches('\u{feff}'));
        declared_rule_name(&unified).ok_or_else(|| syntax_error(first_line, message!("rule-file-needs-header")))?;
        let lines = numbered_lines(&unified, first_line);
        let mut warnings = Vec::new();
        let first = sections(&lines).find(|section| ["@TABLE", "@TREE"].contains(&section[0].1));
        let (transitions, states) = match first.and_then(<[_]>::split_first) {
            Some((&(line, "@TABLE"), body)) => TransitionTable::parse(line, body, &mut warnings)
                .map(|(it, states)| (Transitions::Table(it), states))?,
            Some((&(line, _), body)) => {
                DecisionTree::parse(line, body).map(|(it, states)| (Transitions::Tree(it), states))?
            }
            None => return Err(syntax_error(first_line, message!("rule-has-no-table-or-tree"))),
        };
        let colours = colours(section(&lines, "@COLORS"), states);
        let names = names(section(&lines, "@NAMES"), states);
        let rule = Self {
            name: name.into(),
            text: unified.as_str().into(),
            came_with_pattern,
            colours,
            icons: Icons::parse(&unified),
            names,
            warnings,
            symmetries: OnceLock::new(),
            transitions,
        };
        if rule.next_state([0; 9]) != 0 {
            return Err(syntax_error(first.map_or(0, |section| section[0].0), message!("empty-space-must-stay-empty")));
        }
        Ok(rule)
    }

    pub fn take_colours_from(&mut self, other_file: &str) {
        let text = printable_lines(other_file);
        self.colours = colours(section(&numbered_lines(&text, 1), "@COLORS"), self.state_count());
    }

    pub fn take_icons_from(&mut self, other_file: &str) {
        self.icons = Icons::parse(&printable_lines(other_file));
    }

    pub fn state_count(&self) -> usize {
        self.colours.len()
    }

    pub fn next_state(&self, cells: Cells3x3) -> u8 {
        match &self.transitions {
            Transitions::Table(table) => table.next_state(cells),
            Transitions::Tree(tree) => tree.next_state(cells),
        }
    }

    /// The same rule as a table of bits, if it has two states and leaves empty space empty.
    pub fn as_two_states(&self) -> Option<Transition> {
        let lives =
            |Neighbours(bits)| self.next_state(std::array::from_fn(|place| (bits >> (8 - place) & 1) as u8)) == 1;
        (self.state_count() == 2 && !lives(Neighbours::NONE)).then(|| Transition::from_fn(lives))
    }

    pub fn has_transitions_of(&self, other: &Self) -> bool {
        self.transitions == other.transitions
    }

    /// A hash of what this state does as the neighbour at this place of a [`Cells3x3`].
    pub fn kind_of(&self, state: u8, place: usize) -> u64 {
        let Some(input) = self.inputs().iter().position(|&read| read == place) else { return 0 };
        let mut hasher = DefaultHasher::new();
        match &self.transitions {
            Transitions::Table(table) => table.column(input, state).for_each(|word| hasher.write_u64(word)),
            Transitions::Tree(tree) => tree.column(input, state).for_each(|child| hasher.write_u64(child)),
        }
        hasher.finish()
    }

    /// The indices in a [`Cells3x3`] of the cells that [`next_state`](Self::next_state) reads.
    pub fn inputs(&self) -> &[usize] {
        match &self.transitions {
            Transitions::Table(table) => table.inputs,
            Transitions::Tree(tree) => tree.inputs,
        }
    }
}

/// Reads the `@COLORS` section. A malformed line is skipped, because a wrong colour is no reason to refuse a rule.
fn colours(lines: &[NumberedLine], states: usize) -> Vec<Option<Rgb>> {
    let mut colours = vec![None; states];
    for (_, line) in lines {
        let numbers: Vec<u8> =
            line.split([' ', '\t', ',']).filter(|it| !it.is_empty()).map_while(|it| it.parse::<u8>().ok()).collect();
        match numbers[..] {
            [r, g, b, to_r, to_g, to_b, ..] => {
                colours = gradient(states, [[r, g, b], [to_r, to_g, to_b]]).map(Some).collect()
            }
            [state, r, g, b, ..] if usize::from(state) < states => colours[usize::from(state)] = Some([r, g, b]),
            _ => {}
        }
    }
    colours
}

fn names(lines: &[NumberedLine], states: usize) -> Vec<Option<String>> {
    let mut names = vec![None; states];
    for (state, name) in lines.iter().filter_map(|(_, line)| line.split_once(char::is_whitespace)) {
        if let Some(entry) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *entry = Some(name.trim().chars().take(60).collect());
        }
    }
    names
}

/// Comments and spacing do not affect equality, since they change when a file is embedded in a pattern.
impl PartialEq for RuleFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.colours, &self.names, &self.icons)
            == (&other.name, &other.colours, &other.names, &other.icons)
            && self.has_transitions_of(other)
    }
}

impl Eq for RuleFile {}

impl Hash for RuleFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl std::fmt::Debug for RuleFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}
