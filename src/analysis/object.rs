//! Small things that repeat, as lists of cells: their heat, codes and names.

use std::collections::BTreeSet;

use num_traits::ToPrimitive;

use super::cycle::Cycle;
use super::identity::Tally;
use crate::error::Result;
use crate::format::encode_apgcode;
use crate::geometry::Point;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::Cell;

/// In cells, summed over the phases.
const MAX_CELLS: u64 = 1 << 20;
/// A code for anything wider would be of no use to a reader.
const MAX_APGCODE_SIDE: i64 = 256;

pub struct Object {
    /// One for each generation of a cycle, from some fixed origin.
    pub phases: Vec<Vec<Cell>>,
    pub displacement: [i64; 2],
    pub rule: Rule,
    /// The generation of the first phase.
    pub is_odd: bool,
}

impl Object {
    /// There is none for a cycle that is too large to list.
    pub fn of(cycle: &Cycle, origin: &Point, progress: &Progress) -> Result<Option<Self>> {
        let Cycle { phase, period, displacement: Point { x, y }, .. } = cycle;
        let size = (period * phase.population()).to_u64().filter(|&size| size <= MAX_CELLS);
        let (Some(_), Some(period), Some(x), Some(y)) = (size, period.to_u64(), x.to_i64(), y.to_i64()) else {
            return Ok(None);
        };
        let (mut now, mut phases) = (phase.clone(), Vec::new());
        for _ in 0..period {
            let Some(cells) = now.tree.cells(origin, MAX_CELLS) else { return Ok(None) };
            phases.push(cells);
            now.advance_with(1u8, progress)?;
        }
        Ok(Some(Self { phases, displacement: [x, y], rule: phase.rule.clone(), is_odd: phase.generation.bit(0) }))
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// Its cells some generations later, or earlier if it had always been there.
    pub fn at(&self, generations: i64) -> impl Iterator<Item = Cell> {
        let (cycles, phase) = (generations.div_euclid(self.period()), generations.rem_euclid(self.period()));
        self.phases[phase as usize].iter().map(move |cell| cell.moved(self.displacement.map(|along| along * cycles)))
    }

    pub fn heat(&self) -> Option<f64> {
        let changes = |generation| {
            let [now, next] = [generation, generation + 1].map(|at| self.at(at).collect::<BTreeSet<_>>());
            now.symmetric_difference(&next).map(|cell| cell.place).collect::<BTreeSet<_>>().len()
        };
        (!self.rule.alternates()).then(|| (0..self.period()).map(changes).sum::<usize>() as f64 / self.period() as f64)
    }

    /// The shortest spelling, and of those the first, over every phase and every way up that the rule allows.
    pub fn apgcode(&self) -> Option<String> {
        let skip = if self.rule.alternates() { 2 } else { 1 };
        let phases = self.phases.iter().skip(usize::from(self.is_odd) % skip).step_by(skip);
        let symmetries = self.rule.symmetries()?;
        let spellings = phases.flat_map(|cells| {
            let turned =
                |turn: &fn([i64; 2]) -> [i64; 2]| cells.iter().map(|cell| turn(cell.place)).collect::<Vec<_>>();
            symmetries.iter().filter_map(move |turn| encode_apgcode(&turned(turn), MAX_APGCODE_SIDE))
        });
        let columns = spellings.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))?;
        Some(match (self.displacement, self.period()) {
            ([0, 0], 1) => format!("xs{}_{columns}", self.phases[0].len()),
            ([0, 0], period) => format!("xp{period}_{columns}"),
            (_, period) => format!("xq{period}_{columns}"),
        })
    }

    pub fn tally(&self, count: u64) -> Tally {
        let least = self.phases.iter().map(Vec::len).min().unwrap_or(0);
        let name = match (self.displacement, self.period()) {
            ([0, 0], 1) => format!("Still life of {least} cells"),
            ([0, 0], period) => format!("Period-{period} oscillator of {least} cells"),
            (_, period) => format!("Period-{period} spaceship of {least} cells"),
        };
        Tally { count, name, apgcode: self.apgcode() }
    }
}
