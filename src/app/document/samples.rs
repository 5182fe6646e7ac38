//! The population at the generations visited, for the chart.

use lifescope::Pattern;
use lifescope::number::{log2, ratio};
use num_bigint::BigUint;

const MAX_SAMPLES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: BigUint,
    pub population: BigUint,
}

impl Sample {
    pub fn of(pattern: &Pattern) -> Self {
        Self { generation: pattern.generation().clone(), population: pattern.population() }
    }
}

/// The chart's samples, in order of generation.
#[derive(Clone, Default)]
pub struct Samples(Vec<Sample>);

impl Samples {
    pub fn as_slice(&self) -> &[Sample] {
        &self.0
    }

    pub fn insert(&mut self, sample: Sample) {
        if let Err(place) = self.0.binary_search_by_key(&&sample.generation, |known| &known.generation) {
            self.0.insert(place, sample);
        }
        if self.0.len() > MAX_SAMPLES {
            self.thin();
        }
    }

    pub fn forget_from(&mut self, generation: &BigUint) {
        self.0.truncate(self.0.partition_point(|sample| sample.generation < *generation));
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
