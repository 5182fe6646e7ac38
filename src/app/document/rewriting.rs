//! Changing the timeline itself: where it starts, how it is numbered, and which edits it has.

use std::sync::Arc;

use lifescope::number::{LIMIT_LOG2, abbreviated};
use lifescope::{Comment, Error, Message, Pattern, Point};
use num_bigint::BigUint;

use super::{ActionError, ActionResult, Destination, Document, DocumentEvent, Timeline};

impl Document {
    fn rewrite(&mut self, label: Message, timeline: Timeline, now: Pattern) {
        self.push_undo(label);
        self.switch_timeline(timeline);
        self.set_current(now);
    }

    pub(super) fn drop_later_edits(&mut self) {
        if self.timeline.edits_after(self.now.generation()).next().is_some() {
            self.record_edit(message!("undo-run"), self.now.clone());
        }
    }

    pub(super) fn make_start(&mut self) {
        self.forget_scripts_past();
        if self.now.generation() != self.timeline.start() {
            self.rewrite(message!("undo-new-start"), self.timeline.starting_at(&self.now), self.now.clone());
        }
    }

    pub(super) fn return_to(&mut self, pattern: &Pattern) -> ActionResult {
        let edit = self.timeline.latest_edit(pattern.generation());
        if edit.generation() == pattern.generation() && edit.rule() == pattern.rule() && edit == pattern {
            return self.travel(&Destination::Generation(pattern.generation().clone()), None, None);
        }
        let pattern = pattern.clone().with_comments(Arc::clone(self.timeline.comments()));
        let mut timeline = Timeline::starting_with(&pattern);
        timeline.origin = self.timeline.origin.clone();
        self.rewrite(message!("undo-reset"), timeline, pattern);
        self.replaced.clear();
        self.forget_scripts_past();
        Ok(())
    }

    /// Gives the present generation another number. The history moves along with the present. If its start would fall
    /// below 0, the present becomes the start.
    pub(super) fn set_generation(&mut self, generation: &BigUint) -> ActionResult {
        let rule = self.now.rule();
        let old = self.now.generation();
        if rule.phase_at(generation) != rule.phase_at(old) {
            return Err(ActionError::OtherPhase(rule.time_period()));
        }
        if (self.timeline.end() - old + generation).bits() > LIMIT_LOG2 {
            return Err(Error::TooLarge.into());
        }
        if generation != old {
            let is_too_early = self.timeline.start() + generation < *old;
            let timeline = if is_too_early { self.timeline.starting_at(&self.now) } else { self.timeline.clone() };
            let now = self.now.clone().with_generation(generation.clone());
            let timeline = timeline.renumbered(|number| number + generation - old);
            self.rewrite(message!("undo-set-generation"), timeline.with_comments(now.tagged_comments().clone()), now);
            self.replaced.clear();
            self.forget_scripts_past();
        }
        Ok(())
    }

    pub(super) fn set_comments(&mut self, comments: &Arc<[Comment]>) {
        if comments != self.timeline.comments() {
            self.rewrite(
                message!("undo-comments"),
                self.timeline.with_comments(Arc::clone(comments)),
                self.now.clone(),
            );
        }
    }

    pub(super) fn set_origin(&mut self, origin: &Point) {
        if *origin != self.timeline.origin {
            self.push_undo(message!("undo-origin"));
            self.timeline.origin = origin.clone();
        }
    }

    /// The edits that were replaced by one in the past and can be replayed, each with the one before it.
    pub(super) fn replayable(&self) -> impl Iterator<Item = (&Pattern, &Pattern)> {
        let mut last = self.timeline.latest_edit(self.timeline.end()).generation();
        let edits = self.replaced.iter().flat_map(|old| old.edits().zip(old.edits().skip(1)));
        edits.filter(move |(_, edit)| {
            let is_later = edit.generation() > last;
            last = last.max(edit.generation());
            is_later
        })
    }

    /// Makes each replayable edit again, at its own generation, on the cells that are there now.
    pub(super) fn replay(&mut self) -> ActionResult {
        let mut timeline = self.timeline.clone();
        let mut count = 0;
        for (previous, edit) in self.replayable() {
            let before = previous.advanced(edit.generation() - previous.generation())?;
            let cells = timeline.pattern_at(edit.generation(), None.into_iter())?;
            timeline = timeline.with_edit(&cells.edited_like(&before, edit)?);
            count += 1;
        }
        if count == 0 {
            return Err(ActionError::NothingToReplay);
        }
        let end = self.replaced.iter().map(Timeline::end).max().ok_or(ActionError::NothingToReplay)?;
        timeline.reach(end.max(self.timeline.end()));
        let now = timeline.pattern_at(self.now.generation(), None.into_iter())?;
        self.rewrite(message!("undo-replay"), timeline, now);
        self.replaced.clear();
        self.events.push(DocumentEvent::Note(message!(
            "replayed-edits",
            count = message!("count-of-later-edits", count = abbreviated(&count))
        )));
        Ok(())
    }
}
