//! Keeping track of what the pattern is doing, in the background and at a bounded cost to a run.

use std::time::{Duration, Instant};

use lifescope::{Activity, Bounds, Pattern, Rule};
use num_bigint::BigUint;

use super::renderer::WAIT_FOR_PICTURE;
use crate::task::Task;

/// The activity of an earlier generation stands in for the present one for this long. One that is slower to find is shown
/// only when the pattern has stopped.
const LONGEST_LAG: Duration = Duration::from_millis(1200);
/// Changes are shown for between one and two times this long, so that there is time to see them.
const CHANGES_LAST: Duration = Duration::from_millis(700);

/// What the activity is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Camera,
    Colours,
}

/// Tells one state of a tab from another, without holding on to its cells.
#[derive(Clone, PartialEq)]
pub struct StateKey(u64, BigUint, Rule);

impl StateKey {
    pub fn of(pattern: &Pattern) -> Self {
        Self(pattern.serial(), pattern.generation().clone(), pattern.rule().clone())
    }
}

/// The pattern, the pinned generation, the purpose, and the area.
type Question = (StateKey, Option<StateKey>, Purpose, Option<Bounds>);

pub struct Findings {
    pub activity: Activity,
    /// The rectangle that holds all but the ships.
    pub core: Option<Bounds>,
    pinned: Option<Activity>,
}

#[derive(Default)]
pub struct Surveyor {
    working: Option<(Question, Task<Findings>, Instant)>,
    /// The last question that was answered, and the answer unless there was an error.
    answered: Option<(Question, Option<Findings>)>,
    /// When that answer came, and how long it took.
    timing: Option<(Instant, Duration)>,
    /// When the answer was last that to the present question.
    was_current: Option<Instant>,
    is_behind: bool,
    /// The part of the plane that is surveyed, unless that is all of it.
    area: Option<Bounds>,
    /// The activity to compare with, and the one that takes its place next, with the time at which that was found.
    recent: Option<Activity>,
    next_recent: Option<(Activity, Instant)>,
}

impl Surveyor {
    /// Keeps to an area around `visible` from now on, or with `None` surveys everything. The area stays until the view
    /// nears its edge, so that one survey can be compared with the next.
    pub fn keep_to(&mut self, visible: Option<Bounds>) {
        self.area = visible.map(|visible| {
            let side = (&visible.width).max(&visible.height).clone();
            let needed = visible.grown(&side / 8u8);
            let is_good = |area: &Bounds| area.union(&needed) == *area && area.width < &side * 4u8;
            self.area.take().filter(is_good).unwrap_or_else(|| visible.grown(&side / 2u8))
        });
    }

    /// Starts to find the pattern's activity if that is due. `is_hurried` says that the pattern is being advanced as fast
    /// as it can be.
    pub fn update(&mut self, pattern: &Pattern, pinned: Option<&Pattern>, purpose: Purpose, is_hurried: bool) {
        let question = (StateKey::of(pattern), pinned.map(StateKey::of), purpose, self.area.clone());
        self.receive(Duration::ZERO);
        if self.working.is_none() && !self.has_answered(&question) && self.has_rested(purpose, is_hurried) {
            let task = self.start(pattern.clone(), pinned.cloned(), purpose);
            self.working = Some((question.clone(), task, Instant::now()));
            self.receive(if purpose == Purpose::Colours { WAIT_FOR_PICTURE } else { Duration::ZERO });
        }
        self.is_behind = !self.has_answered(&question);
        if !self.is_behind {
            self.was_current = Some(Instant::now());
        }
    }

    fn has_answered(&self, question: &Question) -> bool {
        self.answered.as_ref().is_some_and(|(answered, _)| answered == question)
    }

    /// A survey competes with the steps of a run, so there is a rest after each in proportion to its time.
    fn has_rested(&self, purpose: Purpose, is_hurried: bool) -> bool {
        let Some((ended, took)) = self.timing else { return true };
        let rest = match purpose {
            Purpose::Camera => (took * 10).max(Duration::from_millis(60)),
            Purpose::Colours if is_hurried || took > LONGEST_LAG => took * 3,
            Purpose::Colours => took / 2,
        };
        ended.elapsed() >= rest
    }

    fn start(&mut self, pattern: Pattern, pinned: Option<Pattern>, purpose: Purpose) -> Task<Findings> {
        let known = self.answered.as_ref().and_then(|(_, findings)| findings.as_ref()?.pinned.clone());
        // A step from a generation that was looked at for a while is compared with that generation.
        if let Some((_, Some(Findings { activity, .. }))) = &self.answered
            && purpose == Purpose::Colours
            && self.next_recent.as_ref().is_none_or(|(_, found)| found.elapsed() > CHANGES_LAST)
        {
            let was_paused = self.timing.is_some_and(|(ended, took)| ended.elapsed() > CHANGES_LAST + took);
            let older = self.next_recent.replace((activity.clone(), Instant::now())).filter(|_| !was_paused);
            self.recent = Some(older.map_or_else(|| activity.clone(), |(older, _)| older));
        }
        if purpose == Purpose::Camera {
            (self.recent, self.next_recent) = (None, None);
        }
        let (recent, area) = (self.recent.clone(), self.area.clone());
        Task::spawn("activity", move || {
            let survey = |pattern: &Pattern| {
                area.as_ref().map_or_else(|| Activity::of(pattern), |it| Activity::within(pattern, it))
            };
            let activity = survey(&pattern)?;
            let pinned = match pinned {
                Some(pinned) => match known
                    .filter(|it| StateKey::of(it.pattern()) == StateKey::of(&pinned) && it.area() == area.as_ref())
                {
                    Some(known) => Some(known),
                    None => Some(survey(&pinned)?),
                },
                None => None,
            };
            let activity = match (&pinned, recent) {
                (Some(pinned), _) => activity.since(pinned)?,
                (None, Some(recent)) => activity.since_recent(&recent)?,
                (None, None) => activity,
            };
            Ok(Findings { core: activity.core().filter(|_| area.is_none()), activity, pinned })
        })
    }

    fn receive(&mut self, timeout: Duration) {
        let Some(outcome) = self.working.as_ref().and_then(|(_, task, _)| task.take_within(timeout)) else { return };
        let Some((question, _, started)) = self.working.take() else { return };
        // The plain picture serves if there is no memory for the activity.
        self.answered = Some((question, outcome.ok()));
        self.timing = Some((Instant::now(), started.elapsed()));
        if started.elapsed() < LONGEST_LAG / 2 {
            self.was_current = Some(Instant::now());
        }
    }

    /// What was found of the present generation, or of one that was shown a moment ago.
    pub fn findings(&self) -> Option<&Findings> {
        let is_fresh = !self.is_behind || self.was_current.is_some_and(|then| then.elapsed() < LONGEST_LAG);
        self.answered.as_ref()?.1.as_ref().filter(|_| is_fresh)
    }

    pub fn has_ended_once(&self) -> bool {
        self.timing.is_some()
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }
}
