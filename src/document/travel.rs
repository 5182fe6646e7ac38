//! Going to another generation.

use num_bigint::{BigInt, BigUint};

use super::{ActionResult, Destination, Document, Gesture};
use crate::progress::Progress;

impl Document {
    /// The generation that `destination` means from here.
    pub(super) fn resolve(&self, destination: &Destination) -> BigUint {
        let start = self.timeline.start();
        match destination {
            Destination::Generation(generation) => generation.clone(),
            Destination::By(offset) => {
                let generation = BigInt::from(self.now.generation.clone()) + offset;
                generation.to_biguint().unwrap_or_default().max(start.clone())
            }
            Destination::Start => start.clone(),
            Destination::End => self.timeline.end().clone(),
        }
    }

    pub(super) fn travel(
        &mut self,
        destination: &Destination,
        gesture: Option<Gesture>,
        progress: &Progress,
    ) -> ActionResult {
        let generation = self.resolve(destination);
        if generation == self.now.generation {
            return Ok(());
        }
        let pattern = self.timeline.pattern_at(&generation, self.cache.iter().chain([&self.now]), progress)?;
        if gesture.is_none() || gesture != self.gesture {
            self.push_undo(match destination {
                Destination::Start => "reset",
                _ if generation < self.now.generation => "rewind",
                _ => "run",
            });
            self.gesture = gesture;
        }
        self.timeline.reach(&generation);
        self.set_current(pattern);
        Ok(())
    }
}
