//! Changing the cells of the present generation.

use super::{ActionError, ActionResult, Document, DocumentEvent, Edit};

impl Document {
    pub(super) fn edit(&mut self, edit: &Edit) -> ActionResult {
        let now = &self.now;
        let rule = self.now.rule();
        let (label, edited) = match edit {
            Edit::Draw { cells, state } => {
                // A stroke may leave the grid. It is drawn on the open plane and then clipped, so that this gives a
                // warning and not an error.
                let state = rule.last_state().min(*state);
                let drawn =
                    now.on_open_plane().with_cells(cells.iter().map(|cell| (cell.x.clone(), cell.y.clone(), state)))?;
                (message!("undo-draw"), now.with_cells_of(&drawn)?)
            }
            Edit::ClearInside => (message!("undo-clear-inside"), self.unselected()?),
            Edit::ClearOutside => (message!("undo-clear-outside"), now.with_cells_of(self.selected()?.cells())?),
            Edit::Invert => (message!("undo-invert"), now.inverted(&self.within_grid(self.selection()?)?)?),
            Edit::Cut => {
                let rest = self.unselected()?;
                self.copy()?;
                (message!("undo-cut"), rest)
            }
            Edit::Fill(frame, fill) => {
                (message!("undo-random-fill"), now.randomly_filled(&self.within_grid(frame)?, fill)?)
            }
            Edit::Place { corner, mode } => {
                let paste = &self.floating.as_ref().ok_or(ActionError::NothingToPaste)?.cutout;
                let pasted = now.pasted(&paste.fitted_to(now, corner)?, *mode)?;
                if paste.is_behind(now) {
                    self.events.push(DocumentEvent::Note(message!("paste-advanced-for-parity")));
                }
                self.commit(message!("undo-paste"), pasted);
                if self.floating.as_ref().is_some_and(|paste| !paste.is_stamp) {
                    self.end_paste();
                }
                return Ok(());
            }
            Edit::Move(by) => return self.move_selected(by),
            Edit::Advance(generations) => return self.advance_alone(&rule.whole_periods(generations)),
            Edit::AdvanceOutside(generations) => return self.advance_outside(&rule.whole_periods(generations)),
            Edit::Transform(transform) => return self.transform(*transform),
            Edit::Cells(edited) => (message!("undo-draw"), edited.clone()),
            Edit::Rule(new) if new.grid() == rule.grid() => (message!("undo-rule-change"), now.with_rule(new.clone())?),
            Edit::Rule(new) => (message!("undo-grid-change"), now.with_rule(new.clone())?),
        };
        self.commit(label, edited);
        Ok(())
    }
}
