//! Going to another generation.

use std::time::Duration;

use lifescope::workspace::ClaimedCycle;
use lifescope::{Engine, MemoryGauge, Message, Pattern};
use num_bigint::{BigInt, BigUint};

use super::{Action, ActionResult, Destination, Document, Gesture};

/// About how often a long jump shows a new generation.
const STAGE_DURATION: Duration = Duration::from_millis(500);
/// The stages are kept for rewinding while all trees take less than this fraction of the memory limit.
/// More would crowd out the results that the jump needs.
const MEMORY_FOR_STAGES: f64 = 0.125;

/// A callback for each stage of a long jump. It gets the document, and the time left if that can be estimated.
pub type OnStage<'a> = dyn FnMut(&Document, Option<Duration>) + 'a;

impl Document {
    /// The generation that `destination` means from here.
    fn resolve(&self, destination: &Destination) -> BigUint {
        let start = self.timeline.start();
        let now = self.now.generation();
        match destination {
            Destination::Generation(generation) => generation.clone(),
            Destination::By(offset) => {
                let generation = BigInt::from(self.now.generation().clone()) + offset;
                generation.to_biguint().unwrap_or_default().max(start.clone())
            }
            Destination::Start => start.clone(),
            Destination::End => self.timeline.end().clone(),
            Destination::PreviousEdit => {
                self.timeline.edits().map(Pattern::generation).rfind(|&edit| edit < now).unwrap_or(start).clone()
            }
            Destination::NextEdit => self.timeline.edits_after(now).next().map_or(now, Pattern::generation).clone(),
        }
    }

    /// The same action, in a form that can be repeated after it has come part of the way. It then still
    /// has the same goal, and is still one undo step.
    pub(super) fn repeatable(&self, action: &Action) -> Action {
        let Action::Travel(destination, gesture) = action else { return action.clone() };
        let destination = match destination {
            Destination::Start => Destination::Start,
            _ => Destination::Generation(self.resolve(destination)),
        };
        Action::Travel(destination, Some(gesture.unwrap_or_else(Gesture::begin)))
    }

    /// What is left to do of a move that was `asked` for, given its [`repeatable`](Self::repeatable) form.
    /// A step stays a step, so that later ones wait for it.
    pub(super) fn rest_of(&self, asked: &Action, repeatable: Action) -> Option<Action> {
        match (asked, repeatable) {
            (Action::Travel(Destination::By(_), _), Action::Travel(Destination::Generation(goal), gesture)) => {
                Some(Action::Travel(
                    Destination::By(BigInt::from(goal) - BigInt::from(self.now.generation().clone())),
                    gesture,
                ))
            }
            (Action::Travel(..) | Action::FindChange { .. }, repeatable) => Some(repeatable),
            _ => None,
        }
    }

    /// Goes to another generation. With `on_stage`, a long jump moves the document as it goes, and stays at its last
    /// stage if it is stopped.
    pub(super) fn travel(
        &mut self,
        destination: &Destination,
        gesture: Option<Gesture>,
        on_stage: Option<&mut OnStage>,
    ) -> ActionResult {
        let goal = self.resolve(destination);
        let label = match destination {
            _ if goal == *self.now.generation() => return Ok(()),
            Destination::Start => message!("undo-reset"),
            _ if goal < *self.now.generation() => message!("undo-rewind"),
            _ => message!("undo-run"),
        };
        let start = self.start_for(&goal)?;
        let generations = &goal - start.generation();
        if generations == BigUint::ZERO {
            self.arrive(start, label, gesture);
            return Ok(());
        }
        let mut engine = Engine::new(&start);
        // The start may be large, and the jump may need its memory.
        drop(start);
        let arrive = |document: &mut Self, engine: &mut Engine| -> lifescope::Result<()> {
            document.arrive(engine.pattern()?, label.clone(), gesture);
            document.method = Some(engine.method());
            Ok(())
        };
        let mut memory = MemoryGauge::default();
        match on_stage {
            None => engine.advance(generations)?,
            Some(on_stage) => engine.advance_in_stages(generations, STAGE_DURATION, |engine, time_left| {
                arrive(self, engine)?;
                if memory.has_found_over(MEMORY_FOR_STAGES, self.now.universe()) {
                    self.cache.lock().thin(2);
                }
                on_stage(self, time_left);
                Ok(())
            })?,
        }
        Ok(arrive(self, &mut engine)?)
    }

    /// The state from which to compute `goal`. If a workspace's cycle would shorten the way, that is one from the start of
    /// the cycle, so that the jump checks the cycle and the proof covers all of it.
    fn start_for(&mut self, goal: &BigUint) -> ActionResult<Pattern> {
        let nearest = self.nearest_known(goal)?;
        let is_of_use = |cycle: &mut ClaimedCycle| {
            nearest.known_cycle().is_none()
                && (self.timeline.start()..=goal).contains(&&cycle.start)
                && self.timeline.has_no_edit_between(&cycle.start, goal)
                && goal - nearest.generation() >= &cycle.period * 2u8
        };
        match self.claimed_cycle.take_if(is_of_use) {
            Some(cycle) => self.nearest_known(&cycle.start),
            None => Ok(nearest),
        }
    }

    fn arrive(&mut self, pattern: Pattern, label: Message, gesture: Option<Gesture>) {
        if gesture.is_none() || gesture != self.gesture {
            self.push_undo(label);
            self.gesture = gesture;
        }
        self.timeline.reach(pattern.generation());
        self.set_current(pattern);
    }
}
