//! Finding how a chosen object moves, so that the camera can follow it.

use lifescope::{Pattern, Point, Velocity};
use num_bigint::BigUint;

use super::pilot::Pilot;
use crate::task::Task;
use crate::ui::messages::{Messages, Severity};

pub struct Chase {
    task: Task<Option<Velocity>>,
    /// The generation at which the object was chosen.
    generation: BigUint,
    /// Whether the user pointed at the object, and so is told what comes of it.
    is_asked_for: bool,
}

impl Chase {
    /// Starts to find the velocity of the object at a live cell. In a proved spaceship, that is the whole ship's.
    pub fn start(pattern: &Pattern, cell: Point, is_asked_for: bool) -> Self {
        let whole = pattern.known_cycle().filter(|cycle| cycle.displacement != Point::default());
        let generation = pattern.generation().clone();
        let pattern = pattern.clone();
        let find = move || whole.map_or_else(|| pattern.velocity_at(&cell), |cycle| Ok(Some(cycle.velocity())));
        Self { task: Task::spawn("follow", find), generation, is_asked_for }
    }

    /// Has the camera follow, once the velocity is known. Returns whether the search has ended.
    pub fn finish(&self, pilot: &mut Pilot, now: &BigUint, messages: &mut Messages) -> bool {
        let Some(outcome) = self.task.take() else { return false };
        match outcome {
            Ok(Some(velocity)) if velocity != Velocity::default() => {
                // The object has moved on during the search, unless the camera was going with it already.
                if pilot.velocity.is_none() {
                    pilot.shift(&velocity, &self.generation, now);
                }
                pilot.follow(Some(velocity));
                if self.is_asked_for {
                    messages.post(Severity::Note, tr!("following-object"));
                }
            }
            _ if !self.is_asked_for => {}
            Ok(Some(_)) if pilot.velocity.is_some() => pilot.follow(None),
            Ok(Some(_)) => {}
            Ok(None) => messages.post(Severity::Note, tr!("nothing-to-follow")),
            Err(error) => messages.post(Severity::Error, error),
        }
        true
    }
}
