//! The population at the generations visited, for the chart.

use num_bigint::BigUint;

use super::history::Timeline;
use crate::number::{log2, ratio};
use crate::pattern::Pattern;

const MAX_SAMPLES: usize = 1000;

/// One point of the chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The generation.
    pub generation: BigUint,
    /// The population then.
    pub population: BigUint,
}

impl Sample {
    /// The pattern's generation and live population.
    pub fn of(pattern: &Pattern) -> Self {
        Self { generation: pattern.generation().clone(), population: pattern.live_population() }
    }
}

/// The chart's samples, in order of generation.
#[derive(Clone, Default)]
pub struct Samples(Vec<Sample>);

impl Samples {
    /// All the samples.
    pub fn as_slice(&self) -> &[Sample] {
        &self.0
    }

    /// Adds a sample, unless its generation has one. When there are a thousand, some that lie close together are dropped.
    pub fn insert(&mut self, sample: Sample) {
        if let Err(place) = self.0.binary_search_by_key(&&sample.generation, |known| &known.generation) {
            self.0.insert(place, sample);
        }
        if self.0.len() > MAX_SAMPLES {
            self.thin();
        }
    }

    /// Drops the samples from this generation on.
    pub fn forget_from(&mut self, generation: &BigUint) {
        self.0.truncate(self.0.partition_point(|sample| sample.generation < *generation));
    }

    /// The generations, in order, that a chart of `timeline` with about this many columns has no sample near, on a linear
    /// axis or on a logarithmic one. Each comes with how far from it a sample may be. They are round numbers of
    /// generations from the start, which are the ones that HashLife's results lead to.
    pub fn missing(&self, timeline: &Timeline, columns: u32) -> Vec<(BigUint, BigUint)> {
        let span = timeline.end() - timeline.start();
        let stride_log2 = (&span / columns).bits().saturating_sub(1);
        let stride = BigUint::from(1u8) << stride_log2;
        let doublings = (0..stride_log2).step_by((4 * stride_log2 / u64::from(columns)).max(1) as usize);
        let early = doublings.map(|log2| BigUint::from(1u8) << log2).map(|age| (age.clone(), age >> 2));
        let even = (1u32..).map(|column| (&stride * column, &stride >> 1)).take_while(|(age, _)| *age < span);
        let wanted = early.chain(even).map(|(age, leeway)| (timeline.start() + age, leeway));
        wanted.filter(|(generation, leeway)| !self.has_any(&(generation - leeway), &(generation + leeway))).collect()
    }

    fn has_any(&self, first: &BigUint, last: &BigUint) -> bool {
        self.0.get(self.0.partition_point(|it| it.generation < *first)).is_some_and(|it| it.generation <= *last)
    }

    /// Keeps the samples that can be told apart on a linear axis or on a logarithmic one.
    fn thin(&mut self) {
        const COLUMNS: f64 = MAX_SAMPLES as f64 / 3.0;
        let (start, end) = (self.0[0].generation.clone(), self.0[self.0.len() - 1].generation.clone());
        let span = &end - &start + 1u8;
        let mut previous = None;
        self.0.retain(|sample| {
            let age = &sample.generation - &start + 1u8;
            let columns = [ratio(&age, &span), log2(&age) / log2(&span)].map(|share| (share * COLUMNS) as u32);
            previous.replace(columns) != Some(columns) || sample.generation == end
        });
    }
}
