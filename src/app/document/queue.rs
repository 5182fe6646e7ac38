//! Which action the worker does next, and when one gives way to another.
//!
//! A step that keeps an action waiting is cancelled and resumed afterwards, which costs little, since the
//! results that it had finished are remembered.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lifescope::{Error, Progress};
use num_bigint::{BigInt, BigUint};

use super::action::Effect;
use super::step_tuner::StepTuner;
use super::{Action, ActionError, Destination, DocumentEvent, Gesture, Pace, Snapshot, Speed};

/// A step that ends within this time is not interrupted, so that quick input keeps its order.
const GRACE_PERIOD: Duration = Duration::from_millis(80);
/// The chart is filled in once the worker has been idle for this long.
const CHART_DELAY: Duration = Duration::from_millis(200);
/// Work that ends sooner is not worth a progress bar.
const NOTICEABLE: Duration = Duration::from_millis(500);
/// A run loops no more often than this, so that the picture cannot flash.
const SHORTEST_LOOP: Duration = Duration::from_millis(350);
const NOTICEABLE_IN_A_RUN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// The generations at which a run pauses, and at which it goes back to the start.
#[derive(Clone, Default)]
pub struct RunEnds {
    pub stop_at: Option<BigUint>,
    pub loop_at: Option<BigUint>,
}

/// What the worker is doing.
#[derive(Clone)]
pub struct WorkerJob {
    pub action: Action,
    pub progress: Progress,
    pub started: Instant,
    /// Whether the job is a long jump that has finished a stage, so that the snapshot shows how far it has come.
    pub has_moved: bool,
    /// When such a jump is expected to end.
    pub expected_end: Option<Instant>,
    /// Whether the job is a step of a running pattern, and not a queued action.
    pub(super) is_tick: bool,
    /// Whether the job was cancelled only so that waiting actions could run first.
    pub(super) will_resume: bool,
}

/// The worker's state, as the window reads it each frame.
#[derive(Clone)]
pub struct Status {
    pub snapshot: Arc<Snapshot>,
    pub playing: Option<Direction>,
    pub speed: Speed,
    /// Every step is a multiple of this many generations.
    pub step_size: BigUint,
    /// The generations in one step of the present speed.
    pub step: BigUint,
    /// The fixed speed that is nearest to the present one.
    pub fixed_speed: Speed,
    pub job: Option<WorkerJob>,
    /// Whether some action that was sent is not yet in the snapshot.
    pub is_behind: bool,
    /// Whether an unfinished action changes the cells, the comments or the history.
    pub is_editing: bool,
    /// Whether an unfinished action writes a file.
    pub is_saving: bool,
}

impl Status {
    /// The job, if it has gone on long enough for the user to be waiting for it.
    pub fn slow_job(&self) -> Option<&WorkerJob> {
        self.job
            .as_ref()
            .filter(|job| job.started.elapsed() > if job.is_tick { NOTICEABLE_IN_A_RUN } else { NOTICEABLE })
    }

    pub fn is_active(&self) -> bool {
        self.is_behind || self.playing.is_some() || self.job.is_some()
    }
}

pub(super) struct WorkerState {
    pub queue: VecDeque<Action>,
    pub job: Option<WorkerJob>,
    pub playing: Option<(Direction, Gesture)>,
    pub speed: Speed,
    pub step_size: BigUint,
    pub tuner: StepTuner,
    pub pace: Pace,
    pub ends: RunEnds,
    /// The earliest time at which the run may loop again.
    next_loop: Instant,
    /// How long the recent steps of this run have taken, on average.
    step_time: Duration,
    pub next_tick: Instant,
    /// When to start filling in the chart, if nothing else has been asked for by then.
    pub chart_due: Option<Instant>,
    /// The progress of that work, while it goes on.
    pub filling_chart: Option<Progress>,
    /// Whether that work last gave way to something else, and is to go on after it.
    pub was_filling_interrupted: bool,
    pub is_suspended: bool,
    pub is_closed: bool,
    pub snapshot: Arc<Snapshot>,
    pub events: Vec<DocumentEvent>,
}

