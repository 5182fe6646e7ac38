//! Any rule at all, such as an isotropic one, in the form that suits the vector at hand.

use super::circuit::{Circuit, Lines};
use super::diagram::Diagram;
use super::vector::Vector;
use crate::rule::{Neighbours, Transition};

/// The outcome for each neighbourhood. A row of three cells is a number from 0 to 7, whose lowest bit is its western
/// cell. The top row plus 8 times the middle row picks a byte, and the bottom row picks its bit.
pub(super) type Outcomes = [u8; 64];

#[derive(Clone)]
pub(super) struct AnyRule {
    /// For vectors that can look up bytes.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub outcomes: Outcomes,
    /// For vectors that have only Boolean operations.
    pub diagram: Diagram,
}

impl AnyRule {
    pub fn new(transition: &Transition) -> Self {
        let lives = |index: u16| u8::from(transition.lives(Neighbours(index.reverse_bits() >> 7)));
        let outcomes =
            std::array::from_fn(|rows| (0..8).map(|bottom| lives(rows as u16 | bottom << 6) << bottom).sum());
        Self { outcomes, diagram: Diagram::new(transition) }
    }
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn advance<V: Vector, L: Lines<V>>(&mut self, lines: &mut L) {
        V::advance_any(self, lines);
    }
}
