//! Counting a large neighbourhood in a few additions.
//!
//! Summing cells along a direction, and taking differences of weights along it, undo each other. So the cells can
//! be replaced by their running sums if the weights are replaced by their differences, and most of those are 0.
//! For a square, after both are done across and down, only the four corners are left, at any range:
//!
//! ```text
//!   weights        differences across     and then down
//!
//!                                        1 . . -1
//!    1 1 1         -1 . . 1              . . .  .
//!    1 1 1         -1 . . 1              . . .  .
//!    1 1 1         -1 . . 1             -1 . .  1
//! ```
//!
//! A diamond needs the two diagonals instead, and a hexagon three directions. A circle keeps a term for each step
//! of its outline. Nothing here knows the shapes: it tries some sets of directions, and takes the cheapest.
//!
//! The running sums overflow, but a count is a sum of their differences. So a count is exact if it fits in the sums'
//! integer type itself.

use crate::rule::Ranged;

/// A step in x and y. It goes down, or else to the right.
pub type Direction = [i32; 2];

pub const ACROSS: Direction = [1, 0];
pub const DOWN: Direction = [0, 1];
const DOWN_RIGHT: Direction = [1, 1];
const DOWN_LEFT: Direction = [-1, 1];

const CHOICES: [&[Direction]; 9] = [
    &[],
    &[DOWN],
    &[ACROSS, DOWN],
    &[DOWN_RIGHT, DOWN_LEFT],
    &[ACROSS, DOWN, DOWN_RIGHT],
    &[ACROSS, DOWN_RIGHT, DOWN_LEFT],
    &[ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT],
    &[[2, 0], [0, 2]],
    &[ACROSS, ACROSS, DOWN, DOWN],
];

/// How much further than the neighbours the terms can lie, to the left, to the right and above.
pub const PADDING: usize = 3;

/// A running sum that goes into a count. Its place is measured from the top left of the padded neighbourhood.
#[derive(Clone, Copy)]
pub struct Term {
    pub x: usize,
    pub y: usize,
    pub weight: i32,
}

pub struct Stencil {
    /// The cells are summed along each of these in turn.
    pub directions: &'static [Direction],
    /// On triangles there is a second list, for the cells whose neighbourhood is upside down.
    pub terms: Vec<Vec<Term>>,
}

impl Stencil {
    pub fn new(rule: &Ranged) -> Self {
        let neighbourhood = &rule.neighbourhood;
        let [across, down] = rule.reach().map(|reach| reach as usize);
        let width = 2 * (across + PADDING) + 1;
        let weights = |flip: i32| {
            let mut weights = vec![0; width * (2 * down + 1 + PADDING)];
            for [x, y] in neighbourhood.places() {
                let [column, row] =
                    [(across, x), (down, y)].map(|(reach, at)| (reach + PADDING).wrapping_add_signed(at as isize));
                weights[row * width + column] = neighbourhood.weight(x, flip * y);
            }
            weights
        };
        let all: Vec<_> =
            [1, -1].into_iter().take(1 + usize::from(neighbourhood.is_triangular())).map(weights).collect();
        let cost = |directions: &&[Direction]| {
            let count = |weights| differences(weights, width, directions).iter().filter(|&&weight| weight != 0).count();
            cost_of_sums(directions) + all.iter().map(|weights| count(weights)).sum::<usize>()
        };
        let directions = CHOICES.into_iter().min_by_key(cost).unwrap_or_default();
        let terms = |weights: &Vec<i32>| {
            let weights = differences(weights, width, directions).into_iter().enumerate();
            let terms = weights.map(|(place, weight)| Term { x: place % width, y: place / width, weight });
            let mut terms: Vec<Term> = terms.filter(|term| term.weight != 0).collect();
            terms.sort_by_key(|term| term.weight);
            terms
        };
        Self { directions, terms: all.iter().map(terms).collect() }
    }

    /// The cost of counting with this stencil, in additions of whole vectors.
    pub fn cost(&self) -> usize {
        cost_of_sums(self.directions) + self.terms.iter().map(Vec::len).sum::<usize>()
    }
}

/// A sum along a row is made one cell at a time, except for the first, which comes from a table.
fn cost_of_sums(directions: &[Direction]) -> usize {
    let cost = |(index, direction): (usize, &Direction)| match direction {
        &ACROSS if index == 0 => 1,
        [_, 0] => 30,
        _ => 3,
    };
    directions.iter().enumerate().map(cost).sum()
}

fn differences(weights: &[i32], width: usize, directions: &[Direction]) -> Vec<i32> {
    let mut weights = weights.to_vec();
    for &[x, y] in directions {
        let further = weights[(y * width as i32 + x) as usize..].to_vec();
        weights.iter_mut().zip(further).for_each(|(weight, further)| *weight -= further);
    }
    weights
}
