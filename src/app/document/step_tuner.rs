//! Finding the longest steps that keep the picture live.

use std::time::Duration;

use lifescope::workspace::Speed;

/// Finds the longest step for an automatic speed, from how long steps take.
#[derive(Default)]
pub struct StepTuner {
    pub step_log2: u32,
    /// How long the present step has been in use.
    tried_for: Duration,
    /// How long a single generation takes. For a large pattern, several cost hardly more.
    single_step_time: Option<Duration>,
    /// How many steps in a row have been abandoned. Each doubles the time that the next may take, since what held it up
    /// may be a garbage collection, which takes as long in a shorter step.
    abandoned: u32,
}

impl StepTuner {
    /// The time that a step should take. A step that takes less is doubled.
    fn target_time(&self) -> Duration {
        (self.single_step_time.unwrap_or_default() * 3 / 2).max(Duration::from_millis(100))
    }

    /// The time after which a step is abandoned for a shorter one.
    pub fn timeout(&self) -> Duration {
        self.target_time() * (10 << self.abandoned.min(4))
    }

    pub fn observe(&mut self, took: Duration) {
        // Each step size lasts this long, so that the acceleration can be watched.
        const TRIAL: Duration = Duration::from_millis(100);

        if self.step_log2 == 0 {
            self.single_step_time = Some(took);
        }
        self.tried_for += took.max(Speed::Fastest.interval());
        let is_abandoned = took >= self.timeout();
        self.abandoned = if is_abandoned { self.abandoned + 1 } else { 0 };
        self.step_log2 = match took {
            _ if is_abandoned => self.step_log2.saturating_sub(2),
            _ if took > self.target_time() * 3 => self.step_log2.saturating_sub(1),
            _ if took < self.target_time() && self.tried_for >= TRIAL => {
                (self.step_log2 + 1).min(Speed::LONGEST_STEP_LOG2)
            }
            _ => return,
        };
        self.tried_for = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_automatic_step_settles_where_the_picture_stays_live() {
        let mut tuner = StepTuner::default();
        for (micros_a_generation, settled_log2) in [(1, 17), (1000, 8)] {
            for _ in 0..500 {
                tuner.observe(Duration::from_micros(micros_a_generation << tuner.step_log2));
            }
            assert_eq!(tuner.step_log2, settled_log2);
        }
    }

    #[test]
    fn a_long_collection_does_not_bring_the_step_down_to_one() {
        let (mut tuner, collection) = (StepTuner { step_log2: 14, ..StepTuner::default() }, Duration::from_secs(3));
        while tuner.timeout() < collection && tuner.step_log2 > 0 {
            tuner.observe(tuner.timeout());
        }
        tuner.observe(collection);
        assert_eq!(tuner.step_log2, 9);
    }
}