impl Action {
    fn is_step(&self) -> bool {
        matches!(self, Self::Travel(Destination::By(_), _))
    }
}

impl WorkerState {
    pub(super) fn new(snapshot: Snapshot) -> Self {
        Self {
            queue: VecDeque::new(),
            job: None,
            playing: None,
            speed: Speed::default(),
            step_size: 1u8.into(),
            tuner: StepTuner::default(),
            pace: Pace::default(),
            ends: RunEnds::default(),
            next_loop: Instant::now(),
            step_time: Duration::ZERO,
            next_tick: Instant::now(),
            chart_due: Some(Instant::now() + CHART_DELAY),
            filling_chart: None,
            was_filling_interrupted: false,
            is_suspended: false,
            is_closed: false,
            snapshot: Arc::new(snapshot),
            events: Vec::new(),
        }
    }

    pub(super) fn status(&self) -> Status {
        let running = self.job.iter().filter(|job| !job.is_tick).map(|job| &job.action);
        let mut unfinished = running.chain(&self.queue);
        Status {
            snapshot: Arc::clone(&self.snapshot),
            playing: self.playing.map(|(direction, _)| direction),
            speed: self.speed,
            step_size: self.step_size.clone(),
            step: self.step(),
            fixed_speed: self.fixed_speed(),
            job: self.job.clone(),
            is_editing: unfinished.clone().any(|action| action.effect().changes_work()),
            is_saving: unfinished.clone().any(|action| action.effect() == Effect::Saves),
            is_behind: unfinished.next().is_some(),
        }
    }

    fn step(&self) -> BigUint {
        match self.speed {
            Speed::Watch => {
                let affordable = if self.playing.is_some() { self.tuner.step_log2 } else { u32::MAX };
                self.pace.for_steps_of(self.step_time).step(&self.snapshot.pattern, &self.step_size, affordable)
            }
            Speed::Fastest => &self.step_size << self.tuner.step_log2,
            fixed => &self.step_size << fixed.step_log2(),
        }
    }

    fn interval(&self) -> Duration {
        if self.speed == Speed::Watch { self.pace.for_steps_of(self.step_time).interval } else { self.speed.interval() }
    }

    fn fixed_speed(&self) -> Speed {
        let speed = match (self.step() / &self.step_size).bits() {
            ..=1 => Speed::PerSecond(self.interval().as_secs_f64().recip().round() as u32),
            bits => Speed::StepLog2(bits as u32 - 1),
        };
        speed.nearest_allowed()
    }

    pub(super) fn pause(&mut self) {
        self.playing = None;
        self.step_time = Duration::ZERO;
        self.cancel_tick();
    }

    pub(super) fn stop_filling_chart(&self) {
        if let Some(progress) = &self.filling_chart {
            progress.cancel();
        }
    }

    pub(super) fn cancel_tick(&self) {
        if let Some(job) = self.job.as_ref().filter(|job| job.is_tick) {
            job.progress.cancel();
        }
    }

    /// Cancels the job if it has kept another action waiting, or if it is an automatic step that has taken too long.
    pub(super) fn interrupt_if_due(&mut self) {
        let Some(job) = self.job.as_mut().filter(|job| job.action.effect().can_be_interrupted()) else { return };
        let elapsed = job.started.elapsed();
        // Steps wait for one another, since each counts from where the last one ends.
        let is_in_the_way = self.queue.iter().any(|waiting| job.is_tick || !job.action.is_step() || !waiting.is_step());
        let is_too_long =
            job.is_tick && self.speed.is_automatic() && self.tuner.step_log2 > 0 && elapsed >= self.tuner.timeout();
        if (is_in_the_way && elapsed > GRACE_PERIOD || is_too_long) && !job.progress.is_cancelled() {
            job.will_resume = !job.is_tick;
            job.progress.cancel();
        }
    }

