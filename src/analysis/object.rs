//! Small periodic objects, as lists of cells: their heat, codes and names.

use std::collections::BTreeSet;

use num_traits::ToPrimitive;

use super::cycle::Cycle;
use super::identity::Tally;
use crate::error::Result;
use crate::format::encode_apgcode;
use crate::geometry::Point;
use crate::number::counted;
use crate::progress::Progress;
use crate::rule::{Isometry, Rule};
use crate::tree::Cell;

/// Summed over all phases.
const MAX_CELLS: u64 = 1 << 20;
/// A code for anything wider would be of no use to a reader.
const MAX_APGCODE_SIDE: i64 = 256;

pub struct Object {
    /// One for each generation of a cycle, from some fixed origin.
    pub phases: Vec<Vec<Cell>>,
    pub displacement: [i64; 2],
    pub rule: Rule,
    /// The rule's phase at the first of `phases`.
    rule_phase: u32,
}

impl Object {
    /// `None` for a cycle that is too large to list.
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
        let (rule, rule_phase) = (phase.rule.clone(), phase.rule.phase_at(&phase.generation));
        Ok(Some(Self { phases, displacement: [x, y], rule, rule_phase }))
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
        (self.rule.time_period() == 1)
            .then(|| (0..self.period()).map(changes).sum::<usize>() as f64 / self.period() as f64)
    }

    /// The shortest code over every phase and every orientation that the rule allows. Ties go to the first in ASCII order.
    pub fn apgcode(&self) -> Option<String> {
        // A code has no generation, so it stands for cells in the rule's phase 0.
        let stride = self.rule.time_period() as usize;
        let phases = self.phases.iter().skip((stride - self.rule_phase as usize) % stride).step_by(stride);
        let symmetries = self.rule.symmetries()?;
        let codes = phases.flat_map(|cells| {
            let image = |isometry: &Isometry| cells.iter().map(|cell| isometry(cell.place)).collect::<Vec<_>>();
            symmetries.iter().filter_map(move |isometry| encode_apgcode(&image(isometry), MAX_APGCODE_SIDE))
        });
        let columns = codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))?;
        Some(match (self.displacement, self.period()) {
            ([0, 0], 1) => format!("xs{}_{columns}", self.phases[0].len()),
            ([0, 0], period) => format!("xp{period}_{columns}"),
            (_, period) => format!("xq{period}_{columns}"),
        })
    }

    pub fn tally(&self, count: u64) -> Tally {
        let least = counted(&self.phases.iter().map(Vec::len).min().unwrap_or(0), "cell");
        let name = match (self.displacement, self.period()) {
            ([0, 0], 1) => format!("Still life of {least}"),
            ([0, 0], period) => format!("Period-{period} oscillator of {least}"),
            (_, period) => format!("Period-{period} spaceship of {least}"),
        };
        Tally { count, name, apgcode: self.apgcode() }
    }
}
