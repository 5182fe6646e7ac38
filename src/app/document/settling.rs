//! Noticing, as the user runs a pattern, that it has come to repeat in place.

use lifescope::{CycleDetector, Pattern, Point};
use num_bigint::BigUint;

/// Whether the generations that were visited since one edit have repeated.
#[derive(Default)]
pub struct Settling {
    /// The generation of that edit.
    edited_at: BigUint,
    watch: Option<CycleWatch>,
    /// The first generation that was seen to repeat an earlier one, and whether it did so in place.
    repeat: Option<(BigUint, bool)>,
}

/// A cycle detector, with the last generation that it was shown.
struct CycleWatch {
    detector: CycleDetector,
    generation: BigUint,
}

impl Settling {
    /// Compares `now` with the generations visited before it. `edited_at` is the generation of the last edit before
    /// `now`.
    pub fn observe(&mut self, now: &Pattern, edited_at: &BigUint) {
        if *edited_at != self.edited_at {
            *self = Self { edited_at: edited_at.clone(), ..Self::default() };
        }
        match &mut self.watch {
            _ if self.repeat.is_some() => {}
            Some(watch) if watch.generation < *now.generation() => {
                watch.generation.clone_from(now.generation());
                // The answer is only a hint to the user, so a lack of memory for the comparison is no error.
                if let Ok(Some(cycle)) = watch.detector.observe(now) {
                    self.repeat = Some((now.generation().clone(), cycle.displacement == Point::default()));
                    self.watch = None;
                }
            }
            watch => {
                *watch = Some(CycleWatch { detector: CycleDetector::new(now), generation: now.generation().clone() })
            }
        }
    }

    pub fn has_settled(&self, now: &Pattern) -> bool {
        !now.is_empty()
            && self.repeat.as_ref().is_some_and(|(since, is_in_place)| *is_in_place && since <= now.generation())
    }
}
