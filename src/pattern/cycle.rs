//! Using a cycle that has been proved.

use num_bigint::{BigInt, BigUint};

use super::Pattern;
use crate::error::Result;
use crate::orbit::{Orbit, Periodicity};
use crate::progress::Progress;

/// # Known cycles
impl Pattern {
    /// What has been proved so far of its cycle, by a long jump or by [`identify`](Self::identify). This costs nothing.
    ///
    /// All the generations of a pattern share that knowledge, until an edit. A jump within the cycle then takes no longer
    /// than one period.
    ///
    /// ```
    /// use lifescope::Pattern;
    ///
    /// let glider: Pattern = "bo$2bo$3o!".parse()?;
    /// let later = glider.advanced(100u8)?;
    /// glider.identify()?;
    /// assert_eq!(later.known_cycle().unwrap().period, 4u8.into());
    /// assert_eq!(later.translated(1, 0)?.known_cycle(), None);
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn known_cycle(&self) -> Option<Periodicity> {
        self.orbit().periodicity().as_deref().cloned()
    }

    pub(crate) fn orbit(&self) -> Orbit {
        self.tree.orbit(&self.rule, &self.generation)
    }

    /// The same cells at an earlier generation of the known `cycle`. The two generations are whole periods apart.
    pub(crate) fn moved_back_to(&self, generation: BigUint, cycle: &Periodicity, progress: &Progress) -> Result<Self> {
        let periods = BigInt::from((&self.generation - &generation) / &cycle.period);
        let tree = self.tree.translated(&cycle.displacement_in(&-periods), progress)?;
        Ok(Self { tree: tree.in_orbit(&self.orbit(), &generation), generation, ..self.clone() })
    }
}
