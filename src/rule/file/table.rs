//! `@TABLE`: a list of transitions, of which the first that matches applies.
//!
//! Each line is expanded for every value of its repeated variables, and in every arrangement that
//! the symmetries allow. An expanded transition has a set of states for each input.

use std::collections::BTreeMap;

use super::filter::GroupFilter;
use super::syntax::{CENTRE, Cells3x3, NumberedLine, syntax_error};
use crate::bits::ones;
use crate::error::Result;
use crate::locale::Message;

/// This limit and the next apply to the expanded transitions. They keep a table below 100 MB.
const MAX_TRANSITIONS_TIMES_STATES: usize = 1 << 26;
const MAX_TRANSITIONS: usize = 1 << 22;

#[derive(PartialEq)]
pub struct TransitionTable {
    /// Each input's index in a [`Cells3x3`]: the centre, and then the neighbours in the table's order.
    pub inputs: &'static [usize],
    states: usize,
    /// For each 64 transitions, each input and each state, a bit for each transition that accepts it.
    accepts: Vec<u64>,
    outputs: Vec<u8>,
    filter: GroupFilter,
}

enum Symmetries {
    /// The permutations of the neighbours that the symmetries allow.
    Orders(Vec<Vec<usize>>),
    Permute,
}

impl Symmetries {
    fn named(name: &str, neighbours: usize) -> Option<Self> {
        let (rotations, is_mirrored) = match name {
            "permute" => return Some(Self::Permute),
            "none" => (1, false),
            "reflect" | "reflect_horizontal" if neighbours == 2 => (2, false),
            "reflect" | "reflect_horizontal" => (1, true),
            _ => {
                let rotations = name.strip_prefix("rotate")?;
                (rotations.trim_end_matches("reflect").parse().ok()?, rotations.ends_with("reflect"))
            }
        };
        let directions = [1, neighbours - 1].into_iter().take(1 + usize::from(is_mirrored));
        let order = |direction, rotation| {
            (0..neighbours).map(|at| (direction * at + rotation * neighbours / rotations) % neighbours).collect()
        };
        let orders = || {
            directions.flat_map(|direction| (0..rotations).map(move |rotation| order(direction, rotation))).collect()
        };
        neighbours.is_multiple_of(rotations).then(|| Self::Orders(orders()))
    }

    fn is_in_golly(name: &str, neighbours: usize) -> bool {
        match name {
            "none" | "permute" => true,
            "reflect" => neighbours == 2,
            "reflect_horizontal" | "rotate4" | "rotate4reflect" => neighbours.is_multiple_of(4),
            "rotate8" | "rotate8reflect" => neighbours == 8,
            "rotate2" | "rotate3" | "rotate6" | "rotate6reflect" => neighbours == 6,
            _ => false,
        }
    }

    fn arrangements<T: Copy + Ord>(&self, neighbours: &[T]) -> Vec<Vec<T>> {
        match self {
            Self::Orders(orders) => {
                orders.iter().map(|order| order.iter().map(|&at| neighbours[at]).collect()).collect()
            }
            Self::Permute => {
                let mut sorted = neighbours.to_vec();
                sorted.sort();
                std::iter::successors(Some(sorted), |order| next_permutation(order.clone())).collect()
            }
        }
    }
}

fn next_permutation<T: Ord>(mut order: Vec<T>) -> Option<Vec<T>> {
    let pivot = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = order.iter().rposition(|item| *item > order[pivot])?;
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
    Some(order)
}

#[derive(Default)]
struct TableParser<'a> {
    states: Option<usize>,
    inputs: Option<&'static [usize]>,
    symmetries: Option<Symmetries>,
    variables: BTreeMap<&'a str, Vec<u8>>,
    table: Option<TransitionTable>,
    /// How Golly would read the latest line differently.
    difference: Option<Message>,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",=".contains(c)
}

/// The first `count` states or variables of a line. What follows them is a remark.
fn transition_words(line: &str, count: usize) -> Result<Vec<&str>, Message> {
    let mut words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).take(count).collect();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    // A transition whose states and variables are all single characters needs no commas.
    if digits == count || words.len() == 1 && line.is_ascii() && line.len() == count {
        return Ok((0..count).map(|at| &line[at..=at]).collect());
    }
    if words.iter().any(|word| word.contains(['{', '}'])) {
        return Err(message!("table-set-inside-transition"));
    }
    if words.len() < count {
        return Err(message!("table-wrong-transition-length", count));
    }
    words[count - 1] = words[count - 1].split(['/', '(']).next().unwrap_or_default();
    Ok(words)
}

