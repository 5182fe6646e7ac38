//! One thread's part in a search: it takes each of its soups along one route or both.

use num_traits::ToPrimitive;

use super::census::Census;
use super::general::{self, Outcome};
use super::quick::{QuickOutcome, QuickRoute};
use super::soup::Soups;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;

/// In Life, Catagolue also counts the soups that pass these figures.
const METHUSELAH_GENERATIONS: u64 = 25_000;
const MESSLESS_GENERATIONS: u64 = 500;
const MEGASIZED_POPULATION: u64 = 3000;

/// What is to be run.
pub enum Start<'a> {
    /// The soup of this number.
    Soup(&'a Soups, u64),
    Given(&'a Pattern),
}

impl Start<'_> {
    /// Its live cells, if the quick route may be able to take them.
    fn places(&self) -> Option<Vec<[i64; 2]>> {
        const MOST_CELLS: u64 = 4096;
        match self {
            Self::Soup(soups, number) => Some(soups.places(*number)),
            Self::Given(pattern) => {
                let cells = pattern.tree.cells(&pattern.bounds()?.corner(), MOST_CELLS)?;
                let is_plain = pattern.phase() == 0 && pattern.rule.space_period() == [1, 1];
                cells.iter().map(|cell| (cell.state == 1 && is_plain).then_some(cell.place)).collect()
            }
        }
    }

    /// It, at generation 0 in the universe of `template`.
    pub fn pattern(&self, template: &Pattern) -> Result<Pattern> {
        match self {
            Self::Soup(soups, number) => soups.pattern(*number, template),
            // Under a rule that alternates, generation 0 must be an even one.
            Self::Given(pattern) => template.with_cells_of(&pattern.advanced(pattern.phase())?.at_origin()?),
        }
    }
}

pub struct Searcher {
    /// An empty plane, in a universe that no other thread waits for.
    pub template: Pattern,
    quick: Option<QuickRoute>,
    is_life: bool,
}

impl Searcher {
    pub fn new(template: Pattern) -> Self {
        Self { quick: QuickRoute::new(&template), is_life: template.rule == Rule::default(), template }
    }

    /// Runs `start`, and adds its objects to `census` as those of its next soup. On an error, nothing is added.
    pub fn add(&mut self, census: &mut Census, start: &Start, progress: &Progress) -> Result<()> {
        let route = match self.quick.as_mut().and_then(|quick| Some((quick, start.places()?))) {
            Some((quick, places)) => quick.run(&places, progress)?,
            None => QuickOutcome::GaveUp(0),
        };
        let (settled, outcome) = match route {
            QuickOutcome::Settled { generation, population } => (Some([generation.into(), population as u64]), None),
            QuickOutcome::GaveUp(generation) => {
                let soup = start.pattern(&self.template)?;
                let Outcome { objects, settled } = general::outcome(&soup, generation.into(), progress)?;
                let figures = |now: Pattern| Some([now.generation.to_u64()?, now.population().to_u64()?]);
                (settled.and_then(figures), Some(objects))
            }
        };
        if self.is_life
            && matches!(start, Start::Soup(..))
            && let Some([generation, population]) = settled
        {
            for code in self.records(start, generation, population, progress)? {
                census.count(&code.into(), 1);
            }
        }
        match outcome {
            None => self.quick.iter().flat_map(QuickRoute::codes).for_each(|code| census.count(code, 1)),
            Some(objects) => {
                let grows_steadily = objects.iter().any(|object| object.code.starts_with("yl"));
                census.unsettled += u64::from(settled.is_none() && !grows_steadily);
                for object in objects {
                    census.count(&object.code.into(), object.count);
                }
            }
        }
        census.end_soup(settled.map(|[generation, _]| generation));
        Ok(())
    }

    /// The codes for a soup that lasted long, died late or left much.
    fn records(
        &self,
        start: &Start,
        settled_by: u64,
        population: u64,
        progress: &Progress,
    ) -> Result<impl Iterator<Item = String> + use<>> {
        let least = if population == 0 { MESSLESS_GENERATIONS } else { METHUSELAH_GENERATIONS };
        let lifespan = if settled_by >= least { self.lifespan(start, settled_by, progress)? } else { 0 };
        let records = [
            (lifespan >= METHUSELAH_GENERATIONS).then(|| format!("methuselah_{}k", lifespan / 1000)),
            (population == 0 && lifespan >= MESSLESS_GENERATIONS).then(|| format!("messless_{}h", lifespan / 100)),
            (population >= MEGASIZED_POPULATION).then(|| format!("megasized_{}h", population / 100)),
        ];
        Ok(records.into_iter().flatten())
    }

    pub fn lifespan(&self, start: &Start, settled_by: u64, progress: &Progress) -> Result<u64> {
        general::lifespan(&start.pattern(&self.template)?, settled_by, progress)
    }
}
