//! Two views at once, and keeping two tabs at the same point in time.

use lifescope::Pattern;
use num_bigint::BigUint;

use super::canvas::Canvas;
use super::document_handle::DocumentHandle;
use crate::document::{Action, Destination, Gesture};

/// How the middle of the window is divided. When two tabs are shown, the *other* tab is the one that was current most
/// recently.
#[derive(Default)]
pub enum SplitKind {
    #[default]
    Single,
    /// The current tab is shown twice. The variant holds the canvas that does not have the keyboard.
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

/// The state of stepping together, in which the other tab follows the current one from generation to generation.
struct Lockstep {
    /// Groups all the other tab's moves into one undo step.
    gesture: Gesture,
    /// The last move that the other tab was told to make: the current tab's pattern at that time, and the generation
    /// that the other tab was sent to.
    pending_move: Option<(Pattern, BigUint)>,
    /// The latest pair of patterns, the current tab's and the other's, that were at matching generations.
    matched: Option<[Pattern; 2]>,
}

impl Split {
    pub fn shows_two_tabs(&self) -> bool {
        matches!(self.kind, SplitKind::SideBySide | SplitKind::Overlay)
    }

    pub fn is_stepping_together(&self) -> bool {
        self.lockstep.is_some()
    }

    /// Whether two tabs are the same number of generations from their own starts, so that stepping together moves neither.
    pub fn are_level(documents: [&DocumentHandle; 2]) -> bool {
        let [own, other] = documents.map(|it| it.snapshot().pattern.generation() - it.snapshot().timeline.start());
        own == other
    }

    /// Starts to keep both tabs the same number of generations from their own starts.
    pub fn step_together(&mut self) {
        self.lockstep = Some(Lockstep { gesture: Gesture::begin(), pending_move: None, matched: None });
    }

    pub fn step_apart(&mut self) {
        self.lockstep = None;
    }

    /// Records that the keyboard has moved to the other side, so that the two tabs have exchanged roles.
    pub fn swap_sides(&mut self) {
        self.is_on_the_right ^= true;
        if let Some(lockstep) = &mut self.lockstep {
            lockstep.pending_move = None;
            lockstep.matched = None;
        }
    }

    /// Sends the other tab to the generation that matches the current tab's. Call this in each frame. A new move starts
    /// only when the last has finished, so a slow tab skips generations.
    pub fn follow(&mut self, current: &DocumentHandle, other: &mut DocumentHandle) {
        let Some(lockstep) = &mut self.lockstep else { return };
        if other.status.is_behind {
            return;
        }
        let leader = &current.snapshot().pattern;
        let follower = other.snapshot();
        let goal = follower.timeline.start() + leader.generation() - current.snapshot().timeline.start();
        let has_arrived = *follower.pattern.generation() == goal;
        let was_sent = lockstep.pending_move.as_ref().map(|it| &it.1);
        // A move that failed or was cancelled is not tried again.
        if has_arrived || was_sent == Some(&goal) {
            lockstep.matched = Some([leader.clone(), follower.pattern.clone()]);
            if has_arrived {
                lockstep.pending_move = None;
            }
            return;
        }
        if let Some((earlier, _)) = lockstep.pending_move.replace((leader.clone(), goal.clone())) {
            lockstep.matched = Some([earlier, follower.pattern.clone()]);
        }
        other.send(Action::Travel(Destination::Generation(goal), Some(lockstep.gesture)));
    }

    /// Returns the two patterns to compare. While one tab lags, these are the last pair at matching generations.
    pub fn compared<'a>(&'a self, current: &'a DocumentHandle, other: &'a DocumentHandle) -> [&'a Pattern; 2] {
        match self.lockstep.as_ref().and_then(|lockstep| lockstep.matched.as_ref()) {
            Some(matched) => matched.each_ref(),
            None => [current, other].map(|document| &document.snapshot().pattern),
        }
    }
}
