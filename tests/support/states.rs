//! Rules with more states by their definitions, and random rule files.

use std::collections::BTreeMap;

use lifescope::{Options, Pattern};

use super::oracle::{self, Cell, Cells};

/// Without the cells of state 0.
pub type States = BTreeMap<Cell, u8>;

/// `side` cells a side, about the origin.
pub fn states_soup(side: i64, count: usize, seed: u64) -> States {
    let mut random = fastrand::Rng::with_seed(seed);
    let places = (0..side * side).map(|index| (index % side - side / 2, index / side - side / 2));
    let states = places.map(|place| (place, [0, 1, random.usize(..count) as u8][random.usize(..3)]));
    states.filter(|&(_, state)| state != 0).collect()
}

pub fn pattern_with(states: &States, options: &Options) -> Pattern {
    let mut pattern = options.empty().unwrap();
    states.iter().for_each(|(&(x, y), &state)| pattern.set_cell(x, y, state).unwrap());
    pattern
}

#[track_caller]
pub fn assert_states(pattern: &Pattern, states: &States) {
    assert_eq!(pattern.population(), states.len().into(), "population");
    assert_eq!(states.iter().find(|&(&(x, y), &state)| pattern.cell(x, y) != state), None);
}

/// `next` gets a place, its state, and whether the two-state rule has it alive next.
fn dressed(states: &States, rule: &str, is_alive: fn(u8) -> bool, next: impl Fn(Cell, u8, bool) -> u8) -> States {
    let alive: Cells = states.iter().filter(|&(_, &state)| is_alive(state)).map(|(&place, _)| place).collect();
    let (base, grid) = rule.split_at(rule.find(':').unwrap_or(rule.len()));
    let mark = if base.starts_with("MAP") { oracle::MORE_STATES } else { "" };
    let lives = oracle::advance(&alive, &format!("{base}{mark}{grid}"), 1);
    let outcome = |&place: &Cell| (place, next(place, *states.get(&place).unwrap_or(&0), lives.contains(&place)));
    lives.iter().chain(states.keys()).map(outcome).filter(|&(_, state)| state != 0).collect()
}

pub fn generations_step(states: &States, rule: &str, count: usize) -> States {
    dressed(
        states,
        rule,
        |state| state == 1,
        |_, state, lives| match state {
            0 | 1 if lives => 1,
            0 => 0,
            _ => ((usize::from(state) + 1) % count) as u8,
        },
    )
}

/// For a rule of eight neighbours, on the open plane.
pub fn history_step(states: &States, rule: &str) -> States {
    let is_by_wall = |(x, y): Cell| (0..9).any(|at| states.get(&(x + at % 3 - 1, y + at / 3 - 1)) == Some(&6));
    dressed(
        states,
        rule,
        |state| state % 2 == 1,
        |place, state, lives| match (state, lives && !(state % 2 == 1 && is_by_wall(place))) {
            (6, _) | (5, true) | (0, false) => state,
            (3..=5, true) => 3,
            (3..=5, false) => 4,
            (_, true) => 1,
            (_, false) => 2,
        },
    )
}

/// Each neighbourhood, its neighbours in the order of a table, and its symmetries.
const NEIGHBOURHOODS: [(&str, &[Cell], &str); 4] = [
    ("vonNeumann", &[(0, -1), (1, 0), (0, 1), (-1, 0)], "none rotate4 rotate4reflect reflect_horizontal permute"),
    (
        "Moore",
        &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
    ),
    (
        "hexagonal",
        &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        "none rotate2 rotate3 rotate6 rotate6reflect permute",
    ),
    ("oneDimensional", &[(-1, 0), (1, 0)], "none reflect permute"),
];
pub const KINDS_OF_TABLE: usize = 21;

#[derive(Clone, Copy, PartialEq)]
enum Term {
    State(u8),
    Any,
    /// The same state, not 0, wherever it appears.
    Bound,
}

