//! Any rule at all, as a binary decision diagram. This serves the vectors that cannot look up bytes.
//!
//! Fixing one neighbour splits the rule's table into two halves, each a rule on the other
//! neighbours. So the rule is a choice between two smaller rules, and so on down to constants. Equal
//! halves are computed once, which leaves some tens of choices, each made for 1,024 cells at a time.

use ahash::AHashMap;
use bytemuck::{Pod, Zeroable, cast_slice_mut};

use super::circuit::LineGroup;
use super::vector::Bits;
use crate::rule::{Neighbours, Transition};

/// The registers start with all dead, all alive, and the nine cells of the neighbourhood.
const FIRST_CELL: u8 = 2;
const FIRST_CHOICE: u8 = FIRST_CELL + 9;

/// Three registers: a cell, and the outcomes where it is dead and where it is alive.
type Choice = [u8; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Register([[u64; 4]; 4]);

#[derive(Clone)]
pub(super) struct Diagram {
    /// Each choice's result goes in the next register. Nine cells never need more than 141 choices.
    choices: Vec<Choice>,
    outcome: u8,
    registers: Box<[Register; 256]>,
}

impl Diagram {
    pub fn new(transition: &Transition) -> Self {
        let mut choices = Vec::new();
        let mut known = AHashMap::new();
        let mut outcomes: Vec<u8> = Neighbours::all().map(|cells| u8::from(transition.lives(cells))).collect();
        for cell in (FIRST_CELL..FIRST_CHOICE).rev() {
            let choose = |pair: &[u8; 2]| match *pair {
                [dead, alive] if dead == alive => dead,
                [0, 1] => cell,
                [dead, alive] => *known.entry([cell, dead, alive]).or_insert_with(|| {
                    choices.push([cell, dead, alive]);
                    FIRST_CHOICE + choices.len() as u8 - 1
                }),
            };
            outcomes = outcomes.as_chunks().0.iter().map(choose).collect();
        }
        let mut registers = Box::new([Register([[0; 4]; 4]); 256]);
        registers[1] = Register([[u64::MAX; 4]; 4]);
        Self { choices, outcome: outcomes[0], registers }
    }

    pub fn length(&self) -> usize {
        self.choices.len()
    }
}

impl Diagram {
    /// The registers have room for vectors of 256 cells.
    #[inline(always)]
    pub fn next<V: Bits>(&mut self, lines: LineGroup<V>) -> [V; 4] {
        let registers: &mut [[V; 4]] = cast_slice_mut(&mut self.registers[..]);
        for cell in 0..9 {
            for line in 0..4 {
                registers[usize::from(FIRST_CELL) + cell][line] = lines[line + cell / 3][cell % 3];
            }
        }
        for (target, &choice) in (FIRST_CHOICE..).zip(&self.choices) {
            let [cell, dead, alive] = choice.map(|register| registers[usize::from(register)]);
            for line in 0..4 {
                registers[usize::from(target)][line] = cell[line].select(alive[line], dead[line]);
            }
        }
        registers[usize::from(self.outcome)]
    }
}
