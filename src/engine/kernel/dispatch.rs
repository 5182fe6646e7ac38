//! Choosing the instructions for this processor, and the kind of circuit for a rule.

use super::any_rule::AnyRule;
use super::circuit::{Circuit, Counting, Life, VectorWork};
use super::margolus::BlockCircuit;
use super::portable::Portable;
use super::small_tiles::SmallSteps;
use super::tile::{TileWork, Tiles};
use crate::rule::{BlockTable, Transition};

#[derive(Clone, Copy)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Available),
}

impl Instructions {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = super::avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    /// Every instruction set that this processor can run.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        match Self::best() {
            Self::Portable => vec![Self::Portable],
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(best) => best.and_older().map(Self::Avx2).chain([Self::Portable]).collect(),
        }
    }

    /// Runs `work`, whose plain loops the compiler vectorises with these instructions. For that, `work` and all that it
    /// calls must be `inline(always)`.
    #[inline]
    pub fn vectorised<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.vectorised(work),
        }
    }

    fn run(self, work: impl VectorWork, circuits: &mut [impl Circuit; 2]) {
        match self {
            Self::Portable => work.run::<Portable>(circuits),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(work, circuits),
        }
    }
}

/// The shortest kind of circuit that can express a rule.
#[derive(Clone)]
enum CircuitKind {
    Life,
    Counting(Box<[Counting; 2]>),
    Any(Box<[AnyRule; 2]>),
    Margolus(Box<[BlockCircuit; 2]>),
}

/// A rule with two states, ready to run.
#[derive(Clone)]
pub struct Circuits {
    instructions: Instructions,
    kind: CircuitKind,
}

impl Circuits {
    /// `phases` are the transitions for even and odd generations.
    pub(super) fn new(phases: [Transition; 2], instructions: Instructions) -> Self {
        let kind = if phases == [Transition::life(); 2] {
            CircuitKind::Life
        } else if let [Some(even), Some(odd)] = phases.map(|phase| phase.by_count()) {
            CircuitKind::Counting([even, odd].map(Counting::new).into())
        } else {
            CircuitKind::Any(phases.each_ref().map(AnyRule::new).into())
        };
        Self { instructions, kind }
    }

    /// The circuits for a Margolus rule. `offset` says where in its block the top left cell of a vector lies, at even
    /// generations.
    pub(super) fn of_blocks(phases: [BlockTable; 2], offset: [u32; 2], instructions: Instructions) -> Self {
        let circuit = |phase: u32| BlockCircuit::new(&phases[phase as usize], offset.map(|offset| offset ^ phase));
        Self { instructions, kind: CircuitKind::Margolus([0, 1].map(circuit).into()) }
    }

    pub(super) fn run<W: VectorWork>(&mut self, work: W) {
        match &mut self.kind {
            CircuitKind::Life => self.instructions.run(work, &mut [Life, Life]),
            CircuitKind::Counting(circuits) => self.instructions.run(work, circuits),
            CircuitKind::Any(circuits) => self.instructions.run(work, circuits),
            CircuitKind::Margolus(circuits) if W::CAN_BE_MARGOLUS => self.instructions.run(work, circuits),
            CircuitKind::Margolus(_) => unreachable!("a Margolus rule has two states"),
        }
    }

    /// `phase` says which of the rule's transitions applies.
    pub fn advance_tiles(&mut self, phase: u32, work: impl TileWork) {
        self.run(Tiles { work, phase });
    }

    pub fn advance_small_tiles(&mut self, steps: SmallSteps) {
        self.run(steps);
    }

    /// Runs `work`, whose plain loops the compiler vectorises with the best instructions. For that, `work` and all that
    /// it calls must be `inline(always)`.
    #[inline]
    pub fn vectorised<T>(&self, work: impl FnOnce() -> T) -> T {
        self.instructions.vectorised(work)
    }

    /// About how many nanoseconds 256 cells take to advance once. Only its ratio to other costs matters.
    pub fn vector_cost(&self) -> f64 {
        match &self.kind {
            CircuitKind::Life => 1.5,
            CircuitKind::Counting(_) | CircuitKind::Margolus(_) => 2.8,
            CircuitKind::Any(rules) if matches!(self.instructions, Instructions::Portable) => {
                1.5 + 0.2 * rules.iter().map(|rule| rule.diagram.length()).sum::<usize>() as f64
            }
            CircuitKind::Any(_) => 5.5,
        }
    }
}
