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
use crate::tree::{Cell, extent};

/// Summed over all phases.
const MAX_CELLS: u64 = 1 << 20;
/// A code for anything wider would be of no use to a reader.
const MAX_APGCODE_SIDE: i64 = 256;
const MAX_CENSUS_AREA: i64 = 40_000;
const MAX_CENSUS_CHARACTERS: usize = 1280;

#[derive(Clone)]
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

    /// Its cells at a generation where the rule is in its phase 0.
    pub fn first_phase(&self) -> Vec<Cell> {
        self.at(-i64::from(self.rule_phase)).collect()
    }

    pub fn heat(&self) -> Option<f64> {
        let changes = |generation| {
            let [now, next] = [generation, generation + 1].map(|at| self.at(at).collect::<BTreeSet<_>>());
            now.symmetric_difference(&next).map(|cell| cell.place).collect::<BTreeSet<_>>().len()
        };
        (self.rule.time_period() == 1)
            .then(|| (0..self.period()).map(changes).sum::<usize>() as f64 / self.period() as f64)
    }

    pub fn apgcode(&self) -> Option<String> {
        let columns =
            self.columns(&self.rule.symmetries()?, |[width, height]| width.max(height) <= MAX_APGCODE_SIDE)?;
        Some(format!("x{}_{columns}", self.sort_and_size()))
    }

    /// Its apgcode within Catagolue's limits, and else a code such as `ov_p177`. Under a rule that has no apgcodes,
    /// each orientation has a code of its own.
    pub fn census_code(&self) -> String {
        let symmetries = self.rule.symmetries().unwrap_or_else(|| vec![|place| place]);
        match self.columns(&symmetries, |[width, height]| (width + 2) * (height + 2) <= MAX_CENSUS_AREA) {
            Some(columns) if columns.len() <= MAX_CENSUS_CHARACTERS => format!("x{}_{columns}", self.sort_and_size()),
            _ => format!("ov_{}", self.sort_and_size()),
        }
    }

    fn sort_and_size(&self) -> String {
        match (self.displacement, self.period()) {
            ([0, 0], 1) => format!("s{}", self.phases[0].len()),
            ([0, 0], period) => format!("p{period}"),
            (_, period) => format!("q{period}"),
        }
    }

    /// The shortest over the orientations, and the phases whose width and height fit. Ties go to the first in ASCII order.
    fn columns(&self, orientations: &[Isometry], fits: impl Fn([i64; 2]) -> bool) -> Option<String> {
        // A code has no generation, so it stands for cells in the rule's phase 0.
        let stride = self.rule.time_period() as usize;
        let phases = self.phases.iter().skip((stride - self.rule_phase as usize) % stride).step_by(stride);
        let phases = phases.filter(|cells| {
            let [first, last] = extent(cells.iter().map(|cell| cell.place));
            fits([0, 1].map(|axis| last[axis] - first[axis] + 1))
        });
        let codes = phases.flat_map(|cells| {
            orientations.iter().map(|isometry| {
                let image = cells.iter().map(|cell| Cell { place: isometry(cell.place), ..*cell });
                encode_apgcode(&Vec::from_iter(image), self.rule.state_count())
            })
        });
        codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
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
