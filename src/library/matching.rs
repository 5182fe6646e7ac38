//! Finding the entries that a query asks for, and putting them in order.

use std::cmp::Reverse;

use ahash::AHashMap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::entry::Entry;
use super::facts::Facts;
use super::query::{Filter, Query, Term};
use crate::analysis::Direction;

/// An order for entries. Those that lack the fact come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Those with the query in their titles first, and otherwise as the library lists them.
    #[default]
    Best,
    /// By title.
    Title,
    /// The fewest cells first.
    Smallest,
    /// The most cells first.
    Largest,
    /// The shortest period first.
    Period,
    /// The fastest first.
    Speed,
    /// The latest discovery first.
    Newest,
}

impl Filter {
    /// Whether it asks for something that only running the pattern can tell.
    pub fn needs_facts(&self) -> bool {
        !matches!(self, Self::Word(_) | Self::Rule(_) | Self::Year(_))
    }

    fn holds_for(&self, facts: &Facts) -> bool {
        let small = |number: &BigUint| number.to_u64().unwrap_or(u64::MAX);
        match self {
            Self::Kind(kind) => facts.kind == *kind,
            Self::Methuselah => facts.is_methuselah(),
            Self::Period(period) => [&facts.period, &facts.output_period].into_iter().flatten().any(|it| it == period),
            Self::Speed(pace) => facts.pace.as_ref().is_some_and(|own| match pace.direction() {
                Direction::Oblique => own == pace,
                _ => own.direction() != Direction::Oblique && own.is_as_fast_as(pace),
            }),
            Self::Direction(direction) => facts.pace.as_ref().is_some_and(|pace| pace.direction() == *direction),
            Self::Population(range) => facts.population.as_ref().is_some_and(|it| range.contains(&small(it))),
            Self::Size([short, long]) => {
                facts.size.as_ref().is_some_and(|[x, y]| small(x.min(y)) <= *short && small(x.max(y)) <= *long)
            }
            Self::Apgcode(code) => facts.apgcode.as_ref() == Some(code),
            Self::Word(_) | Self::Rule(_) | Self::Year(_) => false,
        }
    }
}

impl Term {
    fn matcher(&self) -> Box<dyn Fn(&Entry) -> bool + '_> {
        match &self.filter {
            Filter::Word(word) => Box::new(Entry::word_finder(word)),
            Filter::Year(year) => Box::new(|entry| entry.year == Some(*year)),
            // Many rules have the name of a pattern or a person.
            Filter::Rule(rule) => Box::new(move |entry| {
                entry.rule.as_ref().is_some_and(|own| own.split(':').next() == Some(rule))
                    || entry.names_have(&self.typed)
            }),
            // A name is believed only where running the pattern has decided nothing.
            filter => Box::new(move |entry| match &entry.facts {
                Some(facts) if filter.holds_for(facts) => true,
                Some(facts) if !facts.is_undecided() => false,
                _ => entry.names_have(self.typed.trim_end_matches('s')),
            }),
        }
    }
}

impl Query {
    /// Whether some of it asks for what only running the patterns can tell.
    pub fn needs_facts(&self) -> bool {
        self.terms.iter().any(|term| term.filter.needs_facts())
    }

    /// The same query, without the terms that need facts.
    pub fn without_facts(&self) -> Self {
        Self { terms: self.terms.iter().filter(|term| !term.filter.needs_facts()).cloned().collect(), ..self.clone() }
    }

    /// The indices of the entries that match, in this order. A title that is the whole query always does.
    pub fn find(&self, entries: &[Entry], order: Order) -> Vec<usize> {
        let matchers = Vec::from_iter(self.terms.iter().map(Term::matcher));
        let matches = |entry: &Entry| matchers.iter().all(|matches| matches(entry)) || entry.is_titled(&self.phrase);
        let mut found = Vec::from_iter((0..entries.len()).filter(|&index| matches(&entries[index])));
        let mut by_number = |number: &dyn Fn(&Entry) -> Option<f64>| {
            // The bits of a positive float are in the order of its value.
            found.sort_by_cached_key(|&index| number(&entries[index]).map_or(u64::MAX, f64::to_bits));
        };
        let population = |entry: &Entry| entry.facts.as_ref()?.population.as_ref()?.to_f64();
        match order {
            Order::Best if self.terms.is_empty() => {}
            Order::Best => found.sort_by_cached_key(|&index| {
                let entry = &entries[index];
                let in_names = self.terms.iter().filter(|term| entry.names_have(term.word())).count();
                let in_title = self.terms.iter().filter(|term| entry.title_has(term.word())).count();
                (!entry.is_titled(&self.phrase), Reverse(in_title), !entry.names_have(&self.phrase), Reverse(in_names))
            }),
            Order::Title => found.sort_by_key(|&index| entries[index].names_text()),
            Order::Smallest => by_number(&population),
            Order::Largest => by_number(&|entry| population(entry).map(f64::recip)),
            Order::Period => by_number(&|entry| entry.facts.as_ref()?.period.as_ref()?.to_f64()),
            Order::Speed => by_number(&|entry| Some(entry.facts.as_ref()?.pace.as_ref()?.cells_a_generation().recip())),
            Order::Newest => by_number(&|entry| Some(f64::from(entry.year?).recip())),
        }
        found
    }
}

impl Term {
    fn word(&self) -> &str {
        if let Filter::Word(word) = &self.filter { word } else { &self.typed }
    }
}

impl Entry {
    /// The indices of the entries that a [`Query`] finds, the best first.
    pub fn search(entries: &[Self], query: &str) -> Vec<usize> {
        Query::new(query, entries).find(entries, Order::Best)
    }
}

/// Leaves only the first of each group of copies of one object. Returns how many each stands for.
pub fn without_copies(entries: &[Entry], found: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    let (mut firsts, mut places) = (Vec::<(usize, usize)>::new(), AHashMap::new());
    for index in found {
        let place = entries[index].key().map_or(firsts.len(), |key| *places.entry(key).or_insert(firsts.len()));
        match firsts.get_mut(place) {
            Some((_, copies)) => *copies += 1,
            None => firsts.push((index, 1)),
        }
    }
    firsts
}