impl<'a> TableParser<'a> {
    fn read(&mut self, line: &'a str) -> Result<(), Message> {
        let line = line.split(';').next().unwrap_or_default().trim_end();
        if line.is_empty() {
            return Ok(());
        }
        let is_key = |key: &str| !key.starts_with(|c: char| c.is_ascii_digit()) && !key.trim().contains(is_separator);
        if let Some((key, value)) = line.split_once(':').filter(|(key, _)| is_key(key)) {
            return self.set(&key.trim().to_ascii_lowercase(), value.split_whitespace().next().unwrap_or_default());
        }
        // Golly reads the digits of a last member and skips the rest, so real files close sets with `]` too.
        let closing = line.rfind('}').or(if line.contains('{') { line.rfind(']') } else { None });
        let definition = &line[..closing.unwrap_or(line.len())];
        let words: Vec<&str> =
            definition.split(|c| is_separator(c) || "{}".contains(c)).filter(|it| !it.is_empty()).collect();
        let (Some(states), Some(inputs), Some(_)) = (self.states, self.inputs, &self.symmetries) else {
            return Err(message!("table-settings-must-come-first"));
        };
        let mut table = self.table.take().unwrap_or(TransitionTable::empty(inputs, states));
        match words[..] {
            ["var", name, ref members @ ..] if !members.is_empty() => {
                let mut is_seen = [false; 256];
                let mut all = Vec::new();
                for member in members {
                    let is_new = |&state: &u8| !std::mem::replace(&mut is_seen[usize::from(state)], true);
                    all.extend(self.values(member)?.into_iter().filter(is_new));
                }
                self.variables.insert(name, all);
            }
            _ => self.add(&mut table, &transition_words(line, inputs.len() + 1)?)?,
        }
        self.table = Some(table);
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        match key {
            "n_states" | "neighborhood" if self.table.is_some() => return Err(message!("key-must-come-first", key)),
            "n_states" => {
                let states = value.parse().ok().filter(|states| (2..=256).contains(states));
                self.states = Some(states.ok_or_else(|| message!("table-bad-state-count"))?);
            }
            "neighborhood" => {
                self.symmetries = None;
                self.inputs = Some(match value.to_ascii_lowercase().as_str() {
                    "vonneumann" => &[CENTRE, 1, 5, 7, 3],
                    "moore" => &[CENTRE, 1, 2, 5, 8, 7, 6, 3, 0],
                    "hexagonal" => &[CENTRE, 1, 5, 8, 7, 3, 0],
                    "onedimensional" => &[CENTRE, 3, 5],
                    _ => return Err(message!("table-unknown-neighbourhood")),
                });
            }
            "symmetries" => {
                let neighbours = self.inputs.ok_or_else(|| message!("table-symmetries-too-early"))?.len() - 1;
                let symmetries = Symmetries::named(value, neighbours);
                if self.table.as_ref().is_some_and(|table| !table.outputs.is_empty()) {
                    self.difference = Some(message!("table-symmetries-differ-in-golly"));
                } else if !Symmetries::is_in_golly(value, neighbours) {
                    self.difference = Some(message!("table-symmetries-not-in-golly"));
                }
                self.symmetries = Some(
                    symmetries.ok_or_else(|| message!("table-unknown-symmetries", value = format!("{:?}", value)))?,
                );
            }
            _ => return Err(message!("table-unknown-setting", key = format!("{:?}", key))),
        }
        Ok(())
    }

    fn values(&self, word: &str) -> Result<Vec<u8>, Message> {
        let state =
            || word.parse::<u8>().ok().filter(|&state| Some(state.into()) < self.states).map(|state| vec![state]);
        self.variables
            .get(word)
            .cloned()
            .or_else(state)
            .ok_or_else(|| message!("table-unknown-word", word = format!("{:?}", word)))
    }

