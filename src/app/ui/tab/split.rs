//! Two views at once, and keeping two tabs at the same point in time.

use lifescope::Pattern;
use num_bigint::BigUint;

use super::canvas::Canvas;
use super::document_handle::DocumentHandle;
use crate::document::{Action, Destination, Gesture};

/// The *other* tab is the one that was current last.
#[derive(Default)]
pub enum SplitKind {
    #[default]
    Single,
    /// The current tab is shown twice. This is the canvas that does not have the keyboard.
    TwoViews(Box<Canvas>),
    SideBySide,
    Overlay,
}

#[derive(Default)]
pub struct Split {
    pub kind: SplitKind,
    /// Whether the side that has the keyboard is the right one.
    pub is_on_the_right: bool,
    lockstep: Option<Lockstep>,
}

/// The other tab follows the current one.
struct Lockstep {
    /// All its moves are one undo step.
    gesture: Gesture,
    /// The current tab's pattern when the other was last sent after it, and where that was sent.
    awaited: Option<(Pattern, BigUint)>,
    /// The latest patterns of the two that belong together.
    matched: Option<[Pattern; 2]>,
}

impl Split {
    pub fn shows_two_tabs(&self) -> bool {
        matches!(self.kind, SplitKind::SideBySide | SplitKind::Overlay)
    }

    pub fn is_stepping_together(&self) -> bool {
        self.lockstep.is_some()
    }

    /// Each is kept the same number of generations from its own start.
    pub fn step_together(&mut self) {
        self.lockstep = Some(Lockstep { gesture: Gesture::begin(), awaited: None, matched: None });
    }

    pub fn step_apart(&mut self) {
        self.lockstep = None;
    }

    /// For when the two tabs have changed places.
    pub fn swap_sides(&mut self) {
        self.is_on_the_right ^= true;
        if let Some(lockstep) = &mut self.lockstep {
            (lockstep.awaited, lockstep.matched) = (None, None);
        }
    }

    /// To be called in each frame. The other tab is sent on only when it has arrived, so a slow one skips generations.
    pub fn follow(&mut self, current: &DocumentHandle, other: &mut DocumentHandle) {
        let Some(lockstep) = self.lockstep.as_mut().filter(|_| !other.status.is_behind) else { return };
        let (leader, follower) = (&current.snapshot().pattern, other.snapshot());
        let goal = follower.timeline.start() + leader.generation() - current.snapshot().timeline.start();
        let (has_arrived, was_sent) =
            (*follower.pattern.generation() == goal, lockstep.awaited.as_ref().map(|it| &it.1));
        // A move that failed or was cancelled is not tried again.
        if has_arrived || was_sent == Some(&goal) {
            lockstep.matched = Some([leader.clone(), follower.pattern.clone()]);
            lockstep.awaited.take_if(|_| has_arrived);
            return;
        }
        if let Some((earlier, _)) = lockstep.awaited.replace((leader.clone(), goal.clone())) {
            lockstep.matched = Some([earlier, follower.pattern.clone()]);
        }
        other.send(Action::Travel(Destination::Generation(goal), Some(lockstep.gesture)));
    }

    /// The two patterns to compare. While one tab lags, those are the last that belonged together.
    pub fn compared<'a>(&'a self, current: &'a DocumentHandle, other: &'a DocumentHandle) -> [&'a Pattern; 2] {
        match self.lockstep.as_ref().and_then(|lockstep| lockstep.matched.as_ref()) {
            Some(matched) => matched.each_ref(),
            None => [current, other].map(|document| &document.snapshot().pattern),
        }
    }
}
