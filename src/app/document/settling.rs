//! Noticing, as the user runs a pattern, that it has come to repeat.

use lifescope::{CycleDetector, Pattern, Point};
use num_bigint::BigUint;

/// Watches the generations that are visited after one edit. A cycle that it proves becomes the pattern's
/// [known cycle](Pattern::known_cycle).
#[derive(Default)]
pub struct Settling(Option<CycleWatch>);

struct CycleWatch {
    detector: CycleDetector,
    /// The generation of the edit, and the last one that the detector was shown.
    edited_at: BigUint,
    generation: BigUint,
}

impl Settling {
    /// Compares `now` with the generations visited before it. `edited_at` is the generation of the last edit before
    /// `now`.
    pub fn observe(&mut self, now: &Pattern, edited_at: &BigUint) {
        let generation = now.generation().clone();
        match &mut self.0 {
            watch if now.known_cycle().is_some_and(|cycle| cycle.start <= generation) => *watch = None,
            Some(watch) if watch.edited_at == *edited_at && watch.generation < generation => {
                watch.generation = generation;
                // The run goes on without a cycle, so a lack of memory for the comparison is no error.
                let _ = watch.detector.observe(now);
            }
            watch => {
                *watch =
                    Some(CycleWatch { detector: CycleDetector::new(now), edited_at: edited_at.clone(), generation })
            }
        }
    }
}

/// Whether the pattern is known to have had the same cells, in the same place, at an earlier generation.
pub fn has_settled(now: &Pattern) -> bool {
    let cycle = now.known_cycle().filter(|cycle| cycle.displacement == Point::default());
    !now.is_empty() && cycle.is_some_and(|cycle| cycle.start + cycle.period <= *now.generation())
}
