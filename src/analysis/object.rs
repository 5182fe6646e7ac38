//! Small periodic objects, as lists of cells: their heat, codes and names.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;
use num_traits::ToPrimitive;

use super::cycle::Cycle;
use super::identity::CensusEntry;
use super::keys::Key;
use crate::error::Result;
use crate::format::encode_apgcode;
use crate::geometry::{Bounds, Point};
use crate::number::abbreviated;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::symmetry::Isometry;
use crate::tree::{Cell, extent};

/// The most cells that an object may have, summed over all its phases.
const MAX_CELLS: u64 = 1 << 20;
/// What a cell of one phase takes, with its part in the measures that are worked out from it.
const BYTES_PER_CELL: u64 = 48;
/// The widest object that gets an apgcode. A longer code would be of no use to a reader.
const MAX_APGCODE_SIDE: i64 = 256;
/// Catagolue's limits on an object's area and on the length of its code. Beyond them an object is "oversized".
const MAX_CENSUS_AREA: i64 = 40_000;
const MAX_CENSUS_CHARACTERS: usize = 1280;

/// A still life, oscillator or spaceship, with the cells of all its phases.
#[derive(Clone)]
pub struct Object {
    /// The cells in each generation of the cycle, all measured from one fixed origin.
    pub phases: Vec<Vec<Cell>>,
    pub displacement: [i64; 2],
    pub rule: Rule,
    /// The rule's phase at the first of `phases`.
    rule_phase: u32,
    /// The period that the object is known by. This is half the cycle's if [the cells repeat halfway](Cycle::of_cells).
    period_of_cells: i64,
}