    /// Expands one line into transitions, and adds them to the table. A variable that appears twice stands for the same
    /// state each time.
    fn add(&self, table: &mut TransitionTable, words: &[&str]) -> Result<(), Message> {
        let mut sets = words.iter().map(|word| self.values(word)).collect::<Result<Vec<_>, _>>()?;
        let mut bound: Vec<&str> = words.to_vec();
        bound.retain(|word| {
            self.variables.contains_key(word) && words.iter().filter(|&other| other == word).count() > 1
        });
        bound.sort_unstable();
        bound.dedup();
        let last = words.len() - 1;
        if sets[last].len() > 1 && !bound.contains(&words[last]) {
            return Err(message!("table-unbound-outcome", last = words[last]));
        }
        let cases = bound.iter().fold(1, |cases: usize, name| cases.saturating_mul(self.variables[name].len()));
        for mut case in 0..cases {
            for name in &bound {
                let values = &self.variables[name];
                let places = sets.iter_mut().zip(words).filter(|(_, word)| *word == name);
                for (set, _) in places {
                    *set = vec![values[case % values.len()]];
                }
                case /= values.len();
            }
            let neighbours: Vec<&[u8]> = sets[1..last].iter().map(Vec::as_slice).collect();
            for neighbours in self.symmetries.iter().flat_map(|symmetries| symmetries.arrangements(&neighbours)) {
                table.push([&sets[0][..]].into_iter().chain(neighbours), sets[last][0])?;
            }
        }
        Ok(())
    }
}

impl TransitionTable {
    /// Parses the lines of a table, and also returns its number of states. `heading` is the number of the `@TABLE`
    /// line.
    pub fn parse(heading: u64, lines: &[NumberedLine], warnings: &mut Vec<Message>) -> Result<(Self, usize)> {
        let mut parser = TableParser::default();
        let mut differences = Vec::new();
        for &(number, line) in lines {
            parser.read(line).map_err(|cause| syntax_error(number, cause))?;
            if let Some(cause) = parser.difference.take().filter(|cause| !differences.contains(cause)) {
                warnings.push(message!("line-with-cause", line = number, cause));
                differences.push(cause);
            }
        }
        let (states, inputs) =
            parser.states.zip(parser.inputs).ok_or_else(|| syntax_error(heading, message!("table-missing-setting")))?;
        let table = parser.table.unwrap_or(Self::empty(inputs, states));
        Ok((Self { filter: GroupFilter::new(&table.accepts, inputs.len(), states), ..table }, states))
    }

    fn empty(inputs: &'static [usize], states: usize) -> Self {
        Self { inputs, states, accepts: Vec::new(), outputs: Vec::new(), filter: GroupFilter::default() }
    }

    fn push<'s>(&mut self, sets: impl Iterator<Item = &'s [u8]>, output: u8) -> Result<(), Message> {
        let count = self.outputs.len();
        let width = self.inputs.len() * self.states;
        if count >= MAX_TRANSITIONS.min(MAX_TRANSITIONS_TIMES_STATES / self.states) {
            return Err(message!("table-too-large"));
        }
        self.accepts.resize((count / 64 + 1) * width, 0);
        for (accepts, set) in self.accepts[count / 64 * width..].chunks_mut(self.states).zip(sets) {
            for &state in set {
                accepts[usize::from(state)] |= 1 << (count % 64);
            }
        }
        self.outputs.push(output);
        Ok(())
    }

    /// A bit for each transition that accepts `state` at input number `input`, in words of 64 transitions.
    pub fn column(&self, input: usize, state: u8) -> impl Iterator<Item = u64> {
        let groups = self.accepts.chunks(self.inputs.len() * self.states);
        groups.map(move |group| group[input * self.states + usize::from(state)])
    }

    pub fn next_state(&self, cells: Cells3x3) -> u8 {
        let mut inputs = [0; 9];
        let width = self.inputs.len() * self.states;
        inputs.iter_mut().zip(self.inputs).for_each(|(input, &place)| *input = cells[place]);
        let first_match = self.filter.candidates(&inputs[..self.inputs.len()]).find_map(|group| {
            let accepts = self.accepts[group * width..][..width].chunks(self.states).zip(inputs);
            let matches = accepts.fold(u64::MAX, |matches, (accepts, state)| matches & accepts[usize::from(state)]);
            ones(matches).next().map(|bit| self.outputs[64 * group + bit])
        });
        first_match.unwrap_or(cells[CENTRE])
    }
}
