//! Filling in the population chart behind a jump, while there is nothing else to do.

use std::sync::Arc;
use std::time::Duration;

use lifescope::workspace::Sample;
use lifescope::{Pattern, Progress, Result};
use num_bigint::BigUint;

use super::Document;

/// HashLife remembers most of what the chart needs. Where it does not, the generations are computed again, and this is
/// as much time as the chart is worth.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// The chart is filled in twice, with about this many samples, so that all of it has some before the time is up.
const COLUMNS: [u32; 2] = [24, 200];

impl Document {
    /// Adds the samples that the chart lacks, and calls `on_sample` after each. It can be cancelled at any time.
    pub(super) fn fill_chart(&mut self, progress: &Progress, mut on_sample: impl FnMut(&Self)) -> Result<()> {
        let progress = progress.within(TIME_LIMIT);
        for columns in COLUMNS {
            let mut latest: Option<Pattern> = None;
            for (index, (generation, leeway)) in self.samples.missing(&self.timeline, columns).into_iter().enumerate() {
                let sample = match self.sample_from_cycle(&generation, &leeway, index) {
                    Some(sample) => sample,
                    None => {
                        let cached = self.cached_generations();
                        let known = cached.iter().map(Arc::as_ref).chain([&self.now]).chain(&latest);
                        let start = progress.watch(|| self.timeline.nearest_before(&generation, known))?;
                        drop(cached);
                        let reached = progress.watch(|| start.advanced(&generation - start.generation()))?;
                        Sample::of(latest.insert(reached))
                    }
                };
                Arc::make_mut(&mut self.samples).insert(sample);
                on_sample(self);
            }
        }
        Ok(())
    }

    /// A sample at most `leeway` before `generation` that is whole periods away from one that the chart has. `index`
    /// chooses among those, so that each phase has its turn.
    fn sample_from_cycle(&self, generation: &BigUint, leeway: &BigUint, index: usize) -> Option<Sample> {
        let edit = self.timeline.latest_edit(generation);
        let cycle = edit.known_cycle().filter(|it| it.period <= *leeway && &it.start + &it.period <= *generation)?;
        let is_in_cycle = |sample: &&Sample| {
            sample.generation >= cycle.start && self.timeline.has_no_edit_between(&sample.generation, generation)
        };
        let phases = Vec::from_iter(self.samples.as_slice().iter().filter(is_in_cycle));
        // A large prime scatters the choices, since the samples that were added before are among the phases.
        let known = phases.get(index * 7919 % phases.len().max(1))?;
        let generation = generation - cycle.generations_between(&known.generation, generation);
        Some(Sample { generation, population: known.population.clone() })
    }
}