pub struct RandomTable {
    pub text: String,
    neighbours: &'static [Cell],
    symmetries: &'static str,
    /// The centre, the neighbours and the outcome.
    lines: Vec<Vec<Term>>,
}

impl RandomTable {
    /// It is named `Random`, and has `count` states.
    pub fn new(kind: usize, count: usize, seed: u64) -> Self {
        let mut kinds =
            NEIGHBOURHOODS.iter().flat_map(|(name, at, all)| all.split(' ').map(move |one| (name, *at, one)));
        let ((name, neighbours, symmetries), mut random) = (kinds.nth(kind).unwrap(), fastrand::Rng::with_seed(seed));
        let list = |from| (from..count).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
        let mut text =
            format!("@RULE Random\n@TABLE\nn_states:{count}\nneighborhood:{name}\nsymmetries:{symmetries}\n");
        text.extend((0..9).map(|place| format!("var any{place}={{{}}}\n", list(0))));
        text += &format!("var same={{{}}}\n", list(1));
        let mut lines = Vec::new();
        for _ in 0..8 {
            let mut line = vec![Term::Any; neighbours.len() + 1];
            line[0] = [Term::State(0), Term::State(1), Term::Bound, Term::Any][random.usize(..4)];
            let is_bound = line[0] == Term::Bound;
            line[random.usize(1..=neighbours.len())] = if is_bound { Term::Bound } else { Term::State(0) };
            line[random.usize(1..=neighbours.len())] = Term::State(1);
            line.push(if is_bound && random.bool() { Term::Bound } else { Term::State(random.usize(..count) as u8) });
            let word = |(place, term): (usize, &Term)| match term {
                Term::State(state) => state.to_string(),
                Term::Any => format!("any{place}"),
                Term::Bound => "same".into(),
            };
            text += &(line.iter().enumerate().map(word).collect::<Vec<_>>().join(",") + "\n");
            lines.push(line);
        }
        Self { text, neighbours, symmetries, lines }
    }

    fn outcome(&self, centre: u8, around: &[u8]) -> u8 {
        let fits = |term: Term, state: u8| match term {
            Term::State(wanted) => state == wanted,
            Term::Any => true,
            Term::Bound => state == centre && state != 0,
        };
        let size = around.len();
        let turns = self.symmetries.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(1);
        let matches = |terms: &[Term]| match self.symmetries {
            "permute" => terms.iter().filter(|&&term| term != Term::Any).all(|&term| {
                let wanted = if let Term::State(state) = term { state } else { centre };
                let needed = terms.iter().filter(|&&other| other != Term::Any && fits(other, wanted)).count();
                around.iter().filter(|&&state| state == wanted).count() >= needed
            }),
            "reflect" => (0..2).any(|turn| (0..2).all(|at| fits(terms[at], around[at ^ turn]))),
            name => [1, if name.contains("reflect") { size - 1 } else { 1 }].iter().any(|way| {
                (0..size)
                    .step_by(size / turns)
                    .any(|turn| (0..size).all(|at| fits(terms[at], around[(turn + way * at) % size])))
            }),
        };
        match self
            .lines
            .iter()
            .find(|line| fits(line[0], centre) && matches(&line[1..=size]))
            .map(|line| line[size + 1])
        {
            Some(Term::State(state)) => state,
            _ => centre,
        }
    }

    pub fn step(&self, states: &States) -> States {
        let places: Cells =
            states.keys().flat_map(|&(x, y)| (0..9).map(move |at| (x + at % 3 - 1, y + at / 3 - 1))).collect();
        let state = |place| *states.get(&place).unwrap_or(&0);
        let around = |(x, y): Cell| self.neighbours.iter().map(|(dx, dy)| state((x + dx, y + dy))).collect::<Vec<_>>();
        let next = places.into_iter().map(|place| (place, self.outcome(state(place), &around(place))));
        next.filter(|&(_, state)| state != 0).collect()
    }
}
