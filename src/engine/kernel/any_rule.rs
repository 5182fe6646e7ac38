//! Any rule at all, such as an isotropic one, in the form that suits the vector at hand.

use super::circuit::{Circuit, Lines, line_group};
use super::diagram::Diagram;
use super::vector::{Bits, Outcomes};
use crate::rule::{Neighbours, Transition};

#[derive(Clone)]
pub(super) struct AnyRule {
    /// For vectors that can look up bytes.
    outcomes: Outcomes,
    /// For vectors that have only Boolean operations.
    pub diagram: Diagram,
}

impl AnyRule {
    pub fn new(transition: &Transition) -> Self {
        let lives = |index: u16| u8::from(transition.lives(Neighbours(index.reverse_bits() >> 7)));
        let table = |rows_shift: u32, third_shift: u32| {
            let byte = |rows: u16| (0..8).map(|third| lives(rows << rows_shift | third << third_shift) << third).sum();
            std::array::from_fn(|rows| byte(rows as u16))
        };
        let outcomes = Outcomes { by_top: table(3, 0), by_bottom: table(0, 6) };
        Self { outcomes, diagram: Diagram::new(transition) }
    }
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn advance<V: Bits, L: Lines<V>>(&mut self, lines: &mut L) {
        for start in (0..L::COUNT).step_by(4) {
            let group = line_group(lines, start);
            let next = match V::look_up_lines(&self.outcomes, &group) {
                Some(next) => next,
                None => self.diagram.next(group),
            };
            for (index, next) in (start..).zip(next) {
                lines.put(index, next);
            }
        }
    }
}