impl Object {
    /// Lists the phases of a cycle, measured from `origin`. Returns `None` if the cycle is too large to list.
    pub fn of(cycle: &Cycle, origin: &Point, progress: &Progress) -> Result<Option<Self>> {
        let Cycle { phase, period, displacement: Point { x, y }, .. } = cycle;
        let room = phase.tree.store().budget().room_bytes();
        let size = (period * phase.population()).to_u64().filter(|&size| size <= MAX_CELLS.min(room / BYTES_PER_CELL));
        let (Some(_), Some(period), Some(x), Some(y)) = (size, period.to_u64(), x.to_i64(), y.to_i64()) else {
            return Ok(None);
        };
        let mut now = phase.clone();
        let mut phases = Vec::new();
        for _ in 0..period {
            let Some(cells) = now.tree.cells(origin, MAX_CELLS) else { return Ok(None) };
            phases.push(cells);
            now.advance_with(1u8, progress)?;
        }
        let rule = phase.rule.clone();
        let rule_phase = phase.rule.phase_at(&phase.generation);
        let period_of_cells = progress.watch(|| cycle.of_cells())?.0.to_i64().unwrap_or_default();
        Ok(Some(Self { phases, displacement: [x, y], rule, rule_phase, period_of_cells }))
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// The object's cells this many generations after its first phase. A negative number runs the cycle backward.
    pub fn at(&self, generations: i64) -> impl Iterator<Item = Cell> {
        let (cycles, phase) = (generations.div_euclid(self.period()), generations.rem_euclid(self.period()));
        self.phases[phase as usize].iter().map(move |cell| cell.moved(self.displacement.map(|along| along * cycles)))
    }

    /// Its cells at a generation where the rule is in its phase 0.
    pub fn first_phase(&self) -> Vec<Cell> {
        self.at(-i64::from(self.rule_phase)).collect()
    }

    /// How many cells change in a generation, on average. Returns `None` under a rule that varies with time.
    pub fn heat(&self) -> Option<f64> {
        let changes = |generation| {
            let [now, next] = [generation, generation + 1].map(|at| self.at(at).collect::<BTreeSet<_>>());
            now.symmetric_difference(&next).map(|cell| cell.place).collect::<BTreeSet<_>>().len()
        };
        (self.rule.time_period() == 1)
            .then(|| (0..self.period()).map(changes).sum::<usize>() as f64 / self.period() as f64)
    }

    /// The least number of generations after which it has the same cells again, though perhaps turned or flipped.
    pub fn modulus(&self) -> Option<i64> {
        let from_corner = |cells: &[Cell], isometry: Isometry| {
            let [corner, _] = extent(cells.iter().map(|cell| isometry.apply(cell.place)));
            let image =
                |cell: &Cell| Cell { place: isometry.apply(cell.place), ..*cell }.moved(corner.map(|along| -along));
            cells.iter().map(image).collect::<BTreeSet<_>>()
        };
        let images = Vec::from_iter(self.rule.symmetries()?.into_iter().map(|it| from_corner(&self.phases[0], it)));
        let mut divisors = (0..self.period()).step_by(self.rule.time_period() as usize).skip(1);
        let is_image = |phase: i64| images.contains(&from_corner(&self.phases[phase as usize], Isometry::IDENTITY));
        let first_image = divisors.find(|&phase| self.period() % phase == 0 && is_image(phase));
        Some(first_image.unwrap_or(self.period()).gcd(&self.period_of_cells))
    }

    /// For an oscillator, each place that is ever occupied, and the period of its states.
    pub fn cell_periods(&self) -> Vec<([i64; 2], u64)> {
        let mut histories = BTreeMap::<[i64; 2], Vec<(usize, u8)>>::new();
        for (phase, cells) in self.phases.iter().enumerate() {
            for cell in cells {
                histories.entry(cell.place).or_default().push((phase, cell.state));
            }
        }
        let whole = self.phases.len();
        let divisors = Vec::from_iter((1..whole).filter(|&period| whole.is_multiple_of(period)));
        let period_of = |history: &[(usize, u8)]| {
            let repeats = |&period: &usize| {
                history.iter().all(|&(phase, state)| history.binary_search(&((phase + period) % whole, state)).is_ok())
            };
            divisors.iter().copied().find(repeats).unwrap_or(whole) as u64
        };
        histories.into_iter().map(|(place, history)| (place, period_of(&history))).collect()
    }

    pub fn key(&self) -> Key {
        Key::of_phases(self.phases.iter().map(Vec::as_slice), &self.rule)
    }

    pub fn apgcode(&self) -> Option<String> {
        let columns =
            self.shortest_encoding(&self.rule.symmetries()?, |[width, height]| width.max(height) <= MAX_APGCODE_SIDE)?;
        Some(format!("x{}_{columns}", self.code_prefix()))
    }

    /// The object's code in a census: its apgcode if that is within Catagolue's limits, or else a code such as
    /// `ov_p177`. The caller supplies the rule's symmetries, because they are slow to find. Without them, each
    /// orientation has a code of its own.
    pub fn census_code(&self, symmetries: Option<&[Isometry]>) -> String {
        match self.shortest_encoding(symmetries.unwrap_or(&[Isometry::IDENTITY]), |[width, height]| {
            (width + 2) * (height + 2) <= MAX_CENSUS_AREA
        }) {
            Some(columns) if columns.len() <= MAX_CENSUS_CHARACTERS => format!("x{}_{columns}", self.code_prefix()),
            _ => format!("ov_{}", self.code_prefix()),
        }
    }

    /// The part of a code that tells the kind of object, with a still life's population or any other's period.
    fn code_prefix(&self) -> String {
        match (self.displacement, self.period_of_cells) {
            ([0, 0], 1) => format!("s{}", self.phases[0].len()),
            ([0, 0], period) => format!("p{period}"),
            (_, period) => format!("q{period}"),
        }
    }

    /// The part of a code that spells out the cells. It is the shortest encoding among the given orientations of every
    /// phase whose width and height pass `fits`.
    fn shortest_encoding(&self, orientations: &[Isometry], fits: impl Fn([i64; 2]) -> bool) -> Option<String> {
        // A code has no generation, so it stands for cells in the rule's phase 0.
        let stride = self.rule.time_period() as usize;
        let phases = self.phases.iter().skip((stride - self.rule_phase as usize) % stride).step_by(stride);
        let phases = phases.filter(|cells| {
            let [first, last] = extent(cells.iter().map(|cell| cell.place));
            fits([0, 1].map(|axis| last[axis] - first[axis] + 1))
        });
        shortest_code(phases.map(Vec::as_slice), orientations, self.rule.state_count())
    }

    /// A census entry for `count` such objects, with a description in place of a name.
    pub fn census_entry(&self, count: u64) -> CensusEntry {
        let least =
            message!("count-of-cells", count = abbreviated(&self.phases.iter().map(Vec::len).min().unwrap_or(0)));
        let name = match (self.displacement, self.period_of_cells) {
            ([0, 0], 1) => message!("unnamed-still-life", least),
            ([0, 0], period) => message!("unnamed-oscillator", period, least),
            (_, period) => message!("unnamed-spaceship", period, least),
        };
        CensusEntry {
            count,
            name,
            apgcode: self.apgcode(),
            entry: None,
            whereabouts: Vec::new(),
            key: Some(self.key()),
        }
    }
}

impl Cycle {
    /// Its code in the Catagolue census, unless it is too large, or its rule or grid has no such codes.
    pub fn apgcode(&self) -> Result<Option<String>> {
        let Some(bounds) = self.phase.bounds().filter(|_| self.phase.rule.grid().is_none()) else { return Ok(None) };
        Ok(Object::of(self, &bounds.corner(), &Progress::current())?.and_then(|object| object.apgcode()))
    }
}

/// # Codes
impl Pattern {
    /// The cells in Catagolue's notation, as after the underscore of an apgcode. It is the shortest such text among the
    /// orientations that the rule treats alike. It is `None` for a large pattern, or a rule that has no such codes.
    pub fn wechsler(&self) -> Option<String> {
        let bounds = self.bounds().unwrap_or_else(Bounds::of_origin);
        let cells = self
            .tree
            .cells(&bounds.corner(), 1 << 24)
            .filter(|_| bounds.width * bounds.height <= (1u32 << 28).into())?;
        let code = shortest_code([&cells[..]], &self.rule.symmetries()?, self.rule.state_count())?;
        Some(if code.is_empty() { "0".into() } else { code })
    }
}

/// The shortest encoding of any of `phases` in any of `orientations`. Ties go to the first in ASCII order.
pub fn shortest_code<'a>(
    phases: impl IntoIterator<Item = &'a [Cell]>,
    orientations: &[Isometry],
    states: usize,
) -> Option<String> {
    let mut image = Vec::new();
    let cases = phases.into_iter().flat_map(|cells| orientations.iter().map(move |isometry| (cells, isometry)));
    let codes = cases.map(|(cells, isometry)| {
        image.clear();
        image.extend(cells.iter().map(|cell| Cell { place: isometry.apply(cell.place), ..*cell }));
        encode_apgcode(&image, states)
    });
    codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
}
