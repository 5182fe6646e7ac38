//! Changing the cells of the present generation.

use super::{ActionError, ActionResult, Document, DocumentEvent, Edit, PasteMode};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Blend;

impl Document {
    pub(super) fn edit(&mut self, edit: &Edit, progress: &Progress) -> ActionResult {
        let tree = &self.now.tree;
        let (label, tree) = match edit {
            Edit::Draw { cells, state } => {
                (message!("undo-draw"), tree.with_cells(cells, self.now.rule.last_state().min(*state), progress)?)
            }
            Edit::ClearInside => (message!("undo-clear-inside"), self.unselected(progress)?),
            Edit::ClearOutside => (message!("undo-clear-outside"), self.selected(progress)?.tree),
            Edit::Invert => (
                message!("undo-invert"),
                tree.blend_rectangle(&self.within_grid(self.selection()?)?, Blend::Xor, progress)?,
            ),
            Edit::Cut => {
                let rest = self.unselected(progress)?;
                self.copy(progress)?;
                (message!("undo-cut"), rest)
            }
            Edit::Fill(frame, soup) => {
                let soup = soup.generate(&self.within_grid(frame)?, tree.store(), progress)?;
                (message!("undo-random-fill"), soup.pasted_on(tree, PasteMode::Copy, progress)?)
            }
            Edit::Place { corner, mode } => {
                let paste = self.floating.as_ref().ok_or(ActionError::NothingToPaste)?;
                let pasted = paste.placed(corner, &self.now, progress)?.pasted_on(tree, *mode, progress)?;
                if paste.is_behind(&self.now) {
                    let note = message!("paste-advanced-for-parity");
                    self.events.push(DocumentEvent::Note(note));
                }
                self.commit(message!("undo-paste"), Pattern { tree: pasted, ..self.now.clone() }, progress)?;
                (self.floating, self.advanced_alone) = Default::default();
                return Ok(());
            }
            Edit::Move(by) => return self.move_selected(&self.now.rule.whole_move(by), progress),
            Edit::Advance(generations) => {
                return self.advance_alone(&self.now.rule.whole_periods(generations), progress);
            }
            Edit::AdvanceOutside(generations) => {
                return self.advance_outside(&self.now.rule.whole_periods(generations), progress);
            }
            Edit::Transform(transform) => return self.transform(*transform, progress),
            Edit::Rule(rule) => {
                let label = if rule.grid() == self.now.rule.grid() {
                    message!("undo-rule-change")
                } else {
                    message!("undo-grid-change")
                };
                return self.commit(label, self.now.under(rule.clone(), progress)?, progress);
            }
        };
        self.commit(label, Pattern { tree, ..self.now.clone() }, progress)
    }
}
