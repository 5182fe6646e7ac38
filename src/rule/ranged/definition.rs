//! A ranged rule, and what it does with a count.

use std::ops::RangeInclusive;

use super::neighbourhood::Neighbourhood;

/// Runs of counts, in order and apart from each other.
pub type Counts = Vec<RangeInclusive<i64>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranged {
    pub neighbourhood: Neighbourhood,
    pub states: u16,
    /// For each state, the factor by which a neighbour in that state multiplies its weight. If the list is empty, only
    /// state 1 counts.
    pub(super) state_weights: Vec<u8>,
    pub(super) birth: Counts,
    pub(super) survival: Counts,
    /// The sums of the negative weights in the neighbourhood, and of the positive ones.
    pub(super) weight_sums: [i64; 2],
    /// Whether the rule is written with intervals such as `S34..58`, and not with lists.
    pub(super) has_intervals: bool,
    /// What follows the `N` and its letter.
    pub(super) digits: String,
}

/// For a dead cell and for a live one, the counts with which it is alive next.
pub type CountTransition = [Counts; 2];

impl Ranged {
    pub fn reach(&self) -> [u32; 2] {
        self.neighbourhood.reach()
    }

    /// Whether the two rules are the same apart from their births and survivals.
    pub(in crate::rule) fn counts_like(&self, other: &Self) -> bool {
        (&self.neighbourhood, self.states, &self.state_weights)
            == (&other.neighbourhood, other.states, &other.state_weights)
    }

    /// Whether the two are one rule, whether or not a cell counts itself in how they are written.
    pub(in crate::rule) fn evolves_like(&self, other: &Self) -> bool {
        let without_itself = |rule: &Self| {
            let neighbourhood = Neighbourhood { counts_itself: false, ..rule.neighbourhood.clone() };
            let own = i64::from(rule.neighbourhood.weight(0, 0) - neighbourhood.weight(0, 0));
            let survival = joined(rule.survival.iter().map(|run| (run.start() - own).max(0)..=run.end() - own));
            (neighbourhood, rule.states, rule.state_weights.clone(), rule.birth.clone(), survival)
        };
        without_itself(self) == without_itself(other)
    }

    /// Whether a cell is alive next, given which of the 3×3 cells around it are alive, row by row. It is `None` for a
    /// rule that sees more than that, or whose background comes alive.
    pub(in crate::rule) fn lives_among(&self, is_alive: [bool; 9]) -> Option<bool> {
        let is_small = self.reach() == [1, 1] && !self.neighbourhood.is_triangular() && self.state_weights.is_empty();
        let weight = |place: usize| i64::from(self.neighbourhood.weight(place as i32 % 3 - 1, place as i32 / 3 - 1));
        let counts = if is_alive[4] { &self.survival } else { &self.birth };
        (is_small && !self.has_b0()).then(|| {
            let count: i64 = (0..9).filter(|&place| is_alive[place]).map(weight).sum();
            counts.iter().any(|run| run.contains(&count))
        })
    }

    fn state_weight(&self, state: usize) -> i64 {
        self.state_weights.get(state).map_or((state == 1).into(), |&weight| weight.into())
    }

    /// The count of a cell whose whole neighbourhood is in `state`.
    fn count_among(&self, state: usize) -> i64 {
        self.state_weight(state) * self.weight_sums.iter().sum::<i64>()
    }

    /// The largest count that can be written in the rule.
    pub(super) fn largest_count(&self) -> i64 {
        self.weight_sums[1] * (0..self.states.into()).map(|state| self.state_weight(state)).max().unwrap_or(1)
    }

    pub(in crate::rule) fn has_b0(&self) -> bool {
        self.birth.iter().any(|run| run.contains(&self.count_among(0)))
    }

    pub fn background_alternates(&self) -> bool {
        self.has_b0() && !self.survival.iter().any(|run| run.contains(&self.count_among(1)))
    }

    /// Each state's weight less that of state 0, so that empty space counts nothing. The
    /// [phases](Self::phases) are for counts that are made with these.
    pub fn relative_state_weights(&self) -> Vec<i64> {
        (0..self.states.into()).map(|state| self.state_weight(state) - self.state_weight(0)).collect()
    }

    /// Every count that can be made with the relative weights of the states.
    pub fn possible_counts(&self) -> RangeInclusive<i64> {
        let weights = self.relative_state_weights();
        let [least, most] = [weights.iter().min(), weights.iter().max()].map(|weight| *weight.unwrap_or(&0));
        let [negative, positive] = self.weight_sums;
        least * positive + most * negative..=most * positive + least * negative
    }

    /// The transitions for even and odd generations. With B0 they are inverted as a Life-like rule's are.
    pub fn phases(&self) -> [CountTransition; 2] {
        let all = self.possible_counts();
        let [empty, full] = [0, 1].map(|state| self.count_among(state));
        let inverted = |input: bool, output: bool| {
            [false, true].map(|is_alive| {
                let written = if is_alive ^ input { &self.survival } else { &self.birth };
                let moved = written.iter().map(|run| match input {
                    true => full - run.end()..=full - run.start(),
                    false => run.start() - empty..=run.end() - empty,
                });
                let runs = joined(moved.map(|run| *run.start().max(all.start())..=*run.end().min(all.end())));
                if output { complement(&runs, &all) } else { runs }
            })
        };
        match (self.has_b0(), self.background_alternates()) {
            (false, _) => [inverted(false, false), inverted(false, false)],
            (true, false) => [inverted(true, true), inverted(true, true)],
            (true, true) => [inverted(false, true), inverted(true, false)],
        }
    }
}

/// Sorts runs, drops the empty ones, and joins those that touch.
pub(super) fn joined(runs: impl Iterator<Item = RangeInclusive<i64>>) -> Counts {
    let mut runs: Counts = runs.filter(|run| !run.is_empty()).collect();
    let mut joined = Counts::new();
    runs.sort_by_key(|run| *run.start());
    for run in runs {
        match joined.last_mut() {
            Some(last) if *run.start() <= last.end() + 1 => *last = *last.start()..=*last.end().max(run.end()),
            _ => joined.push(run),
        }
    }
    joined
}

fn complement(runs: &Counts, all: &RangeInclusive<i64>) -> Counts {
    let starts = [*all.start()].into_iter().chain(runs.iter().map(|run| run.end() + 1));
    let ends = runs.iter().map(|run| run.start() - 1).chain([*all.end()]);
    joined(starts.zip(ends).map(|(start, end)| start..=end))
}
