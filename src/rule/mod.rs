//! Rules: which cells are alive in the next generation.

mod notation;

pub(crate) use notation::NAMED;

/// A birth/survival rule on the eight-cell neighbourhood. The default is Conway's Life.
///
/// It parses from `B36/S23`, `23/36` or a name such as `HighLife`, in any case, and prints in the
/// first of these forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: Counts,
    survival: Counts,
}

/// A set of neighbour counts: bit n stands for n live neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Counts(u16);

impl Counts {
    fn contains(self, count: u8) -> bool {
        self.0 >> count & 1 == 1
    }
}

impl Rule {
    /// The transition function.
    pub(crate) fn lives(&self, alive: bool, neighbours: u8) -> bool {
        if alive { self.survival } else { self.birth }.contains(neighbours)
    }

    /// The rule with the opposite outcome for one case, if that is a rule that can be run.
    pub(crate) fn with_toggled(&self, alive: bool, neighbours: u8) -> Option<Self> {
        let mut rule = self.clone();
        if alive { &mut rule.survival } else { &mut rule.birth }.0 ^= 1 << neighbours;
        Some(rule).filter(|rule| !rule.birth.contains(0))
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self { birth: Counts(1 << 3), survival: Counts(1 << 2 | 1 << 3) }
    }
}
