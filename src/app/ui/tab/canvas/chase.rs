//! Following one object: finding how it moves, and noticing when it is gone.

use lifescope::{Bounds, Pattern, Point, Velocity};
use num_bigint::BigUint;

use super::pilot::{Pilot, proved_ship_velocity};
use crate::task::Task;
use crate::ui::messages::{Messages, Severity};

/// An object is gone when no live cell is this near to where it should be.
const LOST_DISTANCE: u32 = 16;

pub struct Chase {
    /// The search for the velocity, until that has ended.
    task: Option<Task<Option<Velocity>>>,
    velocity: Option<Velocity>,
    /// A cell of the object, at the generation at which it was chosen.
    cell: Point,
    generation: BigUint,
    /// Whether the user pointed at the object, and so is told what comes of it.
    is_asked_for: bool,
}

impl Chase {
    /// Starts to find the velocity of the object at a live cell. In a proved spaceship, that is the whole ship's.
    pub fn start(pattern: &Pattern, cell: Point, is_asked_for: bool) -> Self {
        let whole = proved_ship_velocity(pattern);
        let generation = pattern.generation().clone();
        let (pattern, seed) = (pattern.clone(), cell.clone());
        let find = move || whole.map_or_else(|| pattern.velocity_at(&seed), |velocity| Ok(Some(velocity)));
        Self { task: Some(Task::spawn("follow", find)), velocity: None, cell, generation, is_asked_for }
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_some()
    }

    /// Has the camera follow from when the velocity is known until the object is gone. Returns whether the chase goes on.
    pub fn keep_up(&mut self, pilot: &mut Pilot, now: &Pattern, messages: &mut Messages) -> bool {
        if let Some(task) = &self.task {
            let Some(outcome) = task.take() else { return true };
            self.task = None;
            self.begin(outcome, pilot, now, messages);
        }
        // A whole ship that has been proved is never lost.
        let is_own = self.velocity.is_some() && pilot.velocity == self.velocity && now.known_cycle().is_none();
        let Some(expected) = self.position(now.generation()).filter(|_| is_own) else { return false };
        let is_there =
            now.live_cell_near(&expected.corner()).is_some_and(|it| expected.grown(LOST_DISTANCE).contains(&it));
        if !is_there {
            pilot.let_go();
            if self.is_asked_for {
                messages.post(Severity::Note, tr!("followed-object-is-gone"));
            }
        }
        is_there
    }

    fn begin(
        &mut self,
        found: lifescope::Result<Option<Velocity>>,
        pilot: &mut Pilot,
        now: &Pattern,
        messages: &mut Messages,
    ) {
        match found {
            Ok(Some(velocity)) if velocity != Velocity::default() => {
                // The object has moved on during the search, unless the camera was going with it already.
                if pilot.velocity.is_none() {
                    pilot.shift(&velocity, &self.generation, now.generation());
                }
                self.velocity = Some(velocity);
                pilot.follow(self.velocity.clone());
                pilot.is_velocity_guessed = !self.is_asked_for;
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
    }

    /// The chosen cell of the object, at another generation.
    fn position(&self, generation: &BigUint) -> Option<Bounds> {
        let cell = &self.cell + &self.velocity.as_ref()?.cells_between(&self.generation, generation);
        Some(Bounds::spanning(&cell, &cell))
    }

    /// The cells to ring, so that an object that the user chose can be told from others like it.
    pub fn marked(&self, generation: &BigUint) -> Option<Bounds> {
        self.position(generation).filter(|_| self.is_asked_for).map(|cell| cell.grown(4))
    }
}