    /// The next action, or else how long to wait for one.
    pub(super) fn next_job(&mut self) -> Result<WorkerJob, Duration> {
        let started = Instant::now();
        let job = |action, is_tick| WorkerJob {
            action,
            progress: Progress::new(),
            started,
            has_moved: false,
            expected_end: None,
            is_tick,
            will_resume: false,
        };
        if let Some(action) = self.queue.pop_front() {
            return Ok(job(action, false));
        }
        let (direction, gesture) = match self.playing {
            Some(playing) if !self.is_suspended => playing,
            _ => return Err(Duration::from_secs(3600)),
        };
        if started < self.next_tick {
            return Err(self.next_tick - started);
        }
        let now = self.snapshot.pattern.generation().clone();
        let loops = direction == Direction::Forward && self.ends.loop_at.as_ref() == Some(&now);
        if loops && started < self.next_loop {
            return Err(self.next_loop - started);
        }
        // The next step is timed from when this one was due, so that lateness does not add up.
        self.next_tick = (self.next_tick + self.interval()).max(started);
        let to_ends = [&self.ends.stop_at, &self.ends.loop_at].into_iter().flatten().filter(|&end| *end > now);
        let destination = match direction {
            Direction::Backward => Destination::By(-BigInt::from(self.step())),
            Direction::Forward if loops => {
                self.next_loop = started + SHORTEST_LOOP;
                Destination::Start
            }
            Direction::Forward => Destination::By(to_ends.map(|end| end - &now).fold(self.step(), Ord::min).into()),
        };
        Ok(job(Action::Travel(destination, Some(gesture)), true))
    }

    /// Ends the present job. `rest` is the action that would finish the job, if it is one that can be resumed.
    pub(super) fn finish_job(&mut self, outcome: Result<(), ActionError>, rest: Option<Action>) {
        let Some(job) = self.job.take() else { return };
        if job.action.effect().changes_generation() || self.was_filling_interrupted {
            self.chart_due = Some(Instant::now() + CHART_DELAY);
        }
        let took = job.started.elapsed();
        if job.is_tick && self.speed.is_automatic() && (outcome.is_ok() || took >= self.tuner.timeout()) {
            self.tuner.observe(took);
            if self.speed == Speed::Watch {
                // Quick steps of the view's size do not show that far longer ones would be quick.
                self.tuner.step_log2 = self.tuner.step_log2.min(self.pace.step_log2 + 2);
                self.step_time = (self.step_time * 7 + took) / 8;
            }
        }
        match outcome {
            Ok(()) if job.is_tick => self.stop_at_an_end(),
            Ok(()) if job.action.effect().changes_generation() => self.tuner = StepTuner::default(),
            Ok(()) => {}
            Err(ActionError::Library(Error::Cancelled)) if job.will_resume => {
                let is_later_step = |waiting: &mut Action| job.action.is_step() && waiting.is_step();
                let mut queue = Vec::from(mem::take(&mut self.queue));
                let later_steps: Vec<_> = queue.extract_if(.., is_later_step).collect();
                // An Undo is meant for this move, which has left no entry. It must not take back what came before.
                let is_undone = job.action.effect() == Effect::Travels && matches!(queue.first(), Some(Action::Undo));
                if is_undone && !job.has_moved {
                    queue.remove(0);
                } else if !queue.iter().any(|action| action.effect().changes_generation()) {
                    queue.extend(rest.into_iter().chain(later_steps));
                }
                self.queue = queue.into();
            }
            Err(ActionError::Library(Error::Cancelled)) => {}
            Err(error) => {
                if job.is_tick {
                    self.playing = None;
                }
                self.events.push(DocumentEvent::Failed(error));
            }
        }
    }

    /// Stops playing backward at the start, and forward at a script's end, or when no cells and no later edits are left.
    fn stop_at_an_end(&mut self) {
        let Snapshot { pattern, population, timeline, .. } = &*self.snapshot;
        self.playing = self.playing.filter(|(direction, _)| match direction {
            Direction::Backward => pattern.generation() > timeline.start(),
            Direction::Forward if self.ends.stop_at.as_ref() == Some(pattern.generation()) => false,
            Direction::Forward if self.ends.loop_at.as_ref() >= Some(pattern.generation()) => true,
            Direction::Forward => {
                *population > BigUint::ZERO || timeline.edits_after(pattern.generation()).next().is_some()
            }
        });
    }
}
